"""The judges, parties and counsel that an Italian decision or verbale d'udienza names.

Most Italian documents are administrative acts, so the patterns are compiled only at first use.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.it.hearing_roles import (
    ARTICLE,
    NAME,
    OFFICE,
    ROLE,
    ROLES,
    STATUS,
    TITLE,
    WORD,
)
from legal_tagger_gui.languages.minutes import OPENING, as_one_list
from legal_tagger_gui.languages.transcript import placed

_COURT_PAPER = re.compile(r"(?i:\b(?:tribunale|corte (?:d|cost|sup)|udienza|sul ricorso))|R\.G\.")
_ACT = re.compile(r"DETERMINA|DELIBERA|Responsabile del|RESPONSABILE DEL")
_WRAPPED_NAME = (
    rf"(?P<name>{WORD}(?:(?: {{1,2}}|(?<=[A-Z]{{2}})\n(?=[A-Z]+ ?[(,;a-z])){WORD}){{1,3}})"
)
_ABSENT = r"(?P<absent>[ ,(–-]+(?:liber[oa],? )?(?:assente|contumace|non (?:presente|compars)))?"
_IS_LAST_LINE = r"(?=.*\s*(?:\d.*\s*)?\Z)"  # but for a page number
_LISTINGS = (
    # Imputato: Mario Rossi, assente    Il Presidente: ROSSI    Il Presidente⏎Anna Bianchi
    rf"^[ \t]*{ARTICLE}(?P<role>{ROLE})(?::[ \t]*|(?<=[eE])\r?\n{_IS_LAST_LINE}){TITLE}"
    rf"(?=\S+ [A-Zd]|[A-Z]{{3}})(?P<name>{NAME})(?=[ \t\r]*(?:$|[,(;–-]|\.[ \t\r]*$)){_ABSENT}",
    # Dott. Anna Bianchi - Presidente
    rf"^[ \t]*{TITLE}(?=\S+ [A-Zd])(?P<name>{NAME})[ \t–-]+(?P<role>{OFFICE})[ \t\r–-]*$",
    # davanti al giudice dott.ssa Anna Bianchi    dal Consigliere MARIO ROSSI
    rf"\b(?:al|dal|del|dalla)\s(?P<role>{OFFICE}),?\s{TITLE}{_WRAPPED_NAME}",
)
_PARTY_NAME = (  # Agenzia delle Entrate, Alfa & Beta s.r.l.
    rf"{WORD}(?:(?:\.? (?:& |dell[ae] |di )?|(?<=\.)){WORD}){{0,7}}"
    r"(?:(?<=\.\w)\.| [sS]\.[\w.]{3,6})?"
)
# proposto da: ALFA SRL    contro⏎MARIO ROSSI    per l'attore Mario Rossi
_LITIGANT = (
    r"(?m)(?:(?P<first>(?:propost|promoss)[oa] da:?|^[ \t]*(?:TRA|tra)\r?$)"
    r"|^[ \t]*(?i:contro):?\r?$"
    rf"|\b[Pp]er (?:il |la |l['’]|parte )(?P<role>{STATUS})\b)\s*(?P<name>{_PARTY_NAME})?"
)
_MARKED = rf"(?im)^[ \t–-]*(?P<role>{STATUS})[ \t\r–-]*$"  # - ricorrente -
_LAWYER = (  # but not one who only lends an address
    r"(?<!studio\sdell['’])"
    rf"\b(?P<role>(?i:avvocat[oi]|avv\.(?:t[oi])?))\s{_WRAPPED_NAME}"
)
_BLOCK = 700  # characters in which a party's counsel and status are named
_MARGIN = 600  # characters of the heading, and of the signatures


def find_parties(text: str) -> list[Speaker]:
    """Nobody for an administrative act, whose Presidente is no judge."""
    if not _COURT_PAPER.search(text, 0, _MARGIN) or _ACT.search(text, 0, _MARGIN):
        return []
    return as_one_list([*_listed(text), *_litigants(text[:OPENING])])


def _listed(text: str) -> Iterator[Speaker]:
    parts = [(0, OPENING), (max(OPENING, len(text) - _MARGIN), len(text))]
    patterns = [re.compile(pattern, re.M) for pattern in _LISTINGS]
    found = [match for part in parts for one in patterns for match in one.finditer(text, *part)]
    for match in sorted(found, key=lambda match: match.start()):
        who = replace(ROLES.described(match["role"]), absent=bool(match.groupdict().get("absent")))
        yield placed(who, text, match.span("name"), match.span("role"))


def _litigants(opening: str) -> Iterator[Speaker]:
    """Each party, followed by its counsel."""
    blocks = list(re.finditer(_LITIGANT, opening))
    limits = [*(block.start() for block in blocks[1:]), len(opening)]
    for block, limit in zip(blocks, limits, strict=False):
        start, end = block.end(), min(limit, block.end() + _BLOCK)
        if block["role"]:
            end = start + len(opening[start:end].partition("\n")[0])
        marked = block if block["role"] else re.compile(_MARKED).search(opening, start, end)
        unmarked = "Ricorrente" if block["first"] else "Controparte"
        party = ROLES.described(marked["role"] if marked else unmarked)
        status = marked.span("role") if marked else None
        yield placed(party, opening, block.span("name"), status) if block["name"] else party
        for lawyer in re.compile(_LAWYER).finditer(opening, start, end):
            counsel = ROLES.described("Avvocato")
            yield placed(counsel, opening, lawyer.span("name"), lawyer.span("role"))
