"""The notation in which the grammars are written, and helpers that they share."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

APOSTROPHE = "['’‘`´]"
DASH = "[-‐‑–—－]"


def grammar(source: str) -> re.Pattern[str]:
    """Compile a pattern in which a space stands for any white space, or none.

    The white space is never given back, so a long run of it costs linear time.
    """
    return re.compile(source.replace(" ", r"\s*+"))


def any_of(words: str) -> str:
    """A pattern for the comma-separated alternatives, the longest tried first."""
    choices = sorted((word.strip() for word in words.split(",")), key=len, reverse=True)
    return f"(?:{'|'.join(choices)})"


def respelling(old: str, new: str) -> Callable[[str], str]:
    """Like str.translate, which is slow beyond ASCII even where few characters change."""
    table = dict(zip(old, new, strict=True))
    return partial(re.compile(f"[{re.escape(old)}]").sub, lambda match: table[match[0]])


def fold(text: str) -> str:
    """Lower case with no accents and single spaces: a form for comparing, never for offsets."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i")).casefold()
    return " ".join(_ACCENTS.sub("", letters).split())


def slug(text: str) -> str:
    """The folded words of a text, joined by hyphens."""
    return "-".join(_WORD.findall(fold(text)))


def is_drawn_from(short: str, name: str) -> bool:
    """Whether all the letters of `short` stand in the name, in that order."""
    letters = iter(name)
    return all(letter in letters for letter in short)


def full_year(year: str) -> str:
    """Four digits from two or four. Laws cited with two date from 1935 on."""
    return year if len(year) == 4 else ("19" if int(year) >= 35 else "20") + year


def iso_date(day: str, month: str, year: str, month_names: Sequence[str] = ()) -> str:
    """YYYY-MM-DD. A month may be a name, which is matched by its first three letters."""
    stems = [fold(name)[:3] for name in month_names]
    number = int(month) if month.isdigit() else stems.index(fold(month)[:3]) + 1
    return f"{full_year(year)}-{number:02}-{int(day):02}"


_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
