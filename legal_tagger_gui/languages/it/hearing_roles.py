"""The words by which Italian records name people and their roles."""

from legal_tagger_gui.languages.minutes import Roles
from legal_tagger_gui.languages.transcript import NAME_WORD

_CLAIMANTS = "attor[ei]|attrice|ricorrent[ei]|appellant[ei]|opponente|parte civile|persona offesa"
_RESPONDENTS = (
    "convenut[oaie]|resistent[ei]|controricorrent[ei]|intimat[oaie]|appellat[oaie]|imputat[oaie]"
    "|controparte"
)
_THIRD = "terz[oa] chiamat[oa]|intervenut[oa]"
_PROSECUTOR = r"pubblico ministero|p\.? ?m\b\.?|procuratore generale"
_COUNSEL = r"difesa|difensore|avvocat[oa]|avv\b\.?"
_JUDGES = (
    "presidente(?: titolare)?|giudice(?: a latere| istruttore| onorario| relatore)?"
    r"|(?:rel\. )?consigliere(?: relatore| estensore)?|redattore"
)
_CLERKS = "cancelliere|ausiliario|assistente giudiziario"

STATUS = f"{_CLAIMANTS}|{_RESPONDENTS}|{_THIRD}"
OFFICE = f"(?i:{_JUDGES}|{_CLERKS})"
ARTICLE = r"(?i:(?:il|la) |l['’])?"
# Giudice, P.M., Difesa dell'imputato, Teste
ROLE = (
    rf"(?i:(?:(?:difesa|difensore) (?:di |del |della |dell['’])?)?(?:{STATUS})|{_PROSECUTOR}"
    rf"|{_JUDGES}|{_CLERKS}|{_COUNSEL}|testimone|teste|perito|consulente(?: tecnico)?"
    r"|c\.?t\.?u\.?|interprete)(?!\w)"
)
ROLES = Roles(
    capacities={
        "judge": _JUDGES,
        "clerk": _CLERKS,
        "witness": "test[ei]",
        "counsel": f"{_COUNSEL}|{_PROSECUTOR}",
        "party": STATUS,
    },
    sides={
        "third party": _THIRD,
        "claimant": f"{_CLAIMANTS}|{_PROSECUTOR}",
        "respondent": f"{_RESPONDENTS}|difesa$",
    },
)

TITLE = r"(?:(?i:(?:dott|dr|sig)\.(?:ssa|ra)?|avv\.(?:to)?|avvocat[oa]|prof\.) ?)?+"
# Words that begin the next line of a heading, and are in capitals as names are.
_NO_NAME = r"(?i:il|la|presidente|consigliere|giudice|relatore|fatti|rilevato|depositat[oa])\b"
WORD = rf"(?!{_NO_NAME}){NAME_WORD}"
NAME = rf"{WORD}(?: (?:d[aei] |della )?{NAME_WORD}(?<!Presidente)(?<!Consigliere)){{0,3}}"
