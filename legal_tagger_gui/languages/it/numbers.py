"""Read the numbers and dates in plain Italian text: "18 agosto 2000, n. 267", "nn. 5 e 6/2020"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from legal_tagger_gui.languages.grammar import full_year
from legal_tagger_gui.languages.it.forms import MONTHS
from legal_tagger_gui.languages.it.text import MONTH, pattern
from legal_tagger_gui.languages.wording import first_date

SIGN = r"nn?\b"
DATE = rf"(?:\d\d?(?:\.\d\d?\.\d\d++| [/-] \d\d? [/-] \d\d(?:\d\d)?| °? {MONTH} \d{{4}})\b)"
_YEAR = r"(?:1[89]|20)\d\d\b"
_PIECE = pattern(
    rf"\b(?:{SIGN} (?P<filed>\d++) / \d++ / (?P<filed_year>{_YEAR}|\d\d\b)"  # number/section/year
    rf"|(?P<date>{DATE})|(?:del|dell|anno) (?P<of_year>{_YEAR})(?! /)"
    rf"|(?P<sign>{SIGN} )?(?:(?P<code_year>{_YEAR}) / (?P<code>[a-z]{{1,4}} / \d++)"  # 2012/G/00123
    rf"|(?P<number>\d++) (?:/ (?:[a-z]{{1,8}}|\d{{1,3}}) )?[/-] (?P<year>{_YEAR}|\d\d\b)"
    r"|(?P<bare>\d++)))|;"
)


_LONE_YEAR = pattern(rf"{_YEAR} ,? {SIGN}|(?<=[a-z]\s){_YEAR}$")


@dataclass(frozen=True, slots=True)
class Number:
    serial: str = ""
    year: str = ""
    date: str = ""


def numbers_in(text: str) -> list[Number]:
    """Each number with its year, which may stand before it, after it or after its whole list."""
    found: list[Number] = []
    held = Number()  # a date or a year that no number has taken yet
    for piece in _pieces(text):
        if piece is None:
            held = Number()
        elif piece.serial and not piece.year:
            found.append(replace(held, serial=piece.serial))
        else:
            waiting = len(found)
            while waiting and not found[waiting - 1].year:
                waiting -= 1
                found[waiting] = replace(piece, serial=found[waiting].serial)
            if piece.serial:
                found.append(replace(piece, date=held.date if held.year == piece.year else ""))
            elif waiting < len(found):
                held = Number()
            else:
                if found and not found[-1].date and found[-1].year == piece.year:
                    found[-1] = replace(found[-1], date=piece.date)  # n. 5/2020 del 3.4.2020
                held = piece
    return found or ([held] if held.year else [])


def in_words(date: str) -> str:
    """18 agosto 2000."""
    year, month, day = map(int, date.split("-"))
    return f"{day} {MONTHS[month - 1]} {year}"


def _pieces(text: str) -> Iterator[Number | None]:
    for match in _PIECE.finditer(text):
        if match["date"]:
            date = first_date(match["date"].replace(" °", ""), MONTHS)
            yield Number(year=date[:4], date=date) if date else None
        elif match["code"]:
            year = match["code_year"]
            yield Number(f"{year}/{match['code'].replace(' ', '').upper()}", year)
        elif serial := match["number"] or match["filed"]:
            yield Number(str(int(serial)), full_year(match["year"] or match["filed_year"]))
        elif match["of_year"]:
            yield Number(year=match["of_year"])
        elif not match["bare"]:
            yield None
        elif not match["sign"] and _LONE_YEAR.match(text, match.start()):
            yield Number(year=match["bare"])  # Cass. 1998, n. 4775
        else:
            yield Number(str(int(match["bare"])))
