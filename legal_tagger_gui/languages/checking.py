"""What a language reads for the checks. Judging it is the same in every language."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

type Place = tuple[int, int]


class WrittenDate(NamedTuple):
    place: Place
    exists: bool


class Amount(NamedTuple):
    """A number that is written twice."""

    place: Place
    in_words: Decimal
    in_figures: Decimal


class IdNumber(NamedTuple):
    place: Place
    adds_up: bool  # its check character is right
    birth: str = ""  # the date of birth that it encodes, as YYYY-MM-DD or YY-MM-DD


class TitledStatute(NamedTuple):
    """A statute that is cited by both number and title."""

    place: Place
    listed: bool
    belongs_to: str = ""  # the number that the list gives the title, if it is not the one cited


@dataclass(frozen=True, slots=True)
class ShortForms:
    # "Okafor, cited above". With no group "name", as in "the same Act", any earlier one will do.
    short: re.Pattern[str]
    # A mark of a full citation, such as " v. ", and how many characters from it the name stands.
    full: re.Pattern[str]
    reach: int = 0


@dataclass(frozen=True, slots=True)
class CheckRules:
    dates: Callable[[str], Iterable[WrittenDate]]
    amounts: Callable[[str], Iterable[Amount]]
    # In the words of a REF, a year before which the decision cannot have been given.
    case_year: re.Pattern[str]
    short_forms: tuple[ShortForms, ...]
    # Both have a group "name". A signature's may hold several names that share a line.
    seat: re.Pattern[str]
    signature: re.Pattern[str]
    # What a clerk writes after the label of somebody who is not there.
    absence: re.Pattern[str] | None = None
    id_numbers: Callable[[str], Iterable[IdNumber]] | None = None
    # Its one group that takes part is a date of birth.
    birth: re.Pattern[str] | None = None
    statutes: Callable[[str], Iterable[TitledStatute]] | None = None
