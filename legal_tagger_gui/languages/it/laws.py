"""Find the laws that a plain Italian text names, by type and number or by name."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.european import union_act
from legal_tagger_gui.languages.it.law import Law, national_law
from legal_tagger_gui.languages.it.named_laws import named_laws
from legal_tagger_gui.languages.it.numbers import DATE, SIGN, Number, numbers_in
from legal_tagger_gui.languages.it.places import region_in, region_name, region_of_body
from legal_tagger_gui.languages.it.text import one_of, pattern
from legal_tagger_gui.languages.wording import joined

# The type in urn:nir, its short form, and its plain spellings. OCR reads "l." as "I." or "1.".
_TYPES = (
    (
        "stato:decreto.legislativo",
        "D.Lgs.",
        r"d l (?:gs|g? vo|gv|g)|d i gs|d (?:leg|legisl)|decret[oi] (?:legislativ[oi]|lgs|leg)",
    ),
    ("stato:regio.decreto.legge", "R.D.L.", r"r d l|regio decreto -? legge"),
    ("capo.provvisorio.stato:decreto.legge", "D.L.C.P.S.", r"d l c p s"),
    ("stato:decreto.legge", "D.L.", r"d l|d\si|decret[oi] -? legge"),
    (
        "presidente.consiglio.ministri:decreto",
        "D.P.C.M.",
        r"d p c m|decreto del presidente del consiglio(?: dei ministri)?",
    ),
    ("presidente.repubblica:decreto", "D.P.R.", r"d p r|decreto del presidente della repubblica"),
    ("stato:regio.decreto", "R.D.", r"r d|regio decreto"),
    (
        "ministero:decreto",
        "D.M.",
        r"d m|decreto (?:(?:inter)?ministeriale|(?:del )?minist\w++|mef)",
    ),
    ("regione:legge", "L.R.", r"l r|l(?:egg[ei])? (?:della )?reg(?:ion(?:e|al[ei]))?"),
    ("stato:legge.costituzionale", "L. cost.", r"l(?:egge)? cost(?:ituzionale)?"),
    (
        "stato:legge",
        "L.",
        r"legg[ei]|(?<!sez\s)(?<!,\s)l|(?<=,\s)l(?! \d++ ,)"
        r"|(?<=lla\s|t\s\d\s)[i1](?= n \d++ (?:/|del \d{4}))",
    ),
)
_UNION_TYPES = (
    ("R", "Regolamento", r"regolament[oi]|reg"),
    ("L", "Direttiva", r"direttiv[ae]|dir"),
    ("F", "Decisione quadro", r"decisione quadro"),
    ("D", "Decisione", r"decision[ei]|dec"),
    ("H", "Raccomandazione", r"raccomandazione"),
)
_TYPE = one_of((spellings for *_, spellings in _TYPES + _UNION_TYPES), initials="dilr1")
_UNION = r"(?:ue|ce|cee|eu|euratom|gai|pesc)\b"
_NOT_A_NAME = (
    r"(?:art|comm[ai]\b|lett|convert|legge|decreto|(?:n|che|con|a|al|in|da|dal|il|per|ha)\b)"
)
_NAME_WORDS = rf"(?P<words>(?:(?!{_NOT_A_NAME})[a-z]++ |[()-] ){{0,8}}?)"
_NUMBER = rf"(?:{SIGN} )?\d{{1,5}}+\b"
_NUMBER_AND_DATE = pattern(
    rf" {_NAME_WORDS}(?:, )?(?P<numbers>"
    rf"(?:(?:del|dell|in data) )?(?:{DATE}(?: ,? {SIGN} \d++(?: / \d++)?)?|\d{{4}} ,? {SIGN} \d++)"
    rf"|{_NUMBER}(?: / \d{{2,4}}\b(?: del {DATE})?| ,? (?:(?:del|dell|in data) )?{DATE}"
    rf"| (?:del|-) \d{{4}}\b))"
)
_FURTHER_NUMBER = pattern(
    rf" (?:,|e\b) (?P<numbers>{SIGN} \d++ (?:/|del) \d{{4}}\b|\d++ / \d{{4}}\b)"
)
_UNION_NUMBER = pattern(
    rf" {_NAME_WORDS}(?:(?:del )?{DATE} ,? )?(?:{SIGN} )?(?P<first>\d{{1,4}}) (?:/|del)"
    rf" (?P<second>\d{{1,4}})\b(?! / \d)(?: / {_UNION})?"
)
_FURTHER_UNION_NUMBER = pattern(
    rf" (?:,|e\b) (?P<words>)(?:{SIGN} )?(?P<first>\d{{1,4}}) /"
    rf" (?P<second>\d{{1,4}})\b(?: / {_UNION})?"
)
_OF_THE_UNION = pattern(
    rf"\b{_UNION}|europe|comunitari|consiglio\b(?! comunale)|commissione|esecuzione|delegato"
)


def laws_in(text: str, own: Identity) -> list[Law]:
    """In order and apart. The citing document gives the region, and the time that a name is of."""
    laws: list[Law] = []
    found = [
        *_by_number(text, own),
        *named_laws(text, own.date),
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
                or region_of_body(own.court)
            )
            kind, short = (
                joined("regione", region, by=".") + ":legge",
                joined("L.R.", region_name(region), by=" "),
            )
        while match and (numbers := numbers_in(match["numbers"])):
            if law := national_law(kind, short, numbers[0], start, match.end()):
                yield law
            match = _FURTHER_NUMBER.match(text, match.end())
            start = match.start("numbers") if match else 0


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
        match = _FURTHER_UNION_NUMBER.match(text, match.end())
        start = match.start("words") if match else 0
