"""Read the APPEARANCES block of a transcript: counsel, their clients, and who else is present."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.en.hearing_headings import LINE_START
from legal_tagger_gui.languages.en.hearing_roles import FULL_NAME, HONORIFIC, LETTERS, NAME
from legal_tagger_gui.languages.en.parties import counsel_for
from legal_tagger_gui.languages.transcript import one_line, placed

_BLOCK = re.compile(
    r"(?i:A ?P ?P ?E ?A ?R ?A ?N ?C ?E ?S)\b:?(?P<counsel>.*?)"
    r"(?:(?i:ALSO PRESENT):?(?P<others>.*?))?"
    r"(?:C ?O ?N ?T ?E ?N ?T ?S|I ?N ?D ?E ?X|P ?R ?O ?C ?E ?E ?D|(?i:Court Reporter)|\Z)",
    re.S,
)
_FIRM = r"[^\n,]{0,60}?(?:\b(?:LLP|LLC|PLLC|P\.?C\.?|(?i:LAW|OFFICES?|DEPARTMENT))\b|&)"
_ENTRY = re.compile(
    # on behalf of the Petitioner.    Attorneys for Defendant    For the Plaintiff:
    rf"(?:(?i:on\s+behalf\s+of|(?:attorneys?|counsel)\s+for(?!\s+the\s+\w+\s+district))"
    r"|(?<=;)\s+for|(?m:^)[ \t\d]*(?:For|FOR))\s+"
    r"(?P<client>[^\n:]{1,120}(?:(?<![.\r])\n(?:[a-z][^\n]{0,90}|[^\n]{1,90}(?<=[a-z0-9]\.)$)){0,3})"
    rf"(?P<colon>:)?|(?P<state>United States Attorney)\b(?!s)"
    rf"|(?:{LINE_START}|(?<=:) {{1,40}})(?:(?P<firm>{_FIRM})|(?P<by>(?i:BY): *)?"
    rf"(?P<name>(?:{HONORIFIC} )?{FULL_NAME}(?: {NAME}){{0,3}}?)"
    rf"(?P<letters>,? ?{LETTERS})?(?=,|[ \t\r]*$))",
    re.M,
)
_TWO_WORDS = re.compile(r"(?<!\S)(?:\w\. )?[^\s.]{2,} (?:\w\. ){0,2}[^\s.]{2,}")
_OWN_CLIENT = re.compile(r"\s{1,80}(?:Attorney|Counsel) for")
_ATTENDEE = re.compile(rf"{LINE_START}(?P<name>{FULL_NAME}), (?P<role>[^,\r\n]{{3,50}})")


def appearances(opening: str) -> Iterator[Speaker]:
    block = _BLOCK.search(opening)
    if not block:
        return
    yield from _counsel(opening, *block.span("counsel"))
    for other in _ATTENDEE.finditer(opening, *block.span("others")) if block["others"] else ():
        attendee = Speaker("", one_line(other["role"]))
        yield placed(attendee, opening, other.span("name"), other.span("role"))


def _counsel(text: str, start: int, end: int) -> Iterator[Speaker]:
    """The client follows a name, unless it heads a list (For the Plaintiff:) or a firm's BY:."""
    waiting: list[tuple[int, int]] = []
    client, is_heading, list_end = "", False, -1
    for entry in _ENTRY.finditer(text, start, end):
        if entry["client"] or entry["state"]:
            client = one_line(entry["client"] or "the United States")
            is_heading = bool(entry["colon"]) and not waiting
            yield from (placed(counsel_for(client), text, name) for name in waiting)
            waiting = []
        elif entry["firm"]:
            client = client if is_heading else ""
        elif _is_lawyer(entry):
            follows = list_end > 0 and not text[list_end : entry.start()].strip()
            in_list = entry["by"] or (follows and not _OWN_CLIENT.match(text, entry.end()))
            list_end = entry.end() if in_list else -1
            if client and (is_heading or in_list):
                yield from (placed(counsel_for(client), text, name) for name in _names(entry))
            else:
                waiting += _names(entry)
    yield from (placed(counsel_for(""), text, name) for name in waiting)


def _names(entry: re.Match[str]) -> list[tuple[int, int]]:
    """Reflowed text runs a list together: ANA R. LINDQVIST JOHN OKAFOR."""
    names = [name.span() for name in _TWO_WORDS.finditer(entry.string, *entry.span("name"))]
    return (
        names if len(names) > 1 and not re.match(HONORIFIC, entry["name"]) else [entry.span("name")]
    )


def _is_lawyer(entry: re.Match[str]) -> bool:
    """Addresses and job titles look like names too, but only names are in capitals or titled."""
    name = entry["name"]
    in_capitals = sum(map(str.islower, name)) < 3
    return bool(in_capitals or entry["by"] or entry["letters"] or re.match(HONORIFIC, name))
