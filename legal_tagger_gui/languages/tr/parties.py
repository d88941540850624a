"""The judges, parties and counsel that a Turkish decision or duruşma tutanağı names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.minutes import OPENING, Roles, as_one_list
from legal_tagger_gui.languages.transcript import UPPER, placed

_CLAIMANTS = "davacı|müşteki|şik[aâ]yetçi|mağdur|katılan|başvurucu|alacaklı"
_RESPONDENTS = "davalı|sanık|şüpheli|borçlu|hükümlü|suça sürüklenen çocuk"
_THIRD = "müdahil|ihbar olunan"
_COUNSEL = "vekil(?:ler)?i|müdafi(?:ler)?i?"
_PROSECUTOR = r"(?:cumhuriyet |c\. ?)savcısı|savcı|iddia makamı"
_JUDGES = "(?:tetkik )?h[aâ]kimi?|(?:mahkeme )?başkan(?:vekili|ı)?|üye(?:ler)?"
_CLERKS = "(?:zabıt )?k[aâ]ti(?:p|bi)|raportör"
_PARTY = f"(?:dahili |fer[’']?i )?(?:{_CLAIMANTS}|{_RESPONDENTS}|{_THIRD})(?:l[ae]r)?"

# Davalı, Davacı Vekili, SANIK MÜDAFİİ, Davacı Tanığı, Hâkim
ROLE = (
    rf"(?i:{_PARTY}(?: (?:{_COUNSEL}|as[iı]l|tanığı))?|{_PROSECUTOR}|{_JUDGES}|{_CLERKS}"
    rf"|{_COUNSEL}|tanık|bilirkişi|tercüman|mübaşir)"
)
ROLES = Roles(
    capacities={
        "judge": _JUDGES,
        "clerk": _CLERKS,
        "witness": "tanı[kğ]",
        "counsel": rf"{_COUNSEL}|{_PROSECUTOR}|av\b|avukat",
        "party": _PARTY,
    },
    sides={
        "third party": _THIRD,
        "claimant": f"{_CLAIMANTS}|{_PROSECUTOR}",
        "respondent": f"{_RESPONDENTS}|müdafi",
    },
)
TITLE = r"(?:(?i:av\.|avukat|dr\.) ?)"
# The words with which a clerk says that somebody speaks. In capitals they look like a name.
SPEAKS = (
    r"(?i:söz (?:alarak|aldı|verildi)|soruldu|huzura alındı|yeminli|usulen"
    r"|(?:beyan|savunmas|ifades|mütalaas|cevab)[ıi]nda)"
)
_WORD = (  # without a case ending, which follows an apostrophe
    rf"(?!{SPEAKS}|{ROLE}(?: y\.)?[ \t]*:|[IV]+\. |Av\.)"
    rf"[{UPPER}](?:\.|[^\W\d_]{{0,24}}+(?:-[^\W\d_]{{1,24}}+)?)"
)
NAME = rf"{_WORD}(?: {_WORD}){{0,3}}"

# TEMYİZ EDEN (DAVACI) : …    Üyeler : …
_FIELD = re.compile(
    rf"(?<![^\s(])(?=[^\Wa-zçğıöşü])(?P<role>{ROLE})(?: y\.)?\)?[ \t]*:[ \t]*(?:1[-.)] ?)?"
)
# Only the capitals of a surname show where a name ends in "Ayşe DEMİR Ali Can KAYA".
_PERSON = re.compile(
    rf"(?:, | - | )?{TITLE}?(?P<name>(?:(?=.[a-zçğıöşü]){_WORD} ){{1,3}}"
    rf"(?=.[^\Wa-zçğıöşü]){_WORD}(?!\w)"
    rf"|{_WORD}(?: {_WORD}){{1,3}}(?!\w))"
)
_PARTY_NAME = re.compile(
    rf"(?P<name>{_WORD}(?:(?:\.? (?:ve )?|(?<=\.)){_WORD}){{1,11}}\.?)"
    rf"(?=[ \t\r]*(?:$|[,(\d-]|{ROLE}[ \t]*:|[IV]+\. ))",
    re.M,
)
_LIST_GOES_ON = re.compile(rf"[ \t\r]*(?:$|[,(\d-]|{ROLE}[ \t]*:|[{UPPER}])", re.M)
# Davacı vekili Av. Ayşe Demir geldi.    Davalı Ali Kaya gelmedi.
_ROLL_CALL = re.compile(
    rf"\b(?P<role>{ROLE}) {TITLE}?(?P<name>{_WORD}(?: {_WORD}){{1,3}})(?:[’']\w{{1,4}})?"
    r" (?:duruşmaya )?(?:geldi|hazır|(?P<absent>gelmedi|katılmadı))"
)


def find_parties(text: str) -> list[Speaker]:
    opening = text[:OPENING]
    return as_one_list([*_in_fields(opening), *_in_roll_call(opening)])


def _in_fields(opening: str) -> Iterator[Speaker]:
    for field in _FIELD.finditer(opening):
        who = ROLES.described(field["role"])
        if who.capacity == "party":
            name = _PARTY_NAME.match(opening, field.end())
            # A party whose name is withheld is still the client of the counsel below.
            yield placed(who, opening, name.span("name"), field.span("role")) if name else who
            continue
        name = _PERSON.match(opening, field.end())
        while name and _LIST_GOES_ON.match(opening, name.end()):
            yield placed(who, opening, name.span("name"), field.span("role"))
            is_plural = re.search("(?i)ler", field["role"])
            name = _PERSON.match(opening, name.end()) if is_plural else None


def _in_roll_call(opening: str) -> Iterator[Speaker]:
    for call in _ROLL_CALL.finditer(opening):
        who = replace(ROLES.described(call["role"]), absent=bool(call["absent"]))
        yield placed(who, opening, call.span("name"), call.span("role"))
