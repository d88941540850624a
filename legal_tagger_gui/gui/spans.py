"""Stretches of a document's text, as code-point offsets with the end exclusive."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import Protocol

type Span = tuple[int, int]

# A full stop after a short word or a number is more often an abbreviation or an ordinal.
_SENTENCE_END = re.compile(r"\n|[。！？；]|(?<=[^\W\d]{4})[.!?;]\s")
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+|\S")  # a Chinese character stands alone
_LONGEST_WORD = 80


class _Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def overlapping[Stretch: _Stretch](items: Sequence[Stretch], span: Span) -> Sequence[Stretch]:
    """Of entities, turns or blocks that are in order and apart, those that reach into a span."""
    first = bisect_right(items, span[0], key=attrgetter("end"))
    return items[first : bisect_left(items, span[1], key=attrgetter("start"))]


def covering[Stretch: _Stretch](items: Sequence[Stretch], offset: int) -> Stretch | None:
    return next(iter(overlapping(items, (offset, offset + 1))), None)


def words_near(text: str, offset: int) -> list[Span]:
    matches = _WORD.finditer(text, max(offset - _LONGEST_WORD, 0), offset + _LONGEST_WORD)
    return [match.span() for match in matches]


def sentence_around(text: str, span: Span, reach: int = 60) -> str:
    """The sentence that holds a span, on one line, cut `reach` characters to either side."""
    low, high = max(span[0] - reach, 0), min(span[1] + reach, len(text))
    earlier = [match.end() for match in _SENTENCE_END.finditer(text, low, span[0])]
    later = _SENTENCE_END.search(text, span[1], high)
    before = text[earlier[-1] if earlier else low : span[0]]
    after = text[span[1] : later.end() if later else high]
    if low and not earlier:
        before = "…" + re.sub(r"^\S{,15}\s", "", before)
    if high < len(text) and not later:
        after = re.sub(r"\s\S{,15}$", "", after) + "…"
    return " ".join((before + text[span[0] : span[1]] + after).split())
