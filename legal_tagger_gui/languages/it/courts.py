"""Recognise an Italian court in plain text, and give its decisions their ECLI."""

import re
from dataclasses import dataclass

from legal_tagger_gui.languages.it.numbers import Number
from legal_tagger_gui.languages.it.places import (
    REGION_CODES,
    municipality_in,
    region_in,
    region_name,
    region_of,
)
from legal_tagger_gui.languages.it.text import one_of, pattern
from legal_tagger_gui.languages.wording import joined, squeezed

_TAX = r"(?:c g t|corte (?:di )?giust\w*+ trib\w*+)"
_TAX_COMMISSION = r"comm\w*+ trib\w*+"
# The kind, its short form, and its plain spellings.
_KINDS = (
    ("cost", "Corte cost.", r"(?:corte|c) cost(?:ituzionale)?|consulta"),
    ("cgt2", "CGT di secondo grado", rf"{_TAX} (?:di )?(?:secondo|ii|2|reg\w*+)"),
    ("cgt1", "CGT di primo grado", rf"{_TAX}(?: (?:di )?(?:primo|i|1)\b)?"),
    ("cgt2", "CTR", rf"c t r|{_TAX_COMMISSION} reg\w*+"),
    ("cgt1", "CTP", rf"c t p|{_TAX_COMMISSION} prov\w*+"),
    ("ctc", "CTC", rf"c t c|{_TAX_COMMISSION} centr\w*+"),
    (
        "conti",
        "Corte conti",
        r"(?:corte|c) (?:dei )?conti|sez\w*+ (?:(?:reg\w*+|centrale) )?(?:(?:di|del)"
        r" )?(?:contr(?:ollo)?|giur\w*+|app)|sez\w*+ (?:delle )?aut(?:onomie)?|sezioni riunite",
    ),
    (
        "cds",
        "Cons. Stato",
        r"cons(?:iglio)? (?:di )?st(?:ato)?|c d s|ad(?:unanza)? pl(?:en(?:aria)?)?",
    ),
    ("cga", "CGARS", r"c g a(?: r s)?|consiglio di giustizia amministrativa"),
    ("tar", "TAR", r"t a r|t r g a|tribunale (?:amministrativo|regionale di giustizia)"),
    (
        "cass",
        "Cass.",
        r"corte (?:suprema )?di cassazione|(?<!per\s)cass(?:azione)?|suprema corte|s\su|ss uu"
        r"|sez(?:ioni)? u(?:n|nite)?",
    ),
    ("assise-appello", "Corte d'assise d'appello", r"corte di? assise di? appello"),
    ("assise", "Corte d'assise", r"corte di? assise"),
    ("appello", "Corte d'appello", r"(?:corte|c) (?:di? )?app(?:ello)?|app"),
    ("sorveglianza", "Tribunale di sorveglianza", r"trib(?:unale)? (?:di )?sorv\w*+"),
    ("tribunale", "Tribunale", r"trib(?:unale)?(?! (?:ue|dell unione))"),
    ("pace", "Giudice di pace", r"giudice di pace|g d p"),
)
COURT = one_of((spellings for *_, spellings in _KINDS), initials="acgst")
_NATIONAL = frozenset({"cost", "ctc", "cds", "cga", "cass", "conti"})
_TAX_SECTION = pattern(r"sez\w*+ $")

# A region with several seats: the first is meant where none is named. Each has its ECLI code.
_SEATS = {
    "abruzzo": {"L'Aquila": "AQ", "Pescara": "PE"},
    "calabria": {"Catanzaro": "CZ", "Reggio di Calabria": "RC"},
    "campania": {"Napoli": "NA", "Salerno": "SA"},
    "emilia.romagna": {"Bologna": "BO", "Parma": "PR"},
    "lazio": {"Roma": "LAZ", "Latina": "LT"},
    "lombardia": {"Milano": "MI", "Brescia": "BS"},
    "puglia": {"Bari": "BA", "Lecce": "LE"},
    "sicilia": {"Palermo": "PA", "Catania": "CT"},
    "trentino.alto.adige": {"Trento": "TN", "Bolzano": "BZ"},
}
_CRIMINAL = pattern(r"\bpen(?:ale|ali)?\b|\brv [12]\d{5}\b")  # civil headnotes are numbered higher
_CIVIL = pattern(r"\b(?:civ|civil[ei]|lav|lavoro|trib|tributaria)\b|\brv [3-9]\d{5}\b")
_APPEAL_SECTION = pattern(r"\b(?:(i|1|prima)|(ii|2|seconda)|(iii|3|terza))\b")
_PROCEDURE = pattern(r"/ \d{4} /(?: src\w++ /)? ([a-z]{3,5})\b")  # n. 18/2016/PAR
_FORMS_OF_DECISION = (
    ("sentenza breve", "SENB"),
    (r"\bord", "OCAU"),
    ("parere", "PDEF"),
    (r"\bdecreto", "DCAU"),
)


@dataclass(frozen=True, slots=True)
class Court:
    kind: str
    name: str
    seat: str = ""  # or the branch, or the section: whatever counts its decisions apart

    @property
    def forum(self) -> str:
        return joined(self.kind, squeezed(self.seat), by=" ")

    @property
    def is_known(self) -> bool:
        """Unlike "il Tribunale"."""
        return bool(self.seat) or self.kind in _NATIONAL


def court_in(text: str) -> Court | None:
    """The first court that a plain text names."""
    matches = (
        one
        for one in COURT.finditer(text)
        if not (one[0] == "trib" and _TAX_SECTION.search(text[: one.start()][-12:]))
    )
    if not (match := next(matches, None)):
        return None
    kind, name, _ = _KINDS[(match.lastindex or 1) - 1]
    rest = text[match.end() :][:120]
    if kind == "cass":
        return cassation(text)
    if kind == "conti":
        code, section = _audit_section(text)
        return Court(kind, joined(name, section and f"sez. {section}"), code)
    if kind in _NATIONAL:
        return Court(kind, name)
    named = re.split(r"\b(?:sent\w*|ord|ordinanza|ha|con|che)\b|\d{3}| n \d|;", rest)[0]
    seat, region = municipality_in(named[:90]), region_in(named)
    if kind == "cgt1" and region and not seat and not re.search("prim|prov| [i1]$", match[0]):
        kind, name = _KINDS[1][:2]
    if kind == "cgt2":
        region = region or region_of(seat)
        return Court(kind, joined(name, region_name(region), by=" "), region)
    if kind == "tar":
        return _administrative(region or region_of(seat), seat)
    return Court(kind, joined(name, seat, by=" di " if " di " not in name else " "), seat)


def cassation(text: str) -> Court:
    if _CRIMINAL.search(text):
        return Court("cass", "Cass. pen.", "pen")
    return Court("cass", "Cass. civ.", "civ") if _CIVIL.search(text) else Court("cass", "Cass.")


def decision_key(court: Court, numbered: Number, text: str) -> str:
    """The ECLI, or our own key for a court that has none. The text tells the form of decision."""
    number = f"{numbered.year}:{numbered.serial}"
    form = next((code for words, code in _FORMS_OF_DECISION if re.search(words, text)), "SENT")
    match court.kind:
        case "cost":
            return f"ECLI:IT:COST:{number}"
        case "cass":
            return f"ECLI:IT:CASS:{number}{(court.seat or 'civ').upper()}"
        case "cds":
            return f"ECLI:IT:CDS:{number}{form}"
        case "cga":
            return f"ECLI:IT:CGARS:{number}{form}"
        case "tar":
            name = "TRGA" if court.seat in ("TN", "BZ") else "TAR"
            return f"ECLI:IT:{name}{court.seat}:{number}{form}"
        case "conti":
            procedure = _PROCEDURE.search(text)
            return joined(
                f"ECLI:IT:CONT:{number}{court.seat}",
                procedure[1].upper() if procedure else "",
                by="-",
            )
    return f"it:{court.forum.replace(' ', '-')}:{number}"


def _administrative(region: str, seat: str) -> Court:
    if not region:
        return Court("tar", "TAR")
    seats = _SEATS.get(region, {"": REGION_CODES[region]})
    seat = seat if seat in seats else next(iter(seats))
    return Court("tar", joined(f"TAR {region_name(region)}", seat), seats[seat])


def _audit_section(text: str) -> tuple[str, str]:
    """The section of the Corte dei conti: its code in an ECLI, and its name."""
    coded = (name for name, code in REGION_CODES.items() if f"src{code.lower()}" in text)
    region = region_in(text) or next(coded, "")
    code, place = REGION_CODES.get(region, ""), region_name(region)
    for seat, own_code in _SEATS["trentino.alto.adige"].items():
        if seat.lower() in text:
            code, place = own_code, seat
    if re.search(r"autonomie|sez ?aut", text):
        return "SEZAUT", "autonomie"
    if re.search(r"riunite|ss rr|/ qm\b", text):
        return ("SSRRCO", "riunite contr.") if "contr" in text else ("SSR", "riunite")
    if code and re.search(r"contr|delib|parere", text):
        return f"SRC{code}", f"contr. {place}"
    if code == "SIC" and re.search(r"\bapp", text):
        return "APPSIC", "app. Sicilia"
    if code:
        return f"SG{code}", f"giur. {place}"
    section = _APPEAL_SECTION.search(re.split(r"\bn\b|\d\d", text)[0])
    number = (section and section.lastindex) or 0
    return (f"APP{number}", f"{'I' * number} app.") if number else ("", "")
