"""The European courts and instruments, which have one key whatever the citing language."""

from collections.abc import Sequence

from legal_tagger_gui.languages.citation import Citation
from legal_tagger_gui.languages.grammar import full_year

STRASBOURG = "echr"  # the forum
CONVENTION = "echr:convention"
_LUXEMBOURG = {"c": "CJ", "t": "TJ", "f": "FJ"}


def application_keys(numbers: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"echr:{number.lstrip('0')}" for number in numbers)


def hudoc_url(application: str) -> str:
    return f"https://hudoc.echr.coe.int/eng#%7B%22appno%22:%5B%22{application}%22%5D%7D"


def eur_lex_url(key: str, language: str) -> str:
    return f"https://eur-lex.europa.eu/legal-content/{language}/TXT/?uri={key}"


def luxembourg_case(court: str, serial: str, year: str, language: str) -> Citation:
    """C-123/20 is CELEX:62020CJ0123."""
    key = f"CELEX:6{full_year(year)}{_LUXEMBOURG[court.lower()]}{int(serial):04}"
    number = f"{court.upper()}-{int(serial)}/{year[-2:]}"
    return Citation(key, {"number": number, "url": eur_lex_url(key, language)}, (key,))


def union_act(letter: str, first: str, second: str) -> tuple[str, str, str] | None:
    """The CELEX key, year and number of a directive (L), regulation (R) or decision (D).

    Regulations put the number first until 2015; all else, and they since, put the year first.
    """
    number_first = letter == "R" and not (len(first) == 4 and 2015 <= int(first) <= 2034)
    number_first |= letter == "R" and len(second) == 2 and int(second) >= 58  # 2015/92
    readings = [(second, first), (first, second)][:: 1 if number_first else -1]
    year, number = next((pair for pair in readings if _is_year(pair[0])), ("", ""))
    if not year:
        return None
    return f"CELEX:3{full_year(year)}{letter}{int(number):04}", full_year(year), str(int(number))


def _is_year(digits: str) -> bool:
    return len(digits) in (2, 4) and 1952 <= int(full_year(digits)) <= 2034
