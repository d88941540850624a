"""The parties in the caption of an English decision or transcript."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.en.hearing_roles import STATUS, side_of
from legal_tagger_gui.languages.transcript import one_line, placed

type Span = tuple[int, int]

# A status closes the names above it: alone on its line, after a comma, or in brackets.
_CLOSING = re.compile(
    rf"(?:^[ \t]*\(?|(?<=[\w.]), ?|(?<=[\w.)]) \(|(?<=[\w.])\t+)(?=[A-Z0-9])"
    rf"(?P<status>(?:(?:First|Second|Third|Fourth|\d\w\w) )?{STATUS})"
    r"(?=\)|[,.]? v\.|[,.]?[ \t\r:)]*$|\. [A-Z])",
    re.M,
)
_VERSUS = re.compile(r"[-–—, ]{0,4}(?:v|vs|against)\b\.?[-–— ]{0,3}")
# The column of brackets or colons that borders an American caption.
_BORDER = re.compile(r"(?:^|(?<= ))[):](?=[ \r]|$)", re.M)
# What else stands among the names, or above the first of them.
_NO_PARTY = re.compile(
    r"[\W_x]*\Z|\W*(?i:and|between|opinion|judgment"
    r"|(?:the queen|the king|r) on the application of)\W*\Z"
    r"|.*(?:\bNos?\. ?\d|\b(?:19|20)\d\d\b|\d-\d|\d (?:Cr|Civ)\.)|D\.C\. No"
    r"|(?i:(?:in the )?(?:united states|supreme|high|district|for the|\w+ district of)\b.*"
    r"(?:court|circuit|district|states))|(?i:\w+ (?:district of|division\b))"
)
_PIECE = re.compile(r"[^\s)](?:[^\n]*[^\s,])?")
_ONE_PARTY = re.compile(r"(?:\(\d{1,2}\) ?|and )?(?P<name>[^\W_](?:[^;]*[^\s;,])?)")
_SHORT_TITLE = re.compile(
    r"^[ \t]*(?!See )(?P<european>CASE OF )?(?P<claimant>[A-Z][^\n]{1,90}?) v\.? "
    r"(?P<respondent>[A-Z][^\n\[(]{1,90}?)(?: \(No \d\))?(?: \[\d{4}\].{1,20}?)?[ \t\r]*$",
    re.M,
)
_STATE = re.compile(
    r"^[ \t]*((?:UNITED STATES|(?:THE )?(?:STATE|PEOPLE)) OF [A-Z ]+?),?\s+-?v", re.M
)
_MOST_LINES = 12
_LONGEST_NAME = 200


def litigants(opening: str) -> list[Speaker]:
    opening = _BORDER.sub(" ", opening)
    parties: dict[str, Speaker] = {}
    start = 0
    for closing in _CLOSING.finditer(opening):
        status = one_line(closing["status"])
        party = Speaker("", status, capacity="party", side=side_of(status))
        # "Appellant" and "Respondent" head the columns of counsel too, after the caption is over.
        if parties and not _is_opposed(opening[start : closing.start()]):
            break
        if not parties and party.side == "respondent":
            parties = {one.name: one for one in _prosecution(opening, closing.start())}
        for name in filter(_is_short, _names(opening, start, closing.start())):
            found = placed(party, opening, name, closing.span("status"))
            parties.setdefault(found.name, found)
        start = closing.end()
    return list(parties.values()) or list(_in_short_title(opening))


def _prosecution(opening: str, end: int) -> Iterator[Speaker]:
    """A criminal caption gives the State no status."""
    if state := _STATE.search(opening, 0, end):
        yield placed(Speaker("", "Prosecution", (), "party", "claimant"), opening, state.span(1))


def _is_short(name: Span) -> bool:
    return name[1] - name[0] <= _LONGEST_NAME


def _is_opposed(between: str) -> bool:
    """Whether "v." or "and" opens the words between one status and the next."""
    return bool(re.search(r"(?:\A|\n)\W{0,60}(?:v|vs|against|and)\b", between[:200], re.I))


def _names(text: str, start: int, end: int) -> Iterator[Span]:
    """An English caption has a party a line. An American one wraps, and uses semicolons."""
    lines: list[Span] = []
    for line in reversed(list(_PIECE.finditer(text, start, end))[-_MOST_LINES:]):
        versus = _VERSUS.match(line[0])
        name_start = line.start() + (versus.end() if versus else 0)
        is_name = not _NO_PARTY.match(text[name_start : line.end()])
        if is_name:
            lines.append((name_start, line.end()))
        if versus or (lines and not is_name):
            break
    lines.reverse()
    if lines and not re.search(r"(?im)^[ \t]*between\b", text[:end]):
        lines = [(lines[0][0], lines[-1][1])]
    for line_start, line_end in lines:
        if not re.match(r"\(\D", text[line_start : line_start + 2]):  # (in Administration)
            for party in _ONE_PARTY.finditer(text, line_start, line_end):
                yield party.span("name")


def _in_short_title(opening: str) -> Iterator[Speaker]:
    """OKAFOR v. MARSH LTD, where no status is given."""
    title = _SHORT_TITLE.search(opening, 0, len(opening) // 2 + 600)
    if title and not re.search(r"\b[a-z]{4}", title[0]):
        roles = ("Applicant", "Respondent State") if title["european"] else ("Party", "Party")
        for side, role in zip(("claimant", "respondent"), roles, strict=True):
            party = Speaker("", role, capacity="party", side=side_of(side))
            yield placed(party, opening, title.span(side))
