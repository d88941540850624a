"""The lists of names and places, for features and for swapping into examples."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.corpora import read_table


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
            turkish, italian = lists_of(data, Language.TR), lists_of(data, Language.IT)
            return Lists(
                turkish.given_names + italian.given_names[::4],
                10 * turkish.surnames + italian.surnames[::16],
                turkish.towns,
                [],
            )


def _turkish_title(name: str) -> str:
    return name[0] + name[1:].replace("I", "ı").replace("İ", "i").lower()
