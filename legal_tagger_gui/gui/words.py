"""Put the interface into the user's language.

A catalogue is resources/translations/LANGUAGE.json, from each English text to its translation.
The window's own texts have named fields, which `tr` fills. The layers below it know English only,
and hand over finished messages: `translated` recognises those by the entries with numbered fields.
"""

import json
import re

from legal_tagger_gui.bundled import RESOURCES

_NUMBERED_FIELD = re.compile(r"\{\d\}")
_LONGEST_MESSAGE = 600  # none of ours is longer, and matching a longer one could be slow

_catalogue: dict[str, str] = {}
_messages: list[tuple[re.Pattern[str], str]] = []


def use_language(code: str) -> None:
    path = RESOURCES / "translations" / f"{code}.json"
    _catalogue.clear()
    if path.is_file():
        _catalogue.update(json.loads(path.read_bytes()))
    # The longest first, so that "p. {0}, line {1}" is tried before "p. {0}".
    templates = sorted(filter(_NUMBERED_FIELD.search, _catalogue), key=len, reverse=True)
    _messages[:] = [(_pattern(english), _catalogue[english]) for english in templates]


def tr(english: str, /, **values: object) -> str:
    """The translation, with its {fields} filled. A text with no translation stays as it is."""
    text = _catalogue.get(english, english)
    return text.format(**values) if values else text


def tr_count(one: str, many: str, count: int) -> str:
    return tr(one if count == 1 else many, count=count)


def translated(message: str) -> str:
    """A finished English message, such as "it has more than 5,000 pages; split it into parts".

    What fills its fields may be a message in turn, or a list of them. The rest stays as it is.
    """
    if message in _catalogue or len(message) > _LONGEST_MESSAGE:
        return tr(message)
    for pattern, translation in _messages:
        if match := pattern.fullmatch(message):
            return translation.format(*map(_translated_field, match.groups()))
    return message


def _translated_field(field: str) -> str:
    whole = translated(field)
    return whole if whole != field else "; ".join(map(translated, field.split("; ")))


def _pattern(template: str) -> re.Pattern[str]:
    """A field that opens a message holds no semicolon, or "{0} comments" would match a list."""
    opening = "(?!.*;)" if template.startswith("{") and ";" not in template else ""
    return re.compile(opening + "(.+?)".join(map(re.escape, _NUMBERED_FIELD.split(template))))
