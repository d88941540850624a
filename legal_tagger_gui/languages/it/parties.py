"""The judges, parties and counsel that an Italian decision or verbale d'udienza names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.minutes import OPENING, Roles, as_one_list
from legal_tagger_gui.languages.transcript import NAME_WORD, placed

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
    "|(?:rel\\. )?consigliere(?: relatore| estensore)?|redattore"
)
_CLERKS = "cancelliere|ausiliario|assistente giudiziario"
_STATUS = f"{_CLAIMANTS}|{_RESPONDENTS}|{_THIRD}"

ARTICLE = r"(?i:(?:il|la) |l['’])?"
# Giudice, P.M., Difesa dell'imputato, Teste
ROLE = (
    rf"(?i:(?:difesa|difensore)(?: (?:di |del |della |dell['’])?(?:{_STATUS}))?|{_PROSECUTOR}"
    rf"|{_JUDGES}|{_CLERKS}|{_STATUS}|{_COUNSEL}|testimone|teste|perito|consulente(?: tecnico)?"
    r"|c\.?t\.?u\.?|interprete)(?!\w)"
)
ROLES = Roles(
    capacities={
        "judge": _JUDGES,
        "clerk": _CLERKS,
        "witness": "test[ei]",
        "counsel": f"{_COUNSEL}|{_PROSECUTOR}",
        "party": _STATUS,
    },
    sides={
        "third party": _THIRD,
        "claimant": f"{_CLAIMANTS}|{_PROSECUTOR}",
        "respondent": f"{_RESPONDENTS}|difesa$",
    },
)
TITLE = r"(?i:(?:dott|dr|sig)\.(?:ssa|ra)?|avv\.(?:to)?|avvocat[oa]|prof\.) ?"
_WORD = rf"(?!{TITLE}|{ROLE}|(?:Il|La|IL|FATTI|RILEVATO|Depositat[oa])\b){NAME_WORD}"
NAME = rf"{_WORD}(?: (?:d[aei] |della )?{_WORD}){{0,3}}"
_WRAPPED_NAME = rf"{_WORD}(?:(?: {{1,2}}|(?<=[A-Z]{{2}})\n(?=[A-Z]+ ?[(,;a-z])){_WORD}){{1,3}}"

_COURT_PAPER = re.compile(r"(?i:\b(?:tribunale|corte (?:d|cost|sup)|udienza|sul ricorso))|R\.G\.")
_NAME_ENDS = r"(?=[ \t\r]*(?:$|[,(;–-]|\.[ \t\r]*$))"
_OFFICER = tuple(
    re.compile(pattern, re.M)
    for pattern in (
        # Imputato: Mario Rossi, assente    Il Presidente⏎Anna Bianchi
        rf"^[ \t]*{ARTICLE}(?P<role>{ROLE})(?::[ \t]*|(?<=[eE])\r?\n(?=.*\s*(?:\d.*\s*)?\Z))"
        rf"(?:{TITLE})?(?P<name>(?:{_WORD} |(?=[A-Z]{{3}})){NAME}){_NAME_ENDS}"
        r"(?P<absent>[ ,(–-]+(?:liber[oa],? )?(?:assente|contumace|non (?:presente|compars)))?",
        # Dott. Anna Bianchi - Presidente
        rf"^[ \t]*(?:{TITLE})?(?P<name>{_WORD} {NAME})[ \t–-]+(?P<role>(?i:{_JUDGES}|{_CLERKS}))[ \t\r–-]*$",
        # davanti al giudice dott.ssa Anna Bianchi    dal Consigliere MARIO ROSSI
        rf"\b(?:al|dal|del|dalla)\s(?P<role>(?i:{_JUDGES}|{_CLERKS})),?\s(?:{TITLE})?(?P<name>{_WRAPPED_NAME})",
    )
)
# proposto da: ALFA SRL, …    contro⏎MARIO ROSSI    per l'attore Mario Rossi
_LITIGANT = re.compile(
    r"(?:(?P<first>(?:propost|promoss)[oa] da:?|^[ \t]*(?:TRA|tra)$)|^[ \t]*(?P<second>(?i:contro):?$)"
    rf"|\b[Pp]er (?:il |la |l['’]|parte )(?P<role>{_STATUS})\b)\s*"
    rf"(?P<name>{_WORD}(?:(?:\.? (?:& |dell[ae] |di )?|(?<=\.)){_WORD}){{0,7}}(?:(?<=\.\w)\.| [sS]\.[\w.]{{3,6}})?)?",
    re.M,
)
_MARKED = re.compile(rf"^[ \t–-]*(?P<role>{_STATUS})[ \t\r–-]*$", re.I | re.M)
_LAWYER = re.compile(
    r"(?<!studio dell['’])(?<!studio\ndell['’])"
    rf"\b(?P<role>(?i:avvocat[oi]|avv\.(?:t[oi])?))\s(?P<name>{_WRAPPED_NAME})"
)
_UNMARKED = ("Controparte", "Ricorrente")
_BLOCK = 700  # characters in which a party's counsel and status are named
_CLOSING = 600


def find_parties(text: str) -> list[Speaker]:
    """Nobody for an administrative act, whose Presidente is no judge."""
    if not _COURT_PAPER.search(text, 0, _CLOSING):
        return []
    parts = [(0, OPENING), (max(OPENING, len(text) - _CLOSING), len(text))]
    officers = [
        one for part in parts for pattern in _OFFICER for one in pattern.finditer(text, *part)
    ]
    officers.sort(key=lambda match: match.start())
    return as_one_list(
        [*(_officer(text, match) for match in officers), *_litigants(text[:OPENING])]
    )


def _officer(text: str, match: re.Match[str]) -> Speaker:
    who = replace(ROLES.described(match["role"]), absent=bool(match.groupdict().get("absent")))
    return placed(who, text, match.span("name"), match.span("role"))


def _litigants(opening: str) -> Iterator[Speaker]:
    """Each party, followed by its counsel."""
    blocks = list(_LITIGANT.finditer(opening))
    limits = [*(block.start() for block in blocks[1:]), len(opening)]
    for block, limit in zip(blocks, limits, strict=False):
        end = min(limit, block.end() + _BLOCK)
        marked = block if block["role"] else _MARKED.search(opening, block.end(), end)
        if block["role"]:
            end = block.end() + len(opening[block.end() : end].partition("\n")[0])
        party = ROLES.described(marked["role"] if marked else _UNMARKED[bool(block["first"])])
        status = marked.span("role") if marked else None
        yield placed(party, opening, block.span("name"), status) if block["name"] else party
        for lawyer in _LAWYER.finditer(opening, block.end(), end):
            counsel = ROLES.described(lawyer["role"])
            counsel = replace(counsel, role="Avvocato", capacity="counsel")
            yield placed(counsel, opening, lawyer.span("name"), lawyer.span("role"))
