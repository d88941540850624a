"""An Italian or European law, as found in a text."""

from dataclasses import dataclass, field

from legal_tagger_gui.languages.it.numbers import Number, in_words


@dataclass(frozen=True, slots=True)
class Law:
    start: int
    end: int
    key: str
    title: str
    number: Number = field(default_factory=Number)
    kind: str = ""  # the short form of its type
    presumed: bool = False  # the name has meant several laws in turn


def national_law(kind: str, short: str, number: Number, start: int, end: int) -> Law | None:
    if number.serial and number.year:
        key, title = f"{number.year};{number.serial}", f"n. {number.serial}/{number.year}"
    elif number.date:
        key, title = number.date, in_words(number.date)
    else:
        return None
    return Law(start, end, f"urn:nir:{kind}:{key}", f"{short} {title}", number, short)
