"""Read an English transcript: its labels, its Q. and A., and the headings that explain them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from legal_tagger_gui.document.annotations import Capacity, Speaker
from legal_tagger_gui.languages.en.hearing_appearances import appearances
from legal_tagger_gui.languages.en.hearing_headings import ASIDE, LINE_START, headings
from legal_tagger_gui.languages.en.hearing_roles import HONORIFIC, JUDICIAL, NAME, side_of
from legal_tagger_gui.languages.en.parties import OPENING, bench, with_clients
from legal_tagger_gui.languages.en.parties_caption import litigants
from legal_tagger_gui.languages.transcript import Cue, Kind, Transcript, is_dialogue, one_line

_ROLES: dict[Capacity, str] = {
    "judge": "court|judge|chair|chairman|chairwoman|president|coroner|magistrate|arbitrator"
    "|chief justice|hearing officer",
    "clerk": "(?:law |deputy |court |courtroom )?(?:clerk|reporter)|courtroom deputy|registrar",
    "witness": "witness|deponent",
    "party": "defendant|plaintiff|claimant|accused|appellant|respondent|petitioner",
    "other": r"(?:prospective |alternate )?jurors?(?: (?:no\. ?)?\d{1,3})?|jury|fore(?:man|person)"
    "|interpreter|videographer|marshal|bailiff|usher|(?:all )?counsel|(?:unidentified )?speaker",
}
_ROLE = "|".join(f"(?P<{capacity}>{words})" for capacity, words in _ROLES.items())
_WHO = re.compile(
    rf"(?i:(?:the )?(?:{_ROLE}))|(?P<office>{JUDICIAL}) (?P<holder>{NAME})"
    rf"|(?P<unusual>(?:THE|The) {NAME})|(?P<honorific>{HONORIFIC} ?)?{NAME}(?: [KQ]C)?"
)
_LABEL = re.compile(rf"{LINE_START}(?P<label>[A-Z][\w .'’-]{{2,48}}?) ?:(?=\s)")
_LETTER = re.compile(rf"{LINE_START}(?P<label>[QA]\.|[QA](?=:|\t|  )|(?:QUESTION|ANSWER)(?=:))\W")
# Text that was copied out of a PDF may run a turn into the one before it.
_RUN_IN = re.compile(
    r"[ —](?<=[-.?!)A-Z] |.—)(?<!BY )(?<!CHIEF )(?<!MR\. )(?<!MR )(?<!LORD )(?<!LADY )"
    r"(?P<label>(?:M[RS]S?\.?|GENERAL|(?:CHIEF )?JUSTICE|THE) [A-Z][A-Zc'’-]{1,24}):(?=\s)"
)
_ASKER = re.compile(r"\s{0,9}\((?i:by) ([^()\n]{3,40})\)")  # Q. (BY MR. OKAFOR)
_QUOTED = re.compile(r'\s+["“]')
_DECISION = re.compile(
    r"^[ \t]*(?:(?:APPROVED |Approved |MEMORANDUM (?:AND )?)?"
    r"(?:J ?U ?D ?G ?E? ?M ?E ?N ?T|Judgment|O ?P ?I ?N ?I ?O ?N|ORDER|RULING|DECISION)"
    r"(?: AND ORDER)?[ \t\r]*$|(?i:neutral citation)|\(Slip Opinion\))",
    re.M,
)
_RECORD = re.compile(
    r"^[ \t\d]*(?:\(\d\d?[.:]\d\d ?[ap]\.? ?m\.?\)|P ?R ?O ?C ?E ?E ?D ?I ?N ?G ?S[ \t\r]*$"
    r"|[A-Z' ]{0,30}(?:TRANSCRIPT|DEPOSITION) OF\b|-and a Jury-)",
    re.M,
)
_OFTEN = 3  # times that a bare name must stand before a colon to count as a label


def read_transcript(text: str) -> Transcript | None:
    """None for a text that records no dialogue, though it may quote one."""
    if _DECISION.search(text, 0, OPENING):
        return None
    found = list(headings(text))
    spoken = [*_labels(text, found), *_letters(text)]
    cues = _apart(sorted(found + spoken, key=lambda cue: cue.start))
    if not is_dialogue(text, cues, titled=bool(_RECORD.search(text, 0, OPENING))):
        return None
    opening = text[: min(OPENING, *(cue.start for cue in spoken))]
    caption = opening.partition("APPEARANCES")[0]
    listed = with_clients([*bench(opening), *litigants(caption), *appearances(opening)])
    return Transcript(listed, cues, ASIDE)


def _labels(text: str, found: Sequence[Cue]) -> Iterator[Cue]:
    """Of the words before a colon, those that stand for speakers, unlike "Date" or "Exhibit A"."""
    matches = [*_LABEL.finditer(text), *_RUN_IN.finditer(text)]
    # Somebody whose every word is in quotation marks is being read out, and is not in the room.
    own_words = (match for match in matches if not _QUOTED.match(text, match.end()))
    written = Counter(one_line(match["label"]) for match in own_words)
    described = {label: who for label in written if (who := _described(label))}
    sure = {label for label, who in described.items() if who.role or re.match(HONORIFIC, label)}
    # Where labels are in capitals, "Justice Okafor:" merely happens to begin a line.
    capitals = 2 * sum(written[label] for label in sure if _in_capitals(label))
    needs_capitals = capitals > sum(written[label] for label in sure)
    names = [cue.who.name for cue in found] + [described[label].name for label in sure]
    surnames = {name.split()[-1].upper() for name in names if name}

    def is_label(label: str) -> bool:
        is_known = label.split()[-1].upper() in surnames or written[label] >= _OFTEN
        fits = _in_capitals(label) or not needs_capitals
        return fits and (label in sure or (is_known and " " in label))

    labels = set(filter(is_label, described))
    for match in matches:
        if (label := one_line(match["label"])) in labels:
            yield Cue(Kind.LABEL, *match.span("label"), described[label])


def _described(label: str) -> Speaker | None:
    who = _WHO.fullmatch(label)
    if not who or label.endswith((" OF", " PAGE")) or label.upper().startswith("BY "):
        return None
    if who["office"]:
        return Speaker(who["holder"], who["office"], capacity="judge")
    capacity = next((capacity for capacity in _ROLES if who[capacity]), None)
    if capacity or who["unusual"]:
        side = side_of(label) if capacity == "party" else None
        return Speaker("", label, capacity=capacity or "other", side=side)
    return Speaker(label, "")


def _in_capitals(label: str) -> bool:
    """Allowing for McNAMARA, and for a slip of the shift key."""
    return sum(map(str.isupper, label)) > 2 * sum(map(str.islower, label))


def _letters(text: str) -> Iterator[Cue]:
    """Q. and A. An "A." before any question is an initial, or the first item of a list."""

    def is_unasked(letter: re.Match[str]) -> bool:
        above = text[max(0, letter.start() - 9) : letter.start()]
        return letter["label"][0] == "A" and not above.rstrip().endswith("?")

    for letter in dropwhile(is_unasked, _LETTER.finditer(text)):
        kind = Kind.QUESTION if letter["label"][0] == "Q" else Kind.ANSWER
        asker = _ASKER.match(text, letter.end())
        yield Cue(kind, *letter.span("label"), Speaker(asker[1] if asker else "", ""))


def _apart(cues: Sequence[Cue]) -> list[Cue]:
    """Drop each cue that begins inside another, as the label does in "Q. MR. OKAFOR:"."""
    kept: list[Cue] = []
    for cue in cues:
        if not kept or cue.start >= kept[-1].end:
            kept.append(cue)
    return kept
