"""However a text was typed or saved, the command finds the same in it."""

import json
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.formats.reading import read

SAMPLES = [
    *sorted((RESOURCES / "samples").iterdir()),
    *sorted((Path(__file__).parents[1] / "analysis/speakers/records").iterdir()),
]
VARIANTS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "nfd": lambda text: unicodedata.normalize("NFD", text),
    "no-break": lambda text: text.replace(" ", "\xa0"),
    "narrow-no-break": lambda text: text.replace(" ", "\u202f"),
    "soft-hyphens": lambda text: re.sub(r"(?<=[a-z]{3})(?=[a-z]{3})", "\xad", text),
    "split-names": lambda text: re.sub(r"\b(Callo|Ashgr|Akya|Serra)(?=[a-z])", r"\1-\n   ", text),
}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder = tmp_path_factory.mktemp("variants")
    for sample in SAMPLES:
        text = read(sample).text
        for name, vary in {"clean": str, **VARIANTS}.items():
            (folder / f"{sample.stem}.{name}.txt").write_bytes(vary(text).encode())
    output = subprocess.check_output([sys.executable, "-m", "legal_tagger_gui", "tag", folder])
    return {Path(one["source"]).stem: one for one in map(json.loads, output.splitlines())}


def found_in(record):
    """With the words in place of their offsets, and less how they were typed."""

    def words(part):
        typed = re.sub(r"[\s\xad-]", "", record["text"][part["start"] : part["end"]])
        return unicodedata.normalize("NFC", typed)

    return {
        "language": record["language"],
        "identity": record["identity"],
        "entities": [(words(e), e["label"], e["key"], e["fields"]) for e in record["entities"]],
        "speakers": [(speaker["name"], speaker["role"]) for speaker in record["speakers"]],
        "turns": [(words(turn), turn["speakers"]) for turn in record["turns"]],
        "findings": [(words(finding), finding["message"]) for finding in record["findings"]],
    }


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("sample", [sample.stem for sample in SAMPLES])
def test_a_variant_gives_what_the_clean_text_gives(records, sample, variant):
    clean, varied = records[f"{sample}.clean"], records[f"{sample}.{variant}"]
    assert clean["entities"]
    assert found_in(varied) == found_in(clean)
    for entity in varied["entities"]:
        assert entity["text"] == varied["text"][entity["start"] : entity["end"]]


def test_each_language_has_an_identity_and_turns_to_compare(records):
    for part in (lambda record: record["turns"], lambda record: record["identity"].get("keys")):
        assert {one["language"] for one in records.values() if part(one)} == {
            "en",
            "it",
            "tr",
            "zh",
        }
