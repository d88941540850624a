"""Find typed words in a text, regardless of case, accents, and the spaces between them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.languages.grammar import fold

MOST_MATCHES = 20_000
_CHUNK = 20_000  # one long call would keep the window's thread waiting
_TYPED_AS = {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "‐": "-", "‑": "-"}


def matches(text: str, typed: str) -> list[Span]:
    words = folded(typed).split()
    if not words:
        return []
    haystack, ends = _prepared(text)
    # Chinese may be spaced out or broken at any character.
    pieces = re.findall(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff]+", " ".join(words))
    found = islice(re.finditer(r"\s*+".join(map(re.escape, pieces)), haystack), MOST_MATCHES)
    spans = np.array([match.span() for match in found], dtype=int).reshape(-1, 2)
    starts = np.searchsorted(ends, spans[:, 0], "right")
    stops = np.searchsorted(ends, spans[:, 1] - 1, "right") + 1
    stops = np.searchsorted(ends, ends[stops - 1], "right")  # with any accents that follow
    return list(dict.fromkeys(zip(starts.tolist(), stops.tolist(), strict=True)))


def folded(text: str) -> str:
    return "".join(map(_folded_character, text))


@cache
def _folded_character(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return ""
    return _TYPED_AS.get(character) or fold(character) or " "


@lru_cache(maxsize=1)
def _prepared(text: str) -> tuple[str, NDArray[np.int64]]:
    """The folded text, and where each character of the text ends in it."""
    parts, lengths = [], [np.zeros(0, dtype=np.uint8)]
    for chunk in _chunks(text):
        characters = list(map(_folded_character, chunk))
        parts.append("".join(characters))
        lengths.append(np.fromiter(map(len, characters), dtype=np.uint8))
    return "".join(parts), np.cumsum(np.concatenate(lengths), dtype=np.int64)


def _chunks(text: str) -> Iterator[str]:
    return (text[start : start + _CHUNK] for start in range(0, len(text), _CHUNK))
