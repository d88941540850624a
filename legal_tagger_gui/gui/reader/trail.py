"""The places that the user steps through: a thing's mentions, a speaker's turns, or matches."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

from legal_tagger_gui.gui.spans import Span


@dataclass(frozen=True, slots=True)
class Trail:
    title: str
    colour: str
    spans: Sequence[Span]  # in order and apart
    searched: bool = False  # its spans have no highlight of their own

    def within(self, span: Span) -> Sequence[Span]:
        first = bisect_right(self.spans, span[0], key=itemgetter(1))
        return self.spans[first : bisect_left(self.spans, span[1], key=itemgetter(0))]

    def position(self, span: Span) -> int | None:
        index = bisect_left(self.spans, span)
        return index if index < len(self.spans) and self.spans[index] == span else None


def step_from(spans: Sequence[Span], here: Span, forwards: bool) -> Span | None:
    """The next or the previous span, going round at either end."""
    if not spans:
        return None
    index = bisect_right(spans, here) if forwards else bisect_left(spans, here) - 1
    return spans[index % len(spans)]
