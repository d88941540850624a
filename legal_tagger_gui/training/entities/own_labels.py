"""The model-labelled and the model-written passages of the folder `labels`."""

import json
import logging
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.reading import read
from legal_tagger_gui.training.corpora import Record
from legal_tagger_gui.training.entities.examples import Example, spans_of

LABELS = Path(__file__).resolve().parents[3] / "labels"

_FILES = "files"
_MARKED = re.compile(r"\{([^{}]+)\|(\w+)\}")  # {Jane Doe|PER}

type Name = tuple[str, str]  # a corpus, and a document's id in it
log = logging.getLogger(__name__)


def court_files(data: Path, language: Language) -> dict[Name, str]:
    """The reading text of the court files, beside the corpora, that have labelled passages."""
    names = sorted({row["id"] for row in _rows(language) if row["corpus"] == _FILES})
    return {(_FILES, name): read(data.parent / _FILES / language / name).text for name in names}


def labelled_passages(
    language: Language, documents: Mapping[Name, str]
) -> Iterator[tuple[Name, Example]]:
    for row in _rows(language):
        name = row["corpus"], row["id"]
        text = documents[name][row["start"] : row["end"]]
        if "checksum" in row and row["checksum"] != zlib.crc32(text.encode()):
            log.warning("%s now reads differently at %d: left out", row["id"], row["start"])
        else:
            yield name, Example(text, spans_of(row["spans"]))


def written_passages(language: Language) -> Iterator[Example]:
    """Fictional passages in styles that the corpora lack: one a line, with ¶ for a line break."""
    path = LABELS / f"written-{language}.txt"
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        text, *marked = _MARKED.split(line.replace("¶", "\n"))
        rows = []
        for words, label, after in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
            rows.append((len(text), len(text) + len(words), label))
            text += words + after
        yield Example(text, spans_of(rows))


def _rows(language: Language) -> list[Record]:
    lines = (LABELS / f"{language}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
