"""Score the Italian relations.

python -m legal_tagger_gui.training.relations ../shared/data [--test]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.relations import find_relations
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.document.annotations import Entity, Relation
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.training.corpora import Record, read_records
from legal_tagger_gui.training.entities.own_labels import LABELS
from legal_tagger_gui.training.entities.scoring import ALL, Tally, table


class Passage(NamedTuple):
    text: str
    entities: Sequence[Entity]
    relations: Sequence[Relation]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--test", action="store_true", help="also score the shared test set")
    arguments = parser.parse_args()
    runtime = Runtime("cpu", threads=1)
    for path in sorted(LABELS.glob("relations-it-*.jsonl")):
        _report(path.stem, list(labelled(path, arguments.data)), runtime, attributes=True)
    if arguments.test:
        records = read_records(arguments.data / "it/model-labelled/test.jsonl.gz")
        # The passages from courts have not been labelled for relations.
        passages = [_passage(one["text"], one) for one in records if "relations" in one]
        _report("test, which has no attributes", passages, runtime, attributes=False)


def labelled(path: Path, data: Path) -> Iterator[Passage]:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    texts = {
        (corpus, record["id"]): record["text"]
        for corpus in {row["corpus"] for row in rows}
        for record in read_records(data / "it" / corpus / "raw.jsonl.gz")
    }
    for row in rows:
        yield _passage(texts[row["corpus"], row["id"]][row["start"] : row["end"]], row)


def tally(passage: Passage, entities: Sequence[Entity], attributes: bool = True) -> Tally:
    """A relation is right if its kind, its attribute and the exact spans of both ends are."""

    def stated(among: Sequence[Entity], relations: Iterable[Relation]) -> set[tuple[object, ...]]:
        spans = [(entity.start, entity.end) for entity in among]
        return {
            (one.kind, one.attribute * attributes, spans[one.head], spans[one.tail])
            for one in relations
        }

    wanted = stated(passage.entities, passage.relations)
    found = stated(entities, find_relations(passage.text, entities, Language.IT))
    outcomes = {"wanted": wanted, "found": found, "right": wanted & found}
    return Counter(
        (name, outcome)
        for outcome, relations in outcomes.items()
        for kind, *_ in relations
        for name in (str(kind), ALL)
    )


def _passage(text: str, row: Record) -> Passage:
    entities = [Entity(a, b, Label(label), text[a:b]) for a, b, label in row["spans"]]
    relations = [Relation(kind, head, tail, *rest) for head, tail, kind, *rest in row["relations"]]
    return Passage(text, entities, relations)


def _report(name: str, passages: Sequence[Passage], runtime: Runtime, attributes: bool) -> None:
    found = [find_entities(passage.text, Language.IT, runtime) for passage in passages]
    given = [passage.entities for passage in passages]
    for title, entities in (("end to end", found), ("entities given", given)):
        tallies = [tally(*pair, attributes) for pair in zip(passages, entities, strict=True)]
        print(table(f"{name}, {title}", tallies))


if __name__ == "__main__":
    main()
