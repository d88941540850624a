"""Tell a word that a line's end has split from a compound."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
# A Chinese word is never split by a hyphen.
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)(?<![\u2e80-\ufaff\uff00-\U0003ffff])-$")
_HYPHENATED_PREFIXES = {"all", "cross", "decreto", "half", "non", "quasi", "self", "well"}
_LONGEST_WORD = 40


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The document's own words tell a word split by the typesetter from a compound."""

    words: Counter[str]
    splits_words: bool

    @classmethod
    def of(cls, lines: Sequence[str]) -> Self:
        halves = [found for pair in pairwise(lines) if (found := halves_of(*pair))]
        words = Counter(_WORD.findall("\n".join(lines).lower()) if halves else ())
        words.subtract(half.lower() for pair in halves for half in pair)
        known = sum(words[(head + tail).lower()] > 0 for head, tail in halves)
        return cls(words, known > 0.25 * len(halves))

    def is_compound(self, head: str, tail: str) -> bool:
        if tail[0].isupper() and not head.isupper():
            return True
        head, tail = head.lower(), tail.lower()
        whole, compound = self.words[head + tail], self.words[f"{head}-{tail}"]
        if whole > 0 or compound > 0:
            return compound > whole
        own_words = sum(len(half) >= 4 and self.words[half] > 0 for half in (head, tail))
        return head in _HYPHENATED_PREFIXES or own_words > self.splits_words


def halves_of(line: str, following: str) -> tuple[str, str] | None:
    """The letters on either side of a hyphen that ends a line."""
    if not line.endswith("-"):
        return None
    head, tail = _BROKEN_WORD.search(line[-_LONGEST_WORD:]), _WORD.match(following)
    return (head[1], tail[0]) if head and tail else None
