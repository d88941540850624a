"""Find the laws that a plain Italian text names, by type and number or by name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.european import union_act
from legal_tagger_gui.languages.it.numbers import DATE, SIGN, Number, in_words, numbers_in
from legal_tagger_gui.languages.it.places import region_in, region_name, region_of
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import joined, word_list

# The type in urn:nir, its short form, and its plain spellings. OCR reads "l." as "I." or "1.".
_TYPES = (
    ("stato:decreto.legislativo", "D.Lgs.", r"d (?:l|i) (?:gs|g? vo|gv|g)|d (?:leg|legisl)|decret[oi] (?:legislativ[oi]|lgs|leg)"),
    ("stato:regio.decreto.legge", "R.D.L.", r"r d l|regio decreto -? legge"),
    ("capo.provvisorio.stato:decreto.legge", "D.L.C.P.S.", r"d l c p s"),
    ("stato:decreto.legge", "D.L.", r"d l|d\si|decret[oi] -? legge"),
    ("presidente.consiglio.ministri:decreto", "D.P.C.M.", r"d p c m|decreto del presidente del consiglio(?: dei ministri)?"),
    ("presidente.repubblica:decreto", "D.P.R.", r"d p r|decreto (?:del presidente della repubblica|presidenziale)"),
    ("stato:regio.decreto", "R.D.", r"r d|regio decreto"),
    ("ministero:decreto", "D.M.", r"d m|decreto (?:(?:inter)?ministeriale|(?:del )?minist\w++|mef)"),
    ("regione:legge", "L.R.", r"l r|l(?:egg[ei])? (?:della )?reg(?:ion(?:e|al[ei]))?"),
    ("stato:legge.costituzionale", "L. cost.", r"l(?:egge)? cost(?:ituzionale)?"),
    ("stato:legge", "L.", r"legg[ei]|(?<!sez\s)(?<!,\s)l|(?<=,\s)l(?! \d++ ,)|ll|(?<=lla\s|t\s\d\s)[i1](?= n \d++ (?:/|del \d{4}))"),
)  # fmt: skip
_UNION_TYPES = (
    ("R", "Regolamento", r"regolament[oi]|reg"),
    ("L", "Direttiva", r"direttiv[ae]|dir"),
    ("F", "Decisione quadro", r"decisione quadro"),
    ("D", "Decisione", r"decision[ei]|dec"),
    ("H", "Raccomandazione", r"raccomandazione"),
)
_TYPE = pattern(
    r"\b(?:" + "|".join(f"({spellings})" for *_, spellings in _TYPES + _UNION_TYPES) + r")\b"
)
_UNION = r"(?:ue|ce|cee|eu|euratom|gai|pesc)\b"
_NOT_A_NAME = (
    r"(?:art|comm[ai]\b|lett|convert|legge|decreto|(?:n|che|con|a|al|in|da|dal|il|per|ha)\b)"
)
_NAME_WORDS = rf"(?P<words>(?:(?!{_NOT_A_NAME})[a-z]++ |[()-] ){{0,8}}?)"
_NUMBER = rf"(?:{SIGN} )?\d{{1,5}}+\b"
_NUMBER_AND_DATE = pattern(
    rf" {_NAME_WORDS}(?:, )?(?P<numbers>"
    rf"(?:(?:del|dell|in data) )?(?:{DATE}(?: ,? {SIGN} \d++(?: / \d++)?)?|\d{{4}} ,? {SIGN} \d++)"
    rf"|{_NUMBER}(?: / \d{{2,4}}\b(?: del {DATE})?| ,? (?:(?:del|dell|in data) )?{DATE}| (?:del|-) \d{{4}}\b))"
)
_FURTHER_NUMBER = pattern(
    rf" (?:,|e\b) (?P<numbers>{SIGN} \d++ (?:/|del) \d{{4}}\b|\d++ / \d{{4}}\b)"
)
_UNION_NUMBER = pattern(
    rf" {_NAME_WORDS}(?:(?:del )?{DATE} ,? )?(?:{SIGN} )?(?P<first>\d{{1,4}}) (?:/|del) (?P<second>\d{{1,4}})\b(?! / \d)(?: / {_UNION})?"
)
_FURTHER_UNION_NUMBER = pattern(
    rf" (?:,|e\b) (?P<words>)(?:{SIGN} )?(?P<first>\d{{1,4}}) / (?P<second>\d{{1,4}})\b(?: / {_UNION})?"
)
_OF_THE_UNION = pattern(
    rf"\b{_UNION}|europe|comunitari|consiglio\b(?! comunale)|commissione|esecuzione|delegato"
)

# The law that sets each year's budget is passed at the end of the year before.
_BUDGET = pattern(
    r"\b(?:legge (?:di )?(?:bilancio|stabilita)|(?:legge )?finanziaria) (?:per )?(?:il|l anno|del)? (\d{4})\b"
)
_BUDGET_LAWS = dict(enumerate((
    450, 449, 488, 388, 448, 289, 350, 311, 266, 296, 244, 203, 191, 220,
    183, 228, 147, 190, 208, 232, 205, 145, 160, 178, 234, 197, 213, 207, 199,
), 1998))  # fmt: skip
# Each code of public contracts, with the day on which the next took its place.
CONTRACT_CODES = {
    "urn:nir:stato:decreto.legislativo:2006;163": "2016-04-19",
    "urn:nir:stato:decreto.legislativo:2016;50": "2023-07-01",
    "urn:nir:stato:decreto.legislativo:2023;36": "",
}

_EC_TREATY = pattern(
    r"\b(?:art\w*+|(?<=\sce\s)e) \d{1,3}(?: , n \d ,?)? \b(ce)\b(?! (?:l[aeio]|ne?)\b)"
)
_WORD = re.compile(r"\S+")
_IDLE_WORDS = frozenset(
    [
        "di",
        "del",
        "dell",
        "della",
        "delle",
        "dei",
        "degli",
        "d",
        "al",
        "e",
        "sul",
        "sull",
        "sulla",
        "sulle",
        "sui",
        "sugli",
        "in",
        "per",
        "la",
        "che",
    ]
)
_SHORT_WORDS = {
    "codice": "cod", "procedura": "proc", "processo": "proc", "civile": "civ", "penale": "pen",
    "amministrativo": "amm", "disposizioni": "disp", "attuazione": "att", "preliminari": "prel",
    "testo": "t", "unico": "u", "legge": "l", "fallimentare": "fall",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Law:
    start: int
    end: int
    key: str
    title: str
    number: Number = Number()
    kind: str = ""  # the short form of its type
    presumed: bool = False  # the name has meant several laws in turn


def laws_in(text: str, own: Identity) -> list[Law]:
    """In order and apart. The citing document gives the region, and the time that a name is of."""
    laws: list[Law] = []
    found = [
        *_by_number(text, own),
        *_budgets(text),
        *_treaty_articles(text),
        *_by_name(text, own.date),
    ]
    for law in sorted(found, key=lambda law: (law.start, -law.end)):
        if not laws or law.start >= laws[-1].end:
            laws.append(law)
    return laws


def type_named(text: str) -> str:
    """The short form of the type in "del citato decreto legislativo"."""
    named = [match for match in _TYPE.finditer(text) if len(match[0]) > 1]
    return (_TYPES + _UNION_TYPES)[(named[-1].lastindex or 1) - 1][1] if named else ""


def _by_number(text: str, own: Identity) -> Iterator[Law]:
    for named in _TYPE.finditer(text):
        place = (named.lastindex or 1) - 1
        if place >= len(_TYPES):
            yield from _of_the_union(text, named, *_UNION_TYPES[place - len(_TYPES)][:2])
            continue
        kind, short, _ = _TYPES[place]
        match, start = _NUMBER_AND_DATE.match(text, named.end()), named.start()
        words = match["words"] if match else ""
        if (
            kind == "stato:legge"
            and words
            and (len(named[0]) < 3 or words.count(" ") > 3 or "provinc" in words)
        ):
            continue  # "l'anno 2020, n. 4"
        if kind == "regione:legge" or (kind == "stato:legge" and region_in(words)):
            region = (
                region_in(words)
                or region_in(text[match.end() :][:40] if match else "")
                or _own_region(own)
            )
            kind, short = (
                joined("regione", region, by=".") + ":legge",
                joined("L.R.", region_name(region), by=" "),
            )
        while match and (numbers := numbers_in(match["numbers"])):
            if law := _national(kind, short, numbers[0], start, match.end()):
                yield law
            match, start = _FURTHER_NUMBER.match(text, match.end()), match.end()


def _national(kind: str, short: str, number: Number, start: int, end: int) -> Law | None:
    if number.serial and number.year:
        key, title = f"{number.year};{number.serial}", f"n. {number.serial}/{number.year}"
    elif number.date:
        key, title = number.date, in_words(number.date)
    else:
        return None
    return Law(start, end, f"urn:nir:{kind}:{key}", f"{short} {title}", number, short)


def _of_the_union(text: str, named: re.Match[str], letter: str, short: str) -> Iterator[Law]:
    match, start = _UNION_NUMBER.match(text, named.end()), named.start()
    if not match:
        return
    # A municipality numbers its regulations too, and a court its decisions.
    if (
        letter != "L"
        and not _OF_THE_UNION.search(text, start, match.end() + 30)
        and (letter != "R" or match["words"])
    ):
        return
    while match and (act := union_act(letter, match["first"], match["second"])):
        key, year, serial = act
        title = f"{short} {match['first']}/{match['second']}"
        yield Law(start, match.end(), key, title, Number(serial, year), short)
        match, start = _FURTHER_UNION_NUMBER.match(text, match.end()), match.end()


def _own_region(own: Identity) -> str:
    return region_in(plain(own.court)) or region_of(own.court.removeprefix("Comune di "))


def _budgets(text: str) -> Iterator[Law]:
    for match in _BUDGET.finditer(text):
        if serial := _BUDGET_LAWS.get(int(match[1])):
            number = Number(str(serial), str(int(match[1]) - 1))
            if law := _national("stato:legge", "L.", number, *match.span()):
                yield law


def _treaty_articles(text: str) -> Iterator[Law]:
    """The Court of Justice wrote "art. 87 CE" for the EC Treaty."""
    for match in _EC_TREATY.finditer(text):
        yield Law(*match.span(1), *_codes()[0]["trattatoce"])


def _by_name(text: str, today: str) -> Iterator[Law]:
    codes, beginnings, initials = _codes()
    words = list(_WORD.finditer(text))
    for first, word in enumerate(words):
        if _SHORT_WORDS.get(word[0], word[0]) not in beginnings:
            continue
        spelling = ""
        for last in words[first : first + 16]:
            # The E of TUEL and the D of c.d.s. are no idle words.
            if spelling and last[0] in _IDLE_WORDS and spelling + last[0] not in initials:
                continue
            spelling += _SHORT_WORDS.get(last[0], last[0])
            if spelling not in beginnings:
                break
            if spelling in codes:
                law = Law(word.start(), last.end(), *codes[spelling])
                yield _contract_code(law, today) if law.key in CONTRACT_CODES else law


def _contract_code(law: Law, today: str) -> Law:
    key = next((key for key, until in CONTRACT_CODES.items() if "" < today < until), law.key)
    return replace(law, key=key, presumed=True)


@cache
def _codes() -> tuple[dict[str, tuple[str, str]], set[str], set[str]]:
    """The key and title for each spelling; how spellings begin; how those of initials do."""
    codes, initials = {}, []
    for names, key in word_list("it-codes").items():
        key = key if not key or key.startswith(("CELEX", "echr")) else f"urn:nir:{key}"
        for name in names.split("|"):
            words = plain(name).split()
            if name.isupper() or all(len(word) == 1 for word in words):
                initials.append(spelling := "".join(words))
            else:
                spelling = "".join(
                    _SHORT_WORDS.get(word, word) for word in words if word not in _IDLE_WORDS
                )
            codes[spelling] = key, names.partition("|")[0]
    return codes, _beginnings(codes), _beginnings(initials)


def _beginnings(words: Iterable[str]) -> set[str]:
    return {word[:length] for word in words for length in range(1, len(word) + 1)}
