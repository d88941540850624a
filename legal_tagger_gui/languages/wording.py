"""Small readers of words and dates that the citation grammars share."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.languages.grammar import fold, full_year, grammar

_DATE = grammar(
    r"(?<![\d/])(?P<day>\d\d?)(?:[°º]|st|nd|rd|th)? "
    r"(?:[./-] (?P<month>\d\d?) [./-] (?P<year>\d{4}|\d\d)"  # 24.11.2015
    r"|(?P<name>[^\W\d]{3,9}+)\.?,? (?P<year_after_name>\d{4}))(?!\d)"  # 7 Mart 2018
    r"|\b(?P<name_first>[A-Z]\w{2,8}+)\.? (?P<day_second>\d\d?) , (?P<year_last>\d{4})"
)
_NOT_A_LETTER = re.compile(r"[\W_]+")


def spaced(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join(text.split())


def squeezed(text: str) -> str:
    """Folded letters and digits alone, so that "F. Supp. 2d" meets "F.Supp.2d"."""
    return _NOT_A_LETTER.sub("", text.lower() if text.isascii() else fold(text))


def joined(*parts: str, by: str = ", ") -> str:
    """Those of the parts that are not empty."""
    return by.join(filter(None, parts))


def dates_in(text: str, months: Sequence[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """Each real date as YYYY-MM-DD, with where it stands. Figures are read day first."""
    for match in _DATE.finditer(text):
        name = match["name"] or match["name_first"]
        month = _month_numbers(tuple(months)).get(fold(name), 0) if name else int(match["month"])
        year = match["year"] or match["year_after_name"] or match["year_last"]
        if day := calendar_day(
            int(full_year(year)), month, int(match["day"] or match["day_second"])
        ):
            yield day, match


def first_date(text: str, months: Sequence[str]) -> str:
    return next((day for day, _ in dates_in(text, months)), "")


def calendar_day(year: int, month: int, day: int) -> str:
    """YYYY-MM-DD, or nothing if there is no such day."""
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return ""


def day_first(day: str, separator: str) -> str:
    """24.11.2015 from 2015-11-24."""
    return separator.join(reversed(day.split("-")))


@cache
def word_list(name: str) -> dict[str, str]:
    """A bundled list of two columns, read when it is first needed."""
    lines = (RESOURCES / "lists" / f"{name}.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines)


@cache
def _month_numbers(months: tuple[str, ...]) -> dict[str, int]:
    return {
        fold(name)[:length]: number
        for number, name in enumerate(months, 1)
        for length in (3, 4, len(name))
    }
