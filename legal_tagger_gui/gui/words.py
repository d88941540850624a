"""Put the interface into the user's language.

A catalogue is resources/translations/LANGUAGE.json, from each English text to its translation.
"""

import json

from legal_tagger_gui.bundled import RESOURCES

_catalogue: dict[str, str] = {}


def use_language(code: str) -> None:
    path = RESOURCES / "translations" / f"{code}.json"
    _catalogue.clear()
    if path.is_file():
        _catalogue.update(json.loads(path.read_bytes()))


def tr(english: str, /, **values: object) -> str:
    """The translation, with its {fields} filled. A text with no translation stays as it is."""
    text = _catalogue.get(english, english)
    return text.format(**values) if values else text


def tr_count(one: str, many: str, count: int) -> str:
    return tr(one if count == 1 else many, count=count)
