"""A labelled text, as the trainer and the scorer see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from legal_tagger_gui.document.labels import Label

type Labels = frozenset[Label]
UNKNOWN: Labels = frozenset()  # of words that may be anything, or nothing


class Span(NamedTuple):
    start: int
    end: int
    labels: Labels  # any of them is right: some corpora say "party" for a person or a body


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    spans: tuple[Span, ...]
    # Labels that the corpus does not mark, and that may therefore occur between the spans.
    unmarked: Labels = frozenset()


def labels(names: str) -> Labels:
    return frozenset(Label(name) for name in names.split())


def spans_of(rows: Iterable[tuple[int, int, str]]) -> tuple[Span, ...]:
    """Spans in order and apart, from rows whose last item holds one or more label names."""
    spans: list[Span] = []
    for start, end, names in sorted(rows, key=lambda row: (row[0], -row[1])):
        if not spans or start >= spans[-1].end:
            spans.append(Span(start, end, labels(names)))
    return tuple(spans)
