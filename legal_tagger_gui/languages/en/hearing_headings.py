"""The headings of an English transcript, which say who examines and who is on the stand."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.en.hearing_roles import HONORIFIC, JUDICIAL, LETTERS, NAME
from legal_tagger_gui.languages.transcript import Cue, Kind, placed

LINE_START = r"(?m:^)[ \t\f]{0,40}+(?:\d{1,2}[ \t]{1,30}+)?"  # with any line number
_LINE_END = r"[ \t\r]*+(?=\n|\Z)"
_STAGE = r"(?i:(?:further|continued|direct|cross|re-?(?:direct|cross)?|voir dire)[- ]?){0,3}"
_CONTINUED = r"(?i: ?\((?:cont|resum)[^)\n]{0,9}\)| continued)?"
_NAMED = rf"(?:{HONORIFIC} ?)?{NAME}"

# BY MR. OKAFOR:    Cross-examined by Ms Lindqvist KC (continued)
_EXAMINER = (
    rf"(?:(?=[A-Z]){_STAGE}(?i:(?:examination|examined|question(?:ed|s))(?:[- ]in[- ]chief)?)"
    rf"{_CONTINUED} (?i:from|by)|BY) (?P<asker>(?i:the (?:court|chair|panel))|{_NAMED})"
    rf"(?:,? [KQ]C)?{_CONTINUED}(?::|\.?{_LINE_END})"
)
# CROSS-EXAMINATION
_NEW_EXAMINER = rf"(?P<stage>(?=[A-Z]{{3}}){_STAGE}EXAMINATION){_CONTINUED}{_LINE_END}"
_OATH = (
    r"(?i:\((?:re-?)?(?:sworn|affirmed|continued|recalled|resumed)[^)\n]{0,40}\)"
    r"|(?:re)?called\s+(?:as\s+a\s+witness|by\s+the)|having\s+been\s|being\s+(?:first\s+)?duly"
    r"|an?\s+witness\s+(?:herein|called)|(?:[a-z'’]{1,12} witness, )?(?:previously |duly )?"
    rf"(?:sworn|affirmed|resumed|recalled)\.?{_LINE_END})"
)
# JANE DOE (sworn)    JANE DOE, M.D., called as a witness
_WITNESS = (
    r"(?=[^\W\da-z][^\n,(]{0,80}?[A-Z]{2}[ ,(])(?![^\n,(]{0,80}?[a-z]{3})"  # in capitals
    rf"(?P<witness>[^\s,(:]{{2,30}}(?: (?!{LETTERS})[^\s,(:]{{1,30}}){{1,9}}?)"
    rf"(?:,? {LETTERS}|, [A-Z][A-Za-z.]{{1,5}}){{0,3}},?[\s\d]{{1,60}}?{_OATH}"
)
# ORAL ARGUMENT OF JOHN OKAFOR    Closing submissions by Ms Lindqvist
_FLOOR = (
    r"(?:(?P<oral>(?:(?:ORAL|REBUTTAL|FURTHER) ){1,2}ARGUMENT (?:OF|BY))"
    r"|(?:Opening s|Closing s|Further s|S)(?:ubmission|tatement)s? by)"
    rf" (?P<floor>{_NAMED})(?(oral)|(?:,? [KQ]C)?{_CONTINUED}{_LINE_END})"
)
# The next answer is another witness's.
_STEPS_DOWN = (
    r"(?P<down>\((?i:(?:the )?witness (?:was |is )?(?:excused|withdrew|stood down|sworn|affirmed)))"
)
_BACK_MATTER = rf"(?:INDEX(?: OF EXAMINATION)?|CERTIFICATE){_LINE_END}"
_HEADINGS = (_EXAMINER, _NEW_EXAMINER, _WITNESS, _FLOOR, _STEPS_DOWN, _BACK_MATTER)
_HEADING = re.compile(rf"{LINE_START}(?P<heading>{'|'.join(_HEADINGS)})")
_CLOSE = re.compile(r"\((?:Whereupon,? at|Adjourned|The (?:hearing|Inquiry) adjourned)")

# O5OVDOE2 Okafor - Direct
_RUNNING_HEAD = (
    r"(?=\w*\d)[A-Z0-9a-z]{7,9}(?: +(?P<witness>[^\n]{2,30}) - (?:Direct|Cross|Re\w+|Voir Dire))"
)
_HEAD_WITH_WITNESS = re.compile(rf"\n{_RUNNING_HEAD}{_LINE_END}")
ASIDE = re.compile(rf"(?:\d{{1,2}}(?:\s+|$))?(?:\([^()]*\)\.?|{_RUNNING_HEAD}?)?")
_BENCH = re.compile(rf"(?i:the \w+)|(?P<office>{JUDICIAL}) (?P<holder>.+)")
_SHORT_NAME = re.compile(r"\n((?:[A-Z][^\s:.]* ){1,4}[A-Z][^\s:.]+)\s+\Z")
_ON_THE_STAND = Speaker("", "Witness", capacity="witness")


def headings(text: str) -> Iterator[Cue]:
    # A day may resume with no heading: then only the top of the page names the witness.
    if head := _HEAD_WITH_WITNESS.search(text):
        yield Cue(Kind.WITNESS, 0, 0, placed(_ON_THE_STAND, text, head.span("witness")))
    for heading in _HEADING.finditer(text):
        yield _cue(text, heading)
    for close in _CLOSE.finditer(text):
        yield Cue(Kind.BREAK, *close.span())


def _cue(text: str, heading: re.Match[str]) -> Cue:
    start, end = heading.span("heading")
    if heading["asker"]:
        return Cue(Kind.EXAMINER, start, end, _asker(text, heading))
    if heading["stage"]:
        return Cue(Kind.EXAMINER, start, end)
    if heading["witness"]:
        name = _usual_name(text, heading)
        return Cue(Kind.WITNESS, min(start, name[0]), end, placed(_ON_THE_STAND, text, name))
    if heading["floor"]:
        return Cue(Kind.FLOOR, start, end, Speaker(heading["floor"], ""))
    return Cue(Kind.STEPS_DOWN if heading["down"] else Kind.BREAK, start, end)


def _asker(text: str, heading: re.Match[str]) -> Speaker:
    if bench := _BENCH.fullmatch(heading["asker"]):
        return Speaker(bench["holder"] or "", bench["office"] or bench[0], capacity="judge")
    return placed(Speaker("", ""), text, heading.span("asker"))


def _usual_name(text: str, heading: re.Match[str]) -> tuple[int, int]:
    """The name that the witness goes by may head the full one: Liz Doe, ELIZABETH DOE (sworn)."""
    above = _SHORT_NAME.search(text, max(0, heading.start() - 80), heading.start())
    if above and above[1].split()[-1].upper() in heading["witness"].upper().split():
        return above.span(1)
    return heading.span("witness")
