"""Read the codice fiscale of a person and the partita IVA of a business."""

import re
from collections.abc import Iterator

from legal_tagger_gui.languages.checking import IdNumber
from legal_tagger_gui.languages.grammar import grammar

# Letters stand in for digits where two people would have the same code.
_FOR_DIGITS = str.maketrans("LMNPQRSTUV", "0123456789")
_DIGIT = r"[\dLMNP-V]"
_NUMBER = re.compile(
    rf"[A-Z0-9](?:(?<!\d\d)\d{{10}}(?<=\d{{11}})|(?<!\w\w)[A-Z]{{5}}(?P<year>{_DIGIT}{{2}})"
    rf"(?P<month>[A-Z])(?P<day>{_DIGIT}{{2}})[A-Z]{_DIGIT}{{3}}[A-Z])\b",
    re.ASCII,
)
_LABEL = grammar(
    r"(?i)(?:\bi\.? v\.? a|\bp\.? i|\bc\.? f|fiscale|fisc)\b\W{0,4}(?:n\W{1,3})?(?:IT)? $"
)
_MONTHS = "ABCDEHLMPRST"
_ADDED_FOR_WOMEN = 40
# What each letter, or each digit from 0, counts in an odd place.
_IN_ODD_PLACES = (
    1, 0, 5, 7, 9, 13, 15, 17, 19, 21, 2, 4, 18, 20, 11, 3, 6, 8, 12, 14, 16, 10, 22, 25, 24, 23,
)  # fmt: skip


def id_numbers(text: str) -> Iterator[IdNumber]:
    for number in _NUMBER.finditer(text):
        if number["year"] and not number[0].isalpha():
            yield IdNumber(number.span(), _adds_up(number[0]), _birth(number))
        elif number[0].isdigit() and _LABEL.search(
            text, max(number.start() - 25, 0), number.start()
        ):
            yield IdNumber(number.span(), _passes_luhn(number[0]))


def _adds_up(code: str) -> bool:
    *values, check = (int(one) if one.isdigit() else ord(one) - ord("A") for one in code)
    return (sum(_IN_ODD_PLACES[one] for one in values[::2]) + sum(values[1::2])) % 26 == check


def _birth(code: re.Match[str]) -> str:
    year, day = (code[part].translate(_FOR_DIGITS) for part in ("year", "day"))
    return f"{year}-{_MONTHS.find(code['month']) + 1:02}-{int(day) % _ADDED_FOR_WOMEN:02}"


def _passes_luhn(number: str) -> bool:
    digits = list(map(int, number))
    return (sum(digits[::2]) + sum(sum(divmod(2 * one, 10)) for one in digits[1::2])) % 10 == 0
