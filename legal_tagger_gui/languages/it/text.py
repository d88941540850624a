"""Plain text, which the Italian grammars read: spellings differ too much in dots and capitals."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from legal_tagger_gui.languages.it.forms import MONTHS

_PLAIN = str.maketrans("àáèéìíòóùúº^‐‑–—’‘·•", "aaeeiioouu°°----'';;")
# A month takes a capital, so that the grammars need not spell all twelve each time.
MONTH = r"[A-Z]\w++"
_RESPELT = {
    **{month: month.title() for month in MONTHS},
    **dict.fromkeys(("nr", "no", "num", "numero", "n°", "n.°", "n °"), "n"),
    "numeri": "nn",
    "l'": "lo",  # "l'8 marzo" is no "L. 8 marzo"
}
_TOKEN = re.compile(
    r"\d\d?\.\d\d?\.\d{2,4}(?!\d)|\d{1,12}|[/,;:()°-]"
    r"|l'|n[. ]?°|legge(?=n\b)|[a-z]+"  # PDFs run "legge n." together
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


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern for plain text, in which a space may be absent: "d p r" reads "dpr" too."""
    return re.compile(source.replace(" ", " ?+"))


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
    return _RESPELT.get(token[0], token[0])
