"""Even out how a text was typed, so that no grammar need know, and keep the way back.

Accents are composed, fixed spaces become plain ones, invisible characters go, and a word that a
line's end has split is made whole. The document's own text is never changed.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from legal_tagger_gui.languages.hyphens import Vocabulary, halves_of

_FIXED_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
# Each pattern opens with one set of characters, which makes a search of a long text quick.
_ACCENTS_OR_INVISIBLE = re.compile(
    r"[\u0300-\u036f\xad\u200b\u2060\ufeff]"
    r"(?:(?<=[\u0300-\u036f])(?P<accents>[\u0300-\u036f]{0,8})|(?<=\xad)[ \t]*+\n\s*+)?"
)
_LINE_END_HYPHEN = re.compile(r"-[ \t]*+\n\s*+(?=[^\W\d_][\w\u0300-\u036f])")
_NEAR = 40  # characters that hold half a word

type Change = tuple[int, int, str]


@dataclass(frozen=True, slots=True)
class Evened:
    text: str
    # The offsets from which the two texts run side by side again, in this one and in the original.
    _own: Sequence[int] = (0,)
    _original: Sequence[int] = (0,)

    def original(self, offset: int) -> int:
        return _across(offset, self._own, self._original)

    def own(self, original: int) -> int:
        return _across(original, self._original, self._own)


def evened(text: str) -> Evened:
    text = _FIXED_SPACE.sub(" ", text)
    parts, own, original = [], [0], [0]
    for start, end, letters in sorted([*_spellings(text), *_split_words(text)]):
        if start >= original[-1]:
            parts.append(text[original[-1] : start] + letters)
            own.append(own[-1] + len(parts[-1]))
            original.append(end)
    return Evened("".join([*parts, text[original[-1] :]]), own, original)


def _across(offset: int, here: Sequence[int], there: Sequence[int]) -> int:
    stretch = bisect_right(here, offset) - 1
    moved = there[stretch] + offset - here[stretch]
    return min(moved, there[stretch + 1]) if stretch + 1 < len(there) else moved


def _spellings(text: str) -> Iterator[Change]:
    for match in _ACCENTS_OR_INVISIBLE.finditer(text):
        start, end = match.span()
        if match["accents"] is None:
            yield start, end, ""
        elif start:
            yield start - 1, end, unicodedata.normalize("NFC", text[start - 1 : end])


def _split_words(text: str) -> Iterator[Change]:
    """A capital after the hyphen may begin the next speaker's label, so its line stays apart."""
    gaps = [gap.span() for gap in _LINE_END_HYPHEN.finditer(text) if text[gap.end()].islower()]
    if not gaps:
        return
    vocabulary = Vocabulary.of([*filter(None, map(str.strip, _composed(text).split("\n")))])
    for start, end in gaps:
        line, following = text[max(start - _NEAR, 0) : start + 1], text[end : end + _NEAR]
        halves = halves_of(_composed(line), _composed(following))
        if halves and not vocabulary.is_compound(*halves):
            yield start, end, ""


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
