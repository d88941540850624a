"""Plain text, which the Italian grammars read: spellings differ too much in dots and capitals."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from legal_tagger_gui.languages.grammar import respelling
from legal_tagger_gui.languages.it.forms import MONTHS

_plain_characters = respelling("àáèéìíòóùúº^‐‑–—’‘·•", "aaeeiioouu°°----'';;")
# A month takes a capital, so that the grammars need not spell all twelve each time.
MONTH = r"[A-Z]\w++"
_RESPELT = {
    **{month: month.title() for month in MONTHS},
    **dict.fromkeys(("nr", "no", "num", "numero", "n°", "n.°", "n °"), "n"),
    "numeri": "nn",
    "l'": "lo",  # "l'8 marzo" is no "L. 8 marzo"
}
_TOKEN = re.compile(
    r"(\d\d?\.\d\d?\.\d{2,4}(?!\d)|\d{1,12}|[/,;:()°-]"
    r"|l'|n[. ]?°|legge(?=n\b)|[a-z]+)"  # PDFs run "legge n." together
)


@dataclass(frozen=True, slots=True)
class Aligned:
    """A plain text, and the way back to the original."""

    text: str
    starts: list[int]  # of each token, in the plain text
    edges: list[int]  # the start and the end of each token in turn, in the original

    def original(self, start: int, end: int) -> tuple[int, int]:
        first, last = bisect_right(self.starts, start), bisect_right(self.starts, end - 1)
        return self.edges[2 * first - 2], self.edges[2 * last - 1]


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern for plain text, in which a space may be absent: "d p r" reads "dpr" too."""
    return re.compile(source.replace(" ", " ?+"))


def one_of(choices: Iterable[str], initials: str) -> re.Pattern[str]:
    """A group for each choice. For speed, only words with one of the initials are tried."""
    groups = "|".join(f"({choice})" for choice in choices)
    return pattern(rf"(?=[{initials}])\b(?:{groups})\b")


def plain(text: str) -> str:
    """Folded words, figures and signs with a space between each: "d lgs n 267 / 2000"."""
    return " ".join(_words(_pieces(text)))


def aligned(text: str) -> Aligned:
    pieces = _pieces(text)
    words = _words(pieces)
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    return Aligned(" ".join(words), starts, list(accumulate(map(len, pieces))))


def _pieces(text: str) -> list[str]:
    """All of the text, in which every second piece is a token."""
    # İ alone grows longer in lower case.
    return _TOKEN.split(_plain_characters(text.replace("İ", "I").lower()))


def _words(pieces: list[str]) -> list[str]:
    return [_RESPELT.get(token, token) for token in pieces[1::2]]
