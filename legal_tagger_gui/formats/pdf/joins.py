"""What goes between two lines of a paragraph: a space, nothing, or a hyphen less."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from legal_tagger_gui.formats.pdf.spelling import CHINESE, SOFT_HYPHEN

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CHINESE = re.compile(f"[{CHINESE}]")


@dataclass(frozen=True, slots=True)
class Vocabulary:
    words: Counter[str]

    @classmethod
    def of(cls, lines: Iterable[str]) -> Self:
        return cls(Counter(_WORD.findall("\n".join(lines).lower())))


def joint(line: str, following: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """The line as it enters the text, and what follows it."""
    if _CHINESE.match(line[-1]) or _CHINESE.match(following[0]):
        return line, ""
    if line[-1] == SOFT_HYPHEN:
        return line[:-1], ""
    if line[-1] not in "-–—/" or len(line) < 2 or line[-2] in " -":
        return line, " "
    head, tail = _WORD.findall(line[-40:]), _WORD.match(following)
    if line[-1] != "-" or not line[-2].isalpha() or not head or not tail:
        return line, ""
    whole = vocabulary.words[(head[-1] + tail[0]).lower()]
    compound = vocabulary.words[f"{head[-1]}-{tail[0]}".lower()]
    if compound > whole or (tail[0][0].isupper() and not head[-1].isupper()):
        return line, ""
    return line[:-1], ""
