"""Plain text, which the Italian grammars read: spellings differ too much in dots and capitals."""

import re
from dataclasses import dataclass
from bisect import bisect_right
from itertools import accumulate

_PLAIN = str.maketrans("àáèéìíòóùúº^‐‑–—", "aaeeiioouu°°----")
_TOKEN = re.compile(
    r"\d\d?\.\d\d?\.\d{2,4}(?!\d)|\d{1,12}|[/,;:()°-]"
    r"|l(?=['’])(?P<elided>)|legge(?=n\b)|[a-z]+"  # PDFs run "legge n." together
)


@dataclass(frozen=True, slots=True)
class Aligned:
    """A plain text, and the way back to the original."""

    text: str
    starts: list[int]  # of each token, in the plain text
    spans: list[tuple[int, int]]  # of each token, in the original

    def original(self, start: int, end: int) -> tuple[int, int]:
        first, last = bisect_right(self.starts, start), bisect_right(self.starts, end - 1)
        return self.spans[first - 1][0], self.spans[last - 1][1]


def plain(text: str) -> str:
    """Folded words, figures and signs with a space between each: "d lgs n 267 / 2000"."""
    return " ".join(map(_word, _tokens(text)))


def aligned(text: str) -> Aligned:
    tokens = _tokens(text)
    words = list(map(_word, tokens))
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    return Aligned(" ".join(words), starts, [token.span() for token in tokens])


def _tokens(text: str) -> list[re.Match[str]]:
    # İ alone grows longer in lower case.
    return list(_TOKEN.finditer(text.replace("İ", "I").lower().translate(_PLAIN)))


def _word(token: re.Match[str]) -> str:
    """The article in "l'8 marzo" is spelt out, lest it be read as "L.", for legge."""
    return "lo" if token.lastgroup else token[0]
