import json
import re
from io import BytesIO

import pytest
from pdfminer.high_level import extract_text

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.wording import LANGUAGE_VARIABLE, worded_place
from tests.formats.samples import parts_of, people

ADDED = {
    "tr": ("Aslı değildir", "dizin", "Kişi", "1 kez"),
    "it": ("ricostruito", "Indice", "Persona", "1 menzione"),
    "zh": ("非原件", "索引", "人名", "1 处"),
    "de": ("Not the original", "Index", "Person", "1 mention"),
}
TEXT_OF = {
    ExportFormat.PDF: lambda data: extract_text(BytesIO(data)),
    ExportFormat.DOCX: lambda data: b"".join(parts_of(data).values()).decode(errors="ignore"),
    ExportFormat.HTML: bytes.decode,
}


@pytest.mark.parametrize("to", TEXT_OF)
@pytest.mark.parametrize("code", ADDED)
def test_what_is_added_is_translated_and_never_read_back(opened, monkeypatch, code, to):
    document = opened("a.txt", "Jane Roe was heard.")
    monkeypatch.setenv(LANGUAGE_VARIABLE, code)
    data = export(document, people(document, "Roe"), to, ExportOptions(appendix=True))
    assert [words for words in ADDED[code] if words not in TEXT_OF[to](data)] == []
    monkeypatch.delenv(LANGUAGE_VARIABLE)
    assert opened(f"a.{to}", data).text == document.text


@pytest.mark.parametrize(
    ("place", "expected"),
    [("p. 3, 5", "s. 3, 5"), ("p. 3, line 5, 9", "s. 3, satır 5, 9"), ("note 2", "dipnot 2")],
)
def test_a_pinpoint_is_translated(monkeypatch, place, expected):
    monkeypatch.setenv(LANGUAGE_VARIABLE, "tr")
    assert worded_place(place) == expected


def test_every_catalogue_has_the_same_phrases_and_fields():
    folder = RESOURCES / "translations" / "exports"
    catalogues = [json.loads(path.read_bytes()) for path in folder.glob("*.json")]
    assert len({frozenset(catalogue) for catalogue in catalogues}) == 1
    for english, translation in (pair for each in catalogues for pair in each.items()):
        assert re.findall(r"\{.\}", english) == re.findall(r"\{.\}", translation)
