"""The corpora of each language, brought to our labels."""

import re
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.training.corpora import Record, read_records
from legal_tagger_gui.training.entities.examples import Example, labels, spans_of
from legal_tagger_gui.training.entities.own_labels import (
    Name,
    court_files,
    labelled_passages,
    written_passages,
)

_TEST_SETS = {
    Language.TR: ("legal-ner", "model-labelled"),
    Language.IT: ("model-labelled",),
    Language.ZH: ("model-labelled",),
    Language.EN: ("model-labelled", "inlegalner"),
}
# Italian acts are formulaic, so only bodies unseen in training tell how well a model carries over.
_DEVELOPMENT_BODIES = ("arpa-sardegna", "comuni-vari")
_TRAINING_BODIES = ("comune-avella", "comune-pieve-emanuele")
_SHORTEST_TEST_PASSAGE = 150  # shorter ones are stock phrases that stand in every decision

_INDIAN = {
    "PETITIONER": "PER ORG", "RESPONDENT": "PER ORG", "JUDGE": "PER", "LAWYER": "PER",
    "WITNESS": "PER", "OTHER_PERSON": "PER", "ORG": "ORG", "COURT": "COU", "GPE": "LOC",
    "DATE": "DAT", "PROVISION": "LEG", "STATUTE": "LEG", "PRECEDENT": "REF", "CASE_NUMBER": "REF",
}  # fmt: skip
_JOINS_PROVISION_TO_STATUTE = re.compile(r"\s*of\s+the\s*", re.IGNORECASE)


class Corpus(NamedTuple):
    name: str
    training: list[Example]
    development: list[Example]
    share: float  # how much of it an epoch takes


def labelled_corpora(data: Path, language: Language) -> list[Corpus]:
    folder = data / language
    corpora = [_model_labelled(data, language)]
    match language:
        case Language.TR:
            corpora.append(_split(folder / "legal-ner", 1.0))
            wiki = {"PERSON": "PER", "GPE": "LOC", "ORG": "ORG COU"}
            corpora.append(_partial(folder / "wiki-ner", wiki, "DAT LEG LOC ORG", 0.1))
        case Language.IT:
            forms = {"PER": "PER", "ORG": "ORG"}
            unmarked = "DAT LAW ACT LOC ORG ORG_PA COU REF OFF"
            corpora.append(_partial(folder / "redit", forms, unmarked, 0.3))
        case Language.ZH:
            thefts = {"NHCS": "PER", "NHVI": "PER"}
            corpora.append(_partial(folder / "cail2021-ie", thefts, " ".join(Label), 0.1))
            general = {"PER": "PER", "ORG": "ORG COU"}
            corpora.append(_partial(folder / "uner-gsdsimp", general, "DAT LEG LOC", 0.1))
        case Language.EN:
            corpora.append(_split(folder / "inlegalner", 0.5))
            general = {"PER": "PER", "ORG": "ORG COU", "LOC": "LOC"}
            corpora.append(_partial(folder / "uner-ewt", general, "DAT LEG REF ACT", 0.5, "dev"))
    return corpora


def published_set(data: Path, language: Language, name: str, split: str) -> list[Example]:
    return [_example(name, r) for r in read_records(data / language / name / f"{split}.jsonl.gz")]


def test_sets(data: Path, language: Language) -> dict[str, list[Example]]:
    sets = {name: published_set(data, language, name, "test") for name in _TEST_SETS[language]}
    if language is Language.TR:  # a quarter of its test sentences are stock phrases
        seen = {example.text for example in published_set(data, language, "legal-ner", "train")}
        sets["legal-ner, unseen"] = [e for e in sets["legal-ner"] if e.text not in seen]
    return sets


@cache
def raw_documents(data: Path, language: Language) -> dict[Name, str]:
    """Texts by corpus and id, less any that holds a test passage."""
    passages = {
        squeezed
        for examples in test_sets(data, language).values()
        for example in examples
        if len(squeezed := _squeeze(example.text)) >= _SHORTEST_TEST_PASSAGE
    }
    folder = data / language
    # The sets whose labels are of no use to us still have their text to give.
    paths = [*sorted(folder.glob("*/raw.jsonl.gz")), *folder.glob("tab-echr/train.jsonl.gz")]
    documents = court_files(data, language) | {
        (path.parent.name, record["id"]): record["text"]
        for path in paths
        for record in read_records(path)
    }
    return {
        name: text
        for name, text in documents.items()
        if not any(map(_squeeze(text).__contains__, passages))
    }


def is_development(corpus: str, document: str) -> bool:
    if corpus in _DEVELOPMENT_BODIES + _TRAINING_BODIES:
        return corpus in _DEVELOPMENT_BODIES
    return zlib.crc32(document.encode()) % 8 == 0


def _squeeze(text: str) -> str:
    return "".join(text.split())


def _model_labelled(data: Path, language: Language) -> Corpus:
    corpus = Corpus("own", 2 * list(written_passages(language)), [], 1.0)
    for name, example in labelled_passages(language, raw_documents(data, language)):
        (corpus.development if is_development(*name) else corpus.training).append(example)
    return corpus


def _split(folder: Path, share: float) -> Corpus:
    corpus = Corpus(folder.name, [], [], share)
    for record in read_records(folder / "train.jsonl.gz"):
        held = is_development(folder.name, str(record["id"]))
        (corpus.development if held else corpus.training).append(_example(folder.name, record))
    return corpus


def _partial(
    folder: Path, mapping: Mapping[str, str], unmarked: str, share: float, split: str = "train"
) -> Corpus:
    """A corpus of another scheme, of which only the labels that match ours are taken."""
    examples = [
        Example(
            record["text"],
            spans_of((a, b, mapping[name]) for a, b, name in record["spans"] if name in mapping),
            labels(unmarked),
        )
        for record in read_records(folder / f"{split}.jsonl.gz")
    ]
    return Corpus(folder.name, examples, [], share)


def _example(corpus: str, record: Record) -> Example:
    if corpus == "inlegalner":
        return _indian_example(record)
    return Example(record["text"], spans_of(record["spans"]))


def _indian_example(record: Record) -> Example:
    text = record["text"]
    rows: list[tuple[int, int, str]] = []
    previous = ""
    for start, end, name in sorted(record["spans"]):
        joined = (previous, name) == ("PROVISION", "STATUTE")
        if joined and _JOINS_PROVISION_TO_STATUTE.fullmatch(text, rows[-1][1], start):
            start = rows.pop()[0]
        rows.append((start, end, _INDIAN[name]))
        previous = name
    preamble = record.get("part") == "preamble"
    return Example(text, spans_of(rows), labels("DAT LOC LEG REF ACT OFF" if preamble else ""))
