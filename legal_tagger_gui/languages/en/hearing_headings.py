"""The headings of an English transcript, which say who examines and who is on the stand."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Speaker
from legal_tagger_gui.languages.en.hearing_roles import FULL_NAME, HONORIFIC, JUDICIAL, NAME
from legal_tagger_gui.languages.transcript import Cue, Kind, placed

LINE_START = r"(?m:^)[ \t\f]{0,40}+(?:\d{1,2}[ \t]{1,30}+)?"  # with any line number
_LINE_END = r"[ \t\r]*+(?=\n|\Z)"
_GAP = r"[\s\d]{0,60}?"  # within a heading of several lines

_STAGE = r"(?i:(?:further|continued|direct|cross|re-?(?:direct|cross)?|voir dire)[- ]?){0,3}"
_EXAMINATION = rf"{_STAGE}(?i:examination|examined|questioned|questions)(?i:[- ]in[- ]chief)?"
_CONTINUED = r"(?: ?\((?i:cont|resum)[^)\n]{0,9}\))?"
_ASKER = rf"(?P<asker>(?i:the (?:court|chair|panel))|(?:{HONORIFIC} ?)?{NAME})(?:,? [KQ]C)?"
_OATH = (
    r"(?i:\((?:re-?)?(?:sworn|affirmed|continued|recalled|resumed)[^)\n]{0,40}\)"
    r"|(?:re)?called\s+(?:as\s+a\s+witness|by\s+the)|having\s+been\s|being\s+(?:first\s+)?duly"
    r"|an?\s+witness\s+(?:herein|called)|(?:[a-z'’]{1,12} witness, )?(?:previously |duly )?"
    rf"(?:sworn|affirmed|resumed|recalled)\.?{_LINE_END})"
)
_IN_CAPITALS = r"(?=[^\W\da-z][^\n,(]{0,50}?[A-Z]{2}[ ,(])(?![^\n,(]{0,50}?[a-z]{3})"
_HEADING = re.compile(
    rf"{LINE_START}(?P<heading>"
    # BY MR. OKAFOR:    Cross-examined by Ms Lindqvist KC (continued)
    rf"(?:(?=[A-Z]){_EXAMINATION}{_CONTINUED} (?i:from|by)|BY) {_ASKER}{_CONTINUED}(?::|\.?{_LINE_END})"
    # JANE DOE (sworn)    JANE DOE, called as a witness
    rf"|{_IN_CAPITALS}(?P<witness>(?:{HONORIFIC} )?{FULL_NAME})(?:, [A-Z][A-Za-z.]{{1,5}})?,?{_GAP}{_OATH}"
    rf"|(?:(?:ORAL|REBUTTAL|FURTHER) ){{1,2}}ARGUMENT (?:OF|BY) (?:{HONORIFIC} )?(?P<floor>{NAME})"
    rf"|(?:(?:Opening|Closing|Further) )?(?i:submission|statement)s? by (?P<addresses>{HONORIFIC} {NAME})"
    rf"(?:,? [KQ]C)?{_CONTINUED}{_LINE_END}"
    r"|(?P<down>\((?i:(?:the )?witness (?:was |is )?(?:excused|withdrew|stood down|sworn|affirmed)))"
    rf"|(?P<stage>(?=[A-Z]{{3}}){_STAGE}EXAMINATION){_LINE_END}"
    rf"|(?:INDEX(?: OF EXAMINATION)?|CERTIFICATE){_LINE_END}"
    r")"
)
_CLOSE = re.compile(r"\((?:Whereupon,? at|Adjourned|The (?:hearing|Inquiry) adjourned)")
# O5OVDOE2 Okafor - Direct
_RUNNING_HEAD = rf"{NAME} - (?:Direct|Cross|Redirect|Recross|Voir Dire)"
ASIDE = re.compile(rf"[\d\s]*(?:\([^()]*\)\.?|(?=\w*\d)\w{{7,9}}(?: +{_RUNNING_HEAD})?)?")
_BENCH = re.compile(rf"(?i:the \w+)|(?P<office>{JUDICIAL}) (?P<holder>.+)")


def headings(text: str) -> Iterator[Cue]:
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
        witness = placed(Speaker("", "Witness", capacity="witness"), text, heading.span("witness"))
        return Cue(Kind.WITNESS, _with_title(text, start, witness.name), end, witness)
    if group := next(filter(heading.group, ("floor", "addresses")), None):
        return Cue(Kind.FLOOR, start, end, placed(Speaker("", ""), text, heading.span(group)))
    return Cue(Kind.STEPS_DOWN if heading["down"] else Kind.BREAK, start, end)


def _asker(text: str, heading: re.Match[str]) -> Speaker:
    if bench := _BENCH.fullmatch(heading["asker"]):
        return Speaker(bench["holder"] or "", bench["office"] or bench[0], capacity="judge")
    return placed(Speaker("", ""), text, heading.span("asker"))


def _with_title(text: str, start: int, name: str) -> int:
    """Where the heading begins: a line that has only the witness's short name may come first."""
    above = text[max(0, start - 60) : start].rstrip().rpartition("\n")[2]
    is_title = above.upper().endswith(name.split()[-1].upper()) and ":" not in above
    is_name = re.fullmatch(rf"(?:{HONORIFIC} )?{FULL_NAME}", above) and above[1] != "."
    return text.rfind(above, 0, start) if is_title and is_name else start
