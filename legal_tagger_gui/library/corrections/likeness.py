"""Find the places where the same words occur."""

import re
from collections.abc import Iterator

from legal_tagger_gui.library.corrections.quotes import Span

_FIRST_UNSPACED = "\u2e80"  # from here on, scripts put no spaces between words


def occurrences(text: str, words: str) -> Iterator[Span]:
    """Whole words, in any spacing or case, except that "Baker" is never "baker"."""
    if not (pieces := words.split()):
        return
    capital = pieces[0][0].isupper()
    for match in re.finditer(r"\s++".join(map(re.escape, pieces)), text, re.IGNORECASE):
        start, end = match.span()
        if not (_joined(text, start) or _joined(text, end) or (capital and text[start].islower())):
            yield start, end


def _joined(text: str, offset: int) -> bool:
    """Whether the offset lies inside a word or a number."""
    pair = text[max(offset - 1, 0) : offset + 1]
    return len(pair) == 2 and pair.isalnum() and max(pair) < _FIRST_UNSPACED
