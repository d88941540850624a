"""The words that an export adds, in the language that LEGAL_TAGGER_LANGUAGE names, else English.

What the window says too, such as a label's name, comes from the window's catalogue.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.document.labels import Language

LANGUAGE_VARIABLE = "LEGAL_TAGGER_LANGUAGE"
_TRANSLATED = [language for language in Language if language != Language.EN]
_OWN = RESOURCES / "translations" / "exports"
_PLACE = re.compile(r"(p\.|PDF page|para\.|note) (.+?)(?:, line (.+))?")


def worded(english: str, *values: object) -> str:
    """The translation, with its numbered fields filled."""
    code = os.environ.get(LANGUAGE_VARIABLE, "")
    text = _catalogue(code).get(english, english) if code in _TRANSLATED else english
    return text.format(*values) if values else text


def worded_place(place: str) -> str:
    """A pinpoint, or a list such as "p. 3, line 5, 9"."""
    match = _PLACE.fullmatch(place)
    if not match:
        return place
    unit, numbers, lines = match.groups()
    whole = worded(unit + " {0}", numbers)
    return worded("{0}, line {1}", whole, lines) if lines else whole


def in_every_language(english: str) -> list[str]:
    """To know a phrase again, whoever exported it."""
    return [english, *(_load(_OWN / f"{language}.json")[english] for language in _TRANSLATED)]


@cache
def _catalogue(code: str) -> dict[str, str]:
    return _load(_OWN.parent / f"{code}.json") | _load(_OWN / f"{code}.json")


@cache
def _load(path: Path) -> dict[str, str]:
    return dict(json.loads(path.read_bytes()))
