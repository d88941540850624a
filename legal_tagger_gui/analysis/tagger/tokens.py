"""Cut a text into tokens, and hash any part of them, all on arrays.

A token is a run of letters, a run of digits, or any other single character, a Chinese one
included. White space never counts, so "8/1 . maddesi" and "8/1. maddesi" give the same tokens.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

type Indexes = NDArray[np.int64]
type Hashes = NDArray[np.uint64]

SPACE, NEWLINE, LOWER, UPPER, DIGIT, HAN, OTHER = range(7)
GLUED, AFTER_SPACE, AFTER_NEWLINE = range(3)

_BASE = 0x9E3779B97F4A7C15  # odd, so that it has an inverse modulo 2**64
_INVERSE = pow(_BASE, -1, 2**64)
_LOOK_ALIKES = dict(zip("’‘`´“”„‐‑–—Iİı", "''''\"\"\"----iii", strict=True))


@dataclass(frozen=True, slots=True, eq=False)
class Tokens:
    starts: Indexes  # offsets in the text
    ends: Indexes
    gaps: Indexes  # what stands before each token: GLUED, AFTER_SPACE or AFTER_NEWLINE
    # The rest describes the text with its white space left out.
    bounds: Indexes  # token i is characters bounds[i] to bounds[i + 1]
    kinds: NDArray[np.uint8]
    characters: Hashes
    lowered: Hashes  # in lower case
    folded: Hashes  # in lower case, with look-alike characters made one and every digit 0

    def __len__(self) -> int:
        return len(self.starts)


class Hasher:
    """The hash of any stretch of an array of characters, in constant time."""

    def __init__(self, characters: Hashes) -> None:
        count = len(characters)
        self._inverse_powers = np.cumprod(np.full(count + 1, _INVERSE, np.uint64))
        self._sums = np.zeros(count + 1, np.uint64)
        np.cumsum(characters * np.cumprod(np.full(count, _BASE, np.uint64)), out=self._sums[1:])

    def __call__(self, starts: Indexes, ends: Indexes) -> Hashes:
        hashes: Hashes = (self._sums[ends] - self._sums[starts]) * self._inverse_powers[starts]
        return hashes


def tokenise(text: str) -> Tokens:
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    table = np.zeros((5, int(points.max(initial=0)) + 1), np.uint32)
    present = np.flatnonzero(np.bincount(points))
    table[:, present] = np.array([_describe(p) for p in present.tolist()]).reshape(-1, 5).T

    every_kind = table[0].astype(np.uint8)[points]
    offsets = np.flatnonzero(every_kind > NEWLINE)
    points, kinds = points[offsets], every_kind[offsets]
    runs = table[1][points]
    apart = np.diff(offsets, prepend=-2) > 1
    firsts = np.flatnonzero(apart | (runs == 0) | (np.diff(runs, prepend=0) != 0))
    bounds = np.append(firsts, len(offsets))

    starts = offsets[firsts]
    line = np.searchsorted(np.flatnonzero(every_kind == NEWLINE), starts)
    gaps = np.where(np.diff(line, prepend=-1) > 0, AFTER_NEWLINE, apart[firsts])
    characters, lowered, folded = (row.astype(np.uint64)[points] for row in table[2:])
    ends = offsets[bounds[1:] - 1] + 1
    return Tokens(starts, ends, gaps, bounds, kinds, characters, lowered, folded)


@cache
def _describe(point: int) -> tuple[int, int, int, int, int]:
    """A character's kind, the kind of run that it joins, and its three forms."""
    character = chr(point)
    if character.isspace() or unicodedata.category(character) == "Cf":
        return (NEWLINE if character in "\n\u2028\u2029\f" else SPACE, 0, 0, 0, 0)
    if 0xFF01 <= point <= 0xFF5E:  # full-width forms of ASCII
        character = chr(point - 0xFEE0)
    if character.isdecimal():
        kind, run = DIGIT, 2
    elif unicodedata.category(character) == "Lo" and point >= 0x2E80:
        kind, run = HAN, 0
    elif character.isalpha() or unicodedata.combining(character):
        kind, run = (UPPER if character.isupper() else LOWER), 1
    else:
        kind, run = OTHER, 0
    lowered = character.lower()[0]  # "İ".lower() has two characters
    folded = "0" if kind == DIGIT else _LOOK_ALIKES.get(character, lowered)
    return kind, run, ord(character) + 1, ord(lowered) + 1, ord(folded) + 1
