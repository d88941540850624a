"""Compare the names in labels and lists: MR. OKAFOR, John R. Okafor, Av. Ayşe Demir."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from legal_tagger_gui.languages.grammar import fold

_MEN = {"mr", "sir", "sig", "signor"}
_WOMEN = {"ms", "mrs", "miss", "dame", "ssa", "ra", "signora"}  # dott.ssa, sig.ra
_TITLES = _MEN | _WOMEN | {"mx", "dr", "prof", "professor", "gen", "general", "av", "avv", "dott"}
_LETTERS = {"kc", "qc", "jr", "sr", "esq"}
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_ALIKE = 0.75


@dataclass(frozen=True, slots=True)
class Name:
    words: tuple[str, ...]  # folded, without titles
    gender: str  # "m" or "f" if a title gives it away


@lru_cache(maxsize=4096)
def parse_name(written: str) -> Name:
    words = _WORD.findall(fold(written).replace("’", "'"))
    gender = "f" if _WOMEN & set(words[:-1]) else "m" if _MEN & set(words[:-1]) else ""
    bare = [word for word in words[:-1] if word not in _TITLES] + words[-1:]
    return Name(tuple(word for word in bare if word not in _LETTERS), gender)


def shared_words(one: Name, other: Name, surname_is_last: bool) -> int:
    """How many words two names of one person share; 0 if they cannot be one person's."""
    short, full = sorted((one.words, other.words), key=len)
    if not short or (surname_is_last and short[-1] != full[-1]):
        return 0
    fits = all(any(_stands_for(word, whole) for whole in full) for word in short)
    return len(short) if fits else 0


def is_misspelling(one: Name, other: Name) -> bool:
    """Whether the surnames differ by no more than a slip of the fingers."""
    if not one.words or not other.words:
        return False
    return SequenceMatcher(None, one.words[-1], other.words[-1]).ratio() >= _ALIKE


def _stands_for(word: str, other: str) -> bool:
    """J. for John, Chris for Christopher."""
    return word.startswith(other) or other.startswith(word)
