"""Find what is written as a date in Turkish, Italian or English, be there such a day or not."""

import re
from collections.abc import Iterator, Sequence

from legal_tagger_gui.languages.checking import WrittenDate
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.wording import calendar_day

# Years are quick to find, so each pattern reads what stands before one.
_YEAR = re.compile(r"[12](?<!\d\d)(?:(?<=1)9|(?<=2)0)\d\d(?![./-]?\d)")
_LONGEST = 22
_IN_FIGURES = re.compile(r"(?<![\w/-])(?<!\d[.,])(\d\d?)([./-])(\d\d?)\2$")  # 31.04.
_DAY_FIRST = grammar(r"(?<![\w./-])(\d\d?)(?:[°º]|st|nd|rd|th)? ([^\W\d]{3,9}+),? $")  # 31 aprile
_MONTH_FIRST = grammar(r"\b([A-Z][a-z]{2,8}+)\.? (\d\d?)(?:st|nd|rd|th)? , $")  # April 31,
# "n. 45/13/2019" is a number, a section and a year, and "§ 45 May 2019" a paragraph and a month.
_NUMBERED = grammar(r"(?i)(?:\b(?:nn?|nr|nos?|n°|artt?|pp?|paras?)[.:°]*|§) $")


def written_dates(
    text: str, months: Sequence[str], month_first_too: bool = False
) -> Iterator[WrittenDate]:
    numbers = {fold(name): number for number, name in enumerate(months, 1)}
    for year in _YEAR.finditer(text):
        before = max(year.start() - _LONGEST, 0), year.start()
        if match := _IN_FIGURES.search(text, *before):
            day, month = int(match[1]), int(match[3])
            readings = [(month, day), (day, month)][: 1 + month_first_too]
        elif (match := _DAY_FIRST.search(text, *before)) and fold(match[2]) in numbers:
            readings = [(numbers[fold(match[2])], int(match[1]))]
        elif (match := _MONTH_FIRST.search(text, *before)) and fold(match[1]) in numbers:
            readings = [(numbers[fold(match[1])], int(match[2]))]
        else:
            continue
        exists = any(calendar_day(int(year[0]), *reading) for reading in readings)
        is_blank = readings[0] == (0, 0)  # how a register writes an unknown birthday
        start = match.start()
        if exists or not (is_blank or _NUMBERED.search(text, max(start - 8, 0), start)):
            yield WrittenDate((start, year.end()), exists)
