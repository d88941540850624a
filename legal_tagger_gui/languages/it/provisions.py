"""Read the parts of a law that are cited: "artt. 51, comma 2, e 54", "lettera b) del comma 2"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from legal_tagger_gui.languages.it.forms import LATIN
from legal_tagger_gui.languages.it.text import pattern

# From the outermost level to the innermost: the name in a urn, the short form, the plain spellings.
_LEVELS = (
    ("all", "allegato", "allegat[oi]"),
    ("cons", "considerando", "considerando"),
    ("art", "art.", "artt?|artic(?:ol[oi])?"),
    ("com", "comma", "comm[ai]|com|co|c"),
    ("par", "par.", "paragraf[oi]|parr?"),
    ("let", "lett.", "letter[ae]|lett?"),
    ("num", "n.", "nn?|num|numer[oi]"),
    ("punto", "punto", "punt[oi]"),
)
ARTICLE, LETTER = 2, 5
_PLURALS = frozenset(
    {"allegati", "artt", "articoli", "commi", "paragrafi", "lettere", "nn", "numeri", "punti"}
)
_ORDINALS = ("prim", "second", "terz", "quart", "quint", "sest", "settim", "ottav", "non", "decim")
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}
_LONGEST_RANGE = 30
_LATIN = rf"(?:{LATIN}|nonies|[a-z]{{2,9}}decies|vicies)\b"
_ORDINAL = rf"(?:(?:{'|'.join(_ORDINALS)})[oa]\b|\d\d? °|[ivx]{{1,4}}\b °?)"
_TOKEN = pattern(
    rf"\b(?:(?:{_ORDINAL}|ultim[oa]) (?:periodo|parte|alinea|capoverso)|(?:periodo|capo|titolo) \w++"
    rf"|(?P<ordinals>{_ORDINAL}(?: (?:,|e\b) {_ORDINAL}){{0,5}}) (?:comm[ai]|co)\b(?! \d)"  # terzo comma
    rf"|(?P<value>\d{{1,5}}+(?: -? {_LATIN})?|(?:{'|'.join(_ORDINALS)})[oa]\b)(?! /)"
    rf"|(?P<word>[a-z]++)(?P<bracket> \))?)|(?P<dash>-)"
)
_ONE_ORDINAL = pattern(rf"\b{_ORDINAL}")
_LEVEL = pattern("|".join(f"({spellings})" for *_, spellings in _LEVELS))

# The words of which a run of provisions is made.
_LEVEL_WORD = rf"(?:{'|'.join(spellings for *_, spellings in _LEVELS)})\b"
_VALUE = rf"(?:\d{{1,4}}+\b(?! [/.])(?: °)?|{_LATIN}|{_ORDINAL}|[a-z]\b(?: \))?|seg(?:g|uenti)\b|ss\b|periodo)"
_LINK = r"(?:[,()-]|(?:ed?|da|al?|de[il]|dell[aeo]?|degli|di|vigente|citat[oa]|nonche|ultimo)\b)"
_RUN = pattern(
    rf"\b(?=(?:art|comm[ai]\b|allegat|considerando|lett|paragraf|punt[oi]\b)|{_ORDINAL} comma)"
    rf"(?:(?:{_LEVEL_WORD}|{_VALUE}|{_LINK}) ){{2,80}}+"
)
_FURTHER_ARTICLE = pattern(
    rf" ,? (?:e\b|,) (?P<run>\d{{1,4}}+\b (?:(?:{_LEVEL_WORD}|{_VALUE}|{_LINK}) ){{0,30}}+)"
)
_LAST_LINKS = pattern(rf"(?:\s(?:[,(-]|{_LEVEL_WORD}(?<!\bc)|(?!\))(?![ae]\s\)){_LINK})){{1,8}} $")
_NEXT_ARTICLE = pattern(r"\b(?:e|nonche) (?:del\w*+|degli|al\w*+)? art")
_FOLLOWS = pattern(r" [,(-]? $")

Provision = dict[int, str]  # the value at each level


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


def runs_in(text: str) -> list[str]:
    """The stretches of a plain text that consist of provisions."""
    return _RUN.findall(text)


def extents_around(text: str, laws: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The span of each law together with the provisions before it and after it."""
    extents = [list(law) for law in laws]
    for place in range(len(laws) + 1 if laws else 0):
        previous = extents[place - 1] if place else None
        following = extents[place] if place < len(laws) else None
        start, end = previous[1] if previous else 0, following[0] if following else len(text)
        has_articles = previous is not None and previous[0] < laws[place - 1][0]
        for first, last in _runs(text, start, end, has_articles):
            follows = previous is not None and bool(_FOLLOWS.fullmatch(text, start, first))
            if following and last == end:
                # "codice civile, art. 2697, e dell'art. 360 c.p.c." has a share for each.
                parting = (
                    _NEXT_ARTICLE.search(text, first, last)
                    if follows and not has_articles
                    else None
                )
                following[0], last = (
                    (parting.end() - 3, parting.start()) if parting else (first, first)
                )
            if previous and follows and last > first:
                links = _LAST_LINKS.search(text[first:last].rstrip())
                previous[1] = first + (links.start() if links else len(text[first:last].rstrip()))
    return [(start, end) for start, end in extents]


def _runs(text: str, start: int, end: int, has_articles: bool) -> Iterator[tuple[int, int]]:
    further = (
        _FURTHER_ARTICLE.fullmatch(text, start, end) if has_articles and end < len(text) else None
    )
    if further:  # "artt. 2697 c.c. e 115 c.p.c."
        yield further.span("run")
    else:
        yield from (run.span() for run in _RUN.finditer(text, start, end))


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
            yield from (_Part(ARTICLE + 1, one) for one in values)
            level, current = None, ARTICLE + 1
        elif token["value"]:
            value = _figure(token["value"]) if token["value"][0].isdigit() or current == 3 else ""
        elif word and (
            len(word) <= 2 and (level == LETTER or (current == LETTER and token["bracket"]))
        ):
            value = word
        elif level == 0 and (len(word) == 1 or set(word) <= set(_ROMAN)) and word:
            value = _figure(word) if set(word) <= set("ivx") else word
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
    """ "3" from "terzo", "3 °" or "iii", and "6-bis" from "6 bis"."""
    value = value.strip(" °")
    if value[0].isdigit():
        return "-".join(value.replace("-", " ").split())
    if value[:-1] in _ORDINALS:
        return str(_ORDINALS.index(value[:-1]) + 1)
    worths = [_ROMAN[letter] for letter in value]
    return str(
        sum(
            -one if one < after else one
            for one, after in zip(worths, [*worths[1:], 0], strict=True)
        )
    )
