"""Put relations into words, for the side panel and the exports."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.labels import Label

_KINDS = {"PART_OF": "part of", "LOCATION": "placed in"}


class Fact(NamedTuple):
    head: Entity
    verb: str  # "part of", "works in", "born in", "placed in" or "related to"
    tail: Entity


def facts_of(annotations: Annotations, labels: Collection[Label]) -> Iterator[Fact]:
    """The relations of which both ends are shown."""
    for relation in annotations.relations:
        head, tail = annotations.entities[relation.head], annotations.entities[relation.tail]
        if head.label in labels and tail.label in labels:
            yield Fact(head, relation.attribute or _KINDS.get(relation.kind, "related to"), tail)
