"""Read a number that is written twice, once in brackets, in Turkish, Italian or English."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from legal_tagger_gui.languages.checking import Amount
from legal_tagger_gui.languages.grammar import any_of, grammar
from legal_tagger_gui.languages.wording import squeezed

FIGURES = r"\d{1,3}(?:(?:[.,'’]|[^\S\n])\d{3}(?!\d)){1,5}(?:[.,]\d\d?)?|\d{1,15}(?:[.,]\d\d?)?"
_BRACKETS = re.compile(r"\(([^()]{1,200})\)")
_CURRENCY = r"(?:[$£€₺]|US\$|[A-Z]{2,3}\b|(?i:euros?|t[üÜ]rk liras[ıI]|lir[ae]|dollars|pounds))"
_SIGNED = (
    rf"(?:(?P<sign>{_CURRENCY})\.? )?(?P<figures>{FIGURES})[.=-]{{0,2}} (?P<unit>{_CURRENCY})?"
)
_FIGURES_ALONE = grammar(rf" {_SIGNED}\.? ")
_FIGURES_BEFORE = grammar(rf"(?<![\w/:-])(?<!\d[.,]){_SIGNED}\.? $")
_WORD = re.compile(r"[^\s-]+")
_REACH = 200  # characters


@dataclass(frozen=True)
class NumberWords:
    """All are folded, and read with the spaces taken out, as cheques have them."""

    values: Mapping[str, int]
    currencies: str  # these end the whole part. Each list is comma-separated
    hundredths: str
    idle: str
    periods: str  # what is counted in "thirty (30) days"

    @cached_property
    def _piece(self) -> re.Pattern[str]:
        words = ",".join([*self.values, self.currencies, self.hundredths, self.idle])
        return re.compile(any_of(words) + r"|\d\d(?:100)?$")

    @cached_property
    def period(self) -> re.Pattern[str]:
        return grammar(rf"(?i) (?:\w+\s)?{any_of(self.periods)}")

    def pieces(self, words: str) -> list[str]:
        """Nothing unless all of the words are ours."""
        letters = squeezed(words)
        pieces = self._piece.findall(letters) if self._piece.match(letters) else []
        return pieces if "".join(pieces) == letters else []

    def value_of(self, words: str) -> Decimal | None:
        """It has decimal places only if the words state hundredths."""
        pieces = self.pieces(words)
        parts: list[list[int]] = [[]]
        for piece in pieces:
            if piece in self.values:
                parts[-1].append(self.values[piece])
            elif piece.isdigit() and parts[0]:  # duemila/50
                parts.append([int(piece[:2])])
            elif piece in _listed(self.currencies) and parts[-1]:
                parts.append([])
        match [_total(part) for part in parts if part]:
            case [whole] if pieces[-1] not in _listed(self.hundredths):
                return Decimal(whole)
            case [whole, hundredths] if hundredths < 100:
                return Decimal(f"{whole}.{hundredths:02}")
        return None


def amounts_in(text: str, words: NumberWords) -> Iterator[Amount]:
    for brackets in _BRACKETS.finditer(text):
        opening, end = brackets.span()
        if figures := _FIGURES_ALONE.fullmatch(brackets[1]):
            # Else it is a paragraph, a year or a footnote.
            if not (figures["sign"] or figures["unit"] or words.period.match(text, end)):
                continue
            start = _start_of_words(text, opening, words)
            value = words.value_of(text[start:opening])
        elif (value := words.value_of(brackets[1])) is not None:
            if not (figures := _FIGURES_BEFORE.search(text, max(opening - 50, 0), opening)):
                continue
            start = figures.start()
        else:
            continue
        if value is not None:
            yield Amount((start, end), value, in_figures(figures["figures"]))


def in_figures(figures: str) -> Decimal:
    """Whichever mark is used, only one or two digits follow the decimal one."""
    *groups, last = re.split(r"\D", figures)
    return Decimal("".join(groups) + ("." if groups and len(last) < 3 else "") + last)


def counting(words: str, start: int = 0, step: int = 1) -> dict[str, int]:
    """The values of words in a row. A slash parts the spellings of one."""
    return {
        spelling: start + place * step
        for place, word in enumerate(words.split())
        for spelling in word.split("/")
    }


def _start_of_words(text: str, end: int, words: NumberWords) -> int:
    start = end
    for word in reversed(list(_WORD.finditer(text, max(end - _REACH, 0), end))):
        pieces = words.pieces(word[0])
        if not pieces or (word[0][-1] in ".;:" and start < end):
            break
        if any(piece in words.values for piece in pieces):
            start = word.start()
    return start


def _total(values: list[int]) -> int:
    total = group = 0
    for value in values:
        if value >= 1000:
            total, group = total + (group or 1) * value, 0
        else:
            group = (group or 1) * 100 if value == 100 else group + value
    return total + group


def _listed(words: str) -> list[str]:
    return words.split(", ")
