"""Read the parts of a law that are cited: "artt. 51, comma 2, e 54", "lettera b) del comma 2"."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from legal_tagger_gui.languages.it.forms import LATIN
from legal_tagger_gui.languages.it.text import pattern
from legal_tagger_gui.languages.wording import joined

# From the outermost level to the innermost: the name in a urn, the short form, the plain spellings.
_LEVELS = (
    ("all", "allegato", "allegat[oi]"),
    ("cons", "considerando", "considerando"),
    ("art", "art.", "artt?|artic(?:ol[oi])?"),
    ("com", "comma", "comm[ai]|com|co|c"),
    ("par", "par.", "paragraf[oi]|parr?"),
    ("let", "lett.", "letter[ae]|lett?"),
    ("num", "n.", "nn?"),
    ("punto", "punto", "punt[oi]"),
    ("periodo", "periodo", "periodo"),
)
ANNEX, ARTICLE, COMMA, LETTER, SENTENCE = 0, 2, 3, 5, 8
_PLURALS = frozenset(
    {"allegati", "artt", "articoli", "commi", "paragrafi", "lettere", "nn", "punti"}
)
_ORDINALS = ("prim", "second", "terz", "quart", "quint", "sest", "settim", "ottav", "non", "decim")
_ROMAN = {"i": 1, "v": 5, "x": 10}
_ANNEX = pattern("[a-z]|[ivx]+")
_LONGEST_RANGE = 30
INSERTED = rf"(?:{LATIN}|nonies|[a-z]{{2,9}}decies|vicies)\b"
ORDINAL = rf"(?:(?:{'|'.join(_ORDINALS)})[oa]\b|\d\d? °|[ivx]{{1,4}}\b °?)"
_TOKEN = pattern(
    rf"\b(?:(?:{ORDINAL}|ultim[oa]) (?:parte|alinea|capoverso)|(?:capo|titolo) \w++"
    rf"|(?P<ordinals>{ORDINAL}(?: (?:,|e\b) {ORDINAL}){{0,5}}) "
    r"(?:comm[ai]|co|(?P<sentence>periodo))\b(?! \d)"
    rf"|(?P<value>\d{{1,5}}+(?: -? {INSERTED})?|(?:{'|'.join(_ORDINALS)})[oa]\b)(?! /)"
    rf"|(?P<word>[a-z]++)(?: -? (?P<inserted>{INSERTED}))?(?P<bracket> \))?)|(?P<dash>-)"
)
LEVEL_WORD = rf"(?:{'|'.join(spellings for *_, spellings in _LEVELS)})\b"
_ONE_ORDINAL = pattern(rf"\b{ORDINAL}")
_LEVEL = pattern("|".join(f"({spellings})" for *_, spellings in _LEVELS))

type Provision = dict[int, str]  # the value at each level


@dataclass(frozen=True, slots=True)
class _Part:
    level: int | None  # None for a further item of a list
    value: str
    plural: bool = False


def provisions_in(text: str) -> list[Provision]:
    """One for each item of every list in a plain text."""
    parts = list(_parts(text))
    provisions: list[Provision] = []
    plurals: list[int] = []
    last = ARTICLE
    for place, part in enumerate(parts):
        level = part.level
        if level is None:
            following = parts[place + 1].level if place + 1 < len(parts) else None
            level = max((one for one in plurals if one <= last), default=last)
            if following is not None and ARTICLE < following <= level and part.value[0].isdigit():
                level = ARTICLE  # "comma 2 e 7, comma 1"
        else:
            plurals = [one for one in plurals if one < level] + [level] * part.plural
        _add(provisions, level, part.value)
        last = level
    return provisions


def fragment(provision: Provision) -> str:
    """As a urn:nir has it: art183-com7."""
    return "-".join(
        _LEVELS[level][0] + value.replace("-", "") for level, value in sorted(provision.items())
    )


def pinpoint(provisions: list[Provision]) -> str:
    """As a lawyer has it: art. 183, comma 7; art. 184."""
    return "; ".join(
        ", ".join(
            f"{_LEVELS[level][1]} {value}{')' * (level == LETTER)}"
            for level, value in sorted(one.items())
        )
        for one in provisions
    )


def _add(provisions: list[Provision], level: int, value: str) -> None:
    last = provisions[-1] if provisions else None
    if last is None or level in last:
        outer = {one: held for one, held in (last or {}).items() if one < level}
        provisions.append(outer | {level: value})
    elif level < min(last):  # "commi 1 e 2 dell'art. 5" names the outer level last
        for provision in provisions:
            if level < min(provision):
                provision[level] = value
    else:
        last[level] = value


def _parts(text: str) -> Iterator[_Part]:
    level: int | None = None  # named, and waiting for its value
    plural = is_range = False
    current, previous = None, ""
    for token in _TOKEN.finditer(text):
        word, value = token["word"] or "", ""
        if token["ordinals"]:
            values = map(_figure, _ONE_ORDINAL.findall(token["ordinals"]))
            yield from (_Part(SENTENCE if token["sentence"] else COMMA, one) for one in values)
            level, current = None, COMMA
        elif token["value"]:
            if token["value"][0].isdigit() or current == COMMA:  # "comma terzo"
                value = _figure(token["value"])
        elif len(word) in (1, 2) and LETTER in (level, token["bracket"] and current):
            value = joined(word, token["inserted"] or "", by="-")
        elif level == ANNEX and _ANNEX.fullmatch(word):
            value = _figure(word) if word[0] in _ROMAN else word
        elif named := _LEVEL.fullmatch(word):
            level = current = (named.lastindex or 1) - 1
            plural = word in _PLURALS
        elif word in ("a", "al") or token["dash"]:
            is_range = True
            continue
        if value:
            if is_range and level is None and previous.isdigit() and value.isdigit():
                between = range(int(previous) + 1, int(value))[:_LONGEST_RANGE]
                yield from (_Part(None, str(number)) for number in between)
            yield _Part(level, value, plural)
            level, previous = None, value
        is_range = False


def _figure(value: str) -> str:
    """Give "3" from "terzo", "3 °" or "iii", and "6-bis" from "6 bis"."""
    value = value.strip(" °")
    if value[0].isdigit():
        return "-".join(value.replace("-", " ").split())
    if value[:-1] in _ORDINALS:
        return str(_ORDINALS.index(value[:-1]) + 1)
    worths = [*(_ROMAN[letter] for letter in value), 0]
    return str(sum(-one if one < after else one for one, after in pairwise(worths)))
