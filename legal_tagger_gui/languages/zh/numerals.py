"""Numbers and dates in Chinese numerals."""

import re

from legal_tagger_gui.languages.wording import calendar_day

_DIGITS = (
    dict.fromkeys("〇○OΟoО零", 0)
    | {digit: n for n, digit in enumerate("一二三四五六七八九", 1)}
    | {"两": 2}
)
_POWERS = {"十": 10, "百": 100, "千": 1000}
NUMBER = rf"[\d{''.join([*_DIGITS, *_POWERS])}]{{1,8}}+"
DATE = re.compile(rf"({NUMBER})[年.-]({NUMBER})[月.-]({NUMBER})日?")


def value_of(numeral: str) -> int:
    """Of 一百三十三, 二〇一五 or 85."""
    total = digits = 0
    for character in numeral:
        if character in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[character], 0
        else:
            digits = digits * 10 + (_DIGITS[character] if character in _DIGITS else int(character))
    return total + digits


def date_of(match: re.Match[str]) -> str:
    year, month, day = map(value_of, match.groups())
    return calendar_day(year, month, day) if year > 1900 else ""
