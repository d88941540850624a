"""Derive the word lists of the citation grammars from the tables that they come from.

python -m legal_tagger_gui.training.citation_lists ../shared/data
"""

import csv
import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.languages.grammar import fold
from legal_tagger_gui.languages.wording import squeezed

type Pairs = Iterable[tuple[str, str]]


def main(data: Path) -> None:
    _write("us-reporters", _us_reporters())
    _write("tr-statutes", _unambiguous(_turkish_statutes(data)))
    _write("it-municipalities", _unambiguous(_municipalities(data)))


def _us_reporters() -> dict[str, str]:
    """From each spelling to the standard abbreviation. An edition's own name beats a variant."""
    table = json.loads((files("reporters_db") / "data" / "reporters.json").read_text("utf-8"))
    reporters = [reporter for namesakes in table.values() for reporter in namesakes]
    variants = (pair for reporter in reporters for pair in reporter["variations"].items())
    editions = sorted(name for reporter in reporters for name in reporter["editions"])
    spellings = _unambiguous((squeezed(variant), name) for variant, name in variants)
    return spellings | {squeezed(name): name for name in reversed(editions)}


def _turkish_statutes(data: Path) -> Iterator[tuple[str, str]]:
    """From a title, less its last word "Kanunu", to the statute's number."""
    for row in _rows(data / "tr/statutes/statutes.tsv"):
        name, found, rest = fold(row["title"]).rpartition(" kanun")
        if found and rest in ("", "u") and len(name) < 80:
            yield squeezed(name), row["number"]


def _municipalities(data: Path) -> Iterator[tuple[str, str]]:
    """From a municipality's name to its proper spelling and its region."""
    for row in _rows(data / "it/comuni/comuni.tsv"):
        name = row["name"].partition("/")[0]
        yield squeezed(name), f"{name}\t{row['region'].partition('/')[0]}"


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def _unambiguous(pairs: Pairs) -> dict[str, str]:
    meanings = defaultdict(set)
    for word, meaning in pairs:
        meanings[word].add(meaning)
    return {word: only.pop() for word, only in meanings.items() if len(only) == 1}


def _write(name: str, table: dict[str, str]) -> None:
    lines = (f"{word}\t{meaning}\n" for word, meaning in sorted(table.items()))
    (RESOURCES / "lists" / f"{name}.tsv").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
