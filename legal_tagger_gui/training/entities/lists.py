"""The lists of names and places, for features and for swapping into examples."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.corpora import read_table

_LOCALES = (
    *3 * ("en_US", "en_GB"), "en_IE", "en_NZ", "en_IN", "es_MX",
    "de_DE", "fr_FR", "nl_NL", "cs_CZ", "hr_HR", "hu_HU", "sv_SE",
)  # fmt: skip


class Lists(NamedTuple):
    given_names: list[str]
    surnames: list[str]
    towns: list[str]
    villages: list[str]


@cache
def lists_of(data: Path, language: Language) -> Lists:
    folder = data / language

    def column(table: str, name: str = "name") -> list[str]:
        return [row[name] for row in read_table(folder / table)]

    def places(small: str) -> tuple[list[str], list[str]]:
        rows = read_table(folder / "places/places.tsv")
        return (
            [row["name"] for row in rows if small not in row["kind"]],
            [row["name"] for row in rows if small in row["kind"]],
        )

    match language:
        case Language.TR:
            common = [_turkish_title(name) for name in column("names-common/given.tsv")]
            # Everyday names count thrice, against the many old ones of the second list.
            given = 3 * common + column("names-faker/given.tsv")
            return Lists(given, column("names-faker/surnames.tsv"), *places("village"))
        case Language.IT:
            given = [name.title() for name in column("names/given_names.tsv")]
            return Lists(given, column("names/surnames.tsv"), column("comuni/comuni.tsv"), [])
        case Language.ZH:
            by_frequency = column("surnames/surnames.tsv", "surname")
            surnames = 10 * by_frequency[:100] + by_frequency
            return Lists(column("names-faker/given.tsv"), surnames, *places("township"))
        case Language.EN:  # judgments in English name people of every country
            return _world_lists(lists_of(data, Language.TR), lists_of(data, Language.IT))


def _world_lists(turkish: Lists, italian: Lists) -> Lists:
    def provider(name: str) -> Any:
        return import_module(f"faker.providers.{name}").Provider

    people = [provider(f"person.{locale}") for locale in _LOCALES]
    states, counties = provider("address.en_US"), provider("address.en_GB").counties
    cities = [place[2] for place in provider("geo").land_coords]
    return Lists(
        turkish.given_names[::4] + [name for each in people for name in sorted(each.first_names)],
        turkish.surnames
        + italian.surnames[::32]
        + [name for each in people for name in sorted(each.last_names)],
        [*5 * states.states, *2 * states.countries, *counties, *cities, *turkish.towns[::2]],
        [],
    )


def _turkish_title(name: str) -> str:
    return name[0] + name[1:].replace("I", "ı").replace("İ", "i").lower()
