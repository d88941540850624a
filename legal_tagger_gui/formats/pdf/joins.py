"""What goes between two lines of a paragraph: a space, nothing, or a hyphen less."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from legal_tagger_gui.formats.pdf.spelling import CHINESE

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)-$")
_CHINESE = re.compile(f"[{CHINESE}]")
_HYPHENATED_PREFIXES = {"all", "cross", "decreto", "half", "non", "quasi", "self", "well"}
_LONGEST_WORD = 40


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The document's own words tell a word split by the typesetter from a compound."""

    words: Counter[str]
    splits_words: bool

    @classmethod
    def of(cls, lines: Sequence[str]) -> Self:
        halves = [found for pair in pairwise(lines) if (found := _halves(*pair))]
        words = Counter(word for line in lines if halves for word in _WORD.findall(line.lower()))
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


def joint(line: str, following: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """The line as it enters the text, and what follows it."""
    if halves := _halves(line, following):
        return (line if vocabulary.is_compound(*halves) else line[:-1]), ""
    chinese = _CHINESE.search(line[-2:] + following[:2])
    open_ended = line[-1] in "-–—/@" and len(line) > 1 and line[-2] not in " -"
    return line, "" if chinese or open_ended else " "


def _halves(line: str, following: str) -> tuple[str, str] | None:
    if not line.endswith("-") or _CHINESE.search(line[-2:]):
        return None
    head, tail = _BROKEN_WORD.search(line[-_LONGEST_WORD:]), _WORD.match(following)
    return (head[1], tail[0]) if head and tail else None
