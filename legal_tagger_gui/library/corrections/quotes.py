"""Point at words so that they can be found again after the text has changed.

White space is ignored, since a better reader breaks lines elsewhere. When it is not certain which
of several places is meant, none is given: a correction in the wrong place is worse than a lost one.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

_CONTEXT, _NEAR = 32, 8
_SPACES = [code for code in range(0x3001) if chr(code).isspace()]

type Span = tuple[int, int]


class AdriftError(Exception):
    """What an edit refers to cannot be found."""


class Quote(Struct, frozen=True):
    start: int
    text: str
    before: str
    after: str
    # For each of _contexts: how often the words occurred with it, and how many of those came first.
    ranks: tuple[tuple[int, int], ...]


def quote(text: str, start: int, end: int) -> Quote:
    words = text[start:end]
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    solid, offsets = _without_spaces(text)
    place = int(np.searchsorted(offsets, start))
    ranks = []
    for lead, trail in _contexts(before, after):
        places = _places(solid, lead + _solid(words) + trail)
        ranks.append((len(places), sum(found < place - len(lead) for found in places)))
    return Quote(start, words, before, after, tuple(ranks))


def find(text: str, quoted: Quote) -> Span:
    if span := locate(text, quoted):
        return span
    raise AdriftError


def locate(text: str, quoted: Quote) -> Span | None:
    lead_start = quoted.start - len(quoted.before)
    if lead_start >= 0 and text.startswith(quoted.before + quoted.text + quoted.after, lead_start):
        return quoted.start, quoted.start + len(quoted.text)
    solid, offsets = _without_spaces(text)
    words = _solid(quoted.text)
    contexts = zip(_contexts(quoted.before, quoted.after), quoted.ranks, strict=False)
    for tried, ((lead, trail), (count, earlier)) in enumerate(contexts):
        # Repeats are told apart by their order only while all the words around them are intact.
        if count == 1 or tried == 0:
            places = _places(solid, lead + words + trail)
            if len(places) == count and 0 <= earlier < count:
                first = places[earlier] + len(lead)
                start = int(offsets[first])
                return start, int(offsets[first + len(words) - 1]) + 1 if words else start
    return None


def _contexts(before: str, after: str) -> Iterator[tuple[str, str]]:
    """From the surest to the most forgiving."""
    before, after = _solid(before), _solid(after)
    yield from ((before, after), (before[-_NEAR:], after[:_NEAR]), (before, ""), ("", after))
    yield "", ""


def _places(text: str, words: str) -> list[int]:
    places, found = [], text.find(words) if words else -1
    while found >= 0:
        places.append(found)
        found = text.find(words, found + 1)
    return places


def _solid(text: str) -> str:
    return "".join(text.split())


@lru_cache(maxsize=1)
def _without_spaces(text: str) -> tuple[str, NDArray[np.intp]]:
    """Also the offset of each character that is left, and then that of the end."""
    codes = np.frombuffer(f"{text}.".encode("utf-32-le", "surrogatepass"), np.uint32)
    return _solid(text), np.flatnonzero(~np.isin(codes, _SPACES))
