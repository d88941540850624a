"""The judges, parties and counsel that the first page of an English decision names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.en.hearing_roles import (
    FULL_NAME,
    HONORIFIC,
    JUDICIAL,
    LETTERS,
    NAME,
    STATUS,
    side_of,
)
from legal_tagger_gui.languages.en.parties_caption import litigants
from legal_tagger_gui.languages.transcript import one_line, placed

OPENING = 6000  # characters that hold a caption and the list of counsel

_BENCH = re.compile(
    r"(?:(?:^[ \t]*|\. )(?i:b ?e ?f ?o ?r ?e)(?: ?:|(?=[ \t\r]*\n)|(?= [A-Z]{3}))"
    r"|composed of(?: the following judges)?:|^(?:Judgment of|Coram):)",
    re.M,
)
_OFFICE = (
    r"(?i:(?:(?:chief|senior|circuit|district|deputy|vice|section|grand|chamber|united|states"
    r"|magistrate)[ -]){0,4}(?:judges?|justices?|president|registrar))\b"
)
# The Honourable Mr Justice Okafor    Ana Lindqvist, President    OKAFOR J    Circuit Judges
_SEAT = re.compile(
    rf"(?:[\s,*]|\b(?:and|AND)\b){{0,60}}+(?:(?P<office>{_OFFICE})(?! [A-Z])"
    rf"|(?i:(?:the )?(?:right |rt\.? )?hon(?:ou?rable|\.)? )?"
    rf"(?:(?P<title>{JUDICIAL}) |{HONORIFIC}\s)?(?P<name>{NAME})(?:,? {LETTERS})?"
    r"(?: (?:L|C)?JJ?\b)?(?=[,*]| and\b| AND\b|[ \t\r]*$))",
    re.M,
)
_NO_JUDGE = re.compile(r"(?i:between|judgment|appearances|opinion|representation|date)\b")
_AUTHOR = re.compile(
    rf"(?:(?P<title>(?:CHIEF )?JUSTICE) )?(?P<name>{NAME})(?:, (?:C\. )?J\.,)? delivered the"
)

_LAWYER = rf"(?:{HONORIFIC} {NAME}|{FULL_NAME})"
_AFTER_LAWYER = rf"(?:,? {LETTERS})?(?: \(argued\))?"
_LAWYERS = rf"(?P<names>{_LAWYER}{_AFTER_LAWYER}(?:(?:,? and|,) {_LAWYER}{_AFTER_LAWYER}){{0,9}})"
_CLIENT = rf"(?P<client>(?:the\s+)?(?:(?:\d\w\w|[A-Z][a-z]{{3,6}}|and|to),?\s+){{0,6}}{STATUS})"
_COUNSEL = tuple(
    re.compile(pattern, re.M)
    for pattern in (
        # Ana Lindqvist KC (instructed by Marsh LLP) for the Claimant
        rf"^[ \t]*{_LAWYERS}(?:\s*\([Ii]nstructed|,|\s+argued|\s+appeared|(?= for))"
        rf"(?:[^\n]|(?<![.)])\n(?![A-Z])){{0,250}}?\b(?:for|on\s+behalf\s+of)\s+{_CLIENT}",
        # For the Appellant: Mr A Okafor
        rf"^[ \t]*(?:Counsel for|For) {_CLIENT}:\s*{_LAWYERS}",
        # The applicant was represented by Mr A. Okafor
        rf"(?P<client>applicants?|Government)\b[^\n.]{{0,160}}? represented[^\n.]{{0,30}}? by "
        rf"(?:their Agent, )?(?={HONORIFIC}){_LAWYERS}",
        # A line of its own under "Appellant" and "Respondent", in two columns.
        rf"^(?P<client>)(?P<names>{FULL_NAME}) [KQ]C[ \t\r]*$",
    )
)
# Respondent Marsh Ltd, supporting reversal
_NAMED_CLIENT = re.compile(
    rf"(?:(?:the )?{STATUS} (?=[A-Z]))?(.+?)(?:,? (?:as amic|supporting|in \d)|$)"
)
_OFFICE_OR_FIRM = re.compile(r"\b(?:Attorney|Solicitor|Office|Department|Counsel|LLP|Law)\b")
_ONE_LAWYER = re.compile(_LAWYER)


def find_parties(text: str) -> list[Speaker]:
    opening = text[:OPENING]
    judges = list(bench(opening)) or list(_authors(text))
    return with_clients([*judges, *litigants(opening), *_counsel(opening)])


def bench(opening: str) -> Iterator[Speaker]:
    """The names after "Before". An office that follows them is that of all who have none yet."""
    heading = _BENCH.search(opening)
    waiting: list[tuple[int, int]] = []
    seat = heading and _SEAT.match(opening, heading.end())
    while seat and not _NO_JUDGE.match(seat["name"] or ""):
        if office := seat["office"]:
            yield from (_judge(opening, name, seat.span("office")) for name in waiting)
            waiting = []
            if "registrar" in office.lower() or opening.startswith(".", seat.end()):
                break
        elif seat["title"]:
            yield _judge(opening, seat.span("name"), seat.span("title"))
        else:
            waiting.append(seat.span("name"))
        seat = _SEAT.match(opening, seat.end())
    yield from (_judge(opening, name, None) for name in waiting)


def counsel_for(client: str) -> Speaker:
    client = client if client.endswith((" al.", "Inc.")) else client.rstrip(".,; ")
    named = _NAMED_CLIENT.match(client)
    role, clients = (f"Counsel for {client}", (named[1],)) if named else ("Counsel", ())
    return Speaker("", role, capacity="counsel", side=side_of(client), represents=clients)


def with_clients(people: Sequence[Speaker]) -> list[Speaker]:
    """Name the client where counsel is only said to be "for the Claimant", and there is one."""

    def named(counsel: Speaker) -> Speaker:
        status = "".join(counsel.represents).lower().removeprefix("the ").rstrip("s")
        parties = [one for one in people if one.capacity == "party"]
        names = tuple(one.name for one in parties if status and one.role.lower().startswith(status))
        return replace(counsel, represents=names) if len(names) == 1 else counsel

    return [named(person) for person in people]


def _judge(text: str, name: tuple[int, int], office: tuple[int, int] | None) -> Speaker:
    role = one_line(text[slice(*office)]).removesuffix("s") if office else "Judge"
    judge = Speaker("", role, capacity="clerk" if "registrar" in role.lower() else "judge")
    return placed(judge, text, name, office)


def _authors(text: str) -> Iterator[Speaker]:
    """The Supreme Court names no bench, and its opinion follows a long syllabus."""
    at = text.find(" delivered the opinion", 0, 5 * OPENING)
    if author := _AUTHOR.search(text, max(0, at - 60), at + 30):
        yield _judge(text, author.span("name"), author.span("title") if author["title"] else None)


def _counsel(opening: str) -> Iterator[Speaker]:
    seen = set()
    for entry in (entry for pattern in _COUNSEL for entry in pattern.finditer(opening)):
        counsel = counsel_for(one_line(entry["client"]))
        if entry["client"] == "Government":  # before the European Court, the State is sued
            counsel = replace(counsel, side="respondent")
        for name in _ONE_LAWYER.finditer(opening, *entry.span("names")):
            if name[0] not in seen and not _OFFICE_OR_FIRM.search(name[0]):
                seen.add(name[0])
                yield placed(counsel, opening, name.span())
