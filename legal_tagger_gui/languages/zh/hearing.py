"""Read a Chinese hearing record: its participants and its turns, as yet unlinked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from legal_tagger_gui.languages.zh.hearing_lines import (
    PlainText,
    is_role_only,
    lines_of,
    plain_text,
)
from legal_tagger_gui.languages.zh.hearing_listings import find_listings
from legal_tagger_gui.languages.zh.hearing_participants import Participant, gather_participants
from legal_tagger_gui.languages.zh.hearing_roles import STATUS_WORD
from legal_tagger_gui.languages.zh.hearing_turns import Speech, find_speeches
from legal_tagger_gui.languages.zh.hearing_voices import ANSWER, STOCK_REPLY, is_court

_HEADING = 300  # characters in which a document says what it is
_TITLE = re.compile(
    r"^[^：\n]*?(?:(?P<record>笔录|庭审记录)|判决书|裁定书|调解书|决定书|起诉[状书])"
    r"(?: |）?(?:（.*）)?$)",
    re.M,
)
_REASONING = re.compile("^.*?(?:本院认为|经审理查明|[判裁][决定]如下|审理终结)", re.M)
_A_HEARING = 10  # turns, at least, come before a ruling from the bench


@dataclass(frozen=True, slots=True)
class Hearing:
    plain: PlainText  # every span is an offset into its text
    participants: Sequence[Participant]
    speeches: Sequence[Speech]


def read_hearing(original: str) -> Hearing | None:
    """None for a text that records no dialogue in court, such as a judgment."""
    title = _TITLE.search(plain_text(original[:_HEADING]).text)
    if title and not title["record"]:
        return None
    plain = plain_text(original)
    lines = list(lines_of(plain.text))
    listings = find_listings(plain.text, lines)
    participants = gather_participants(plain.text, listings)
    speeches = find_speeches(plain.text, lines, listings, participants)
    if not speeches or not (title or _sounds_like_court(plain.text, speeches)):
        return None
    return Hearing(plain, participants, speeches)


def _sounds_like_court(text: str, speeches: Sequence[Speech]) -> bool:
    """Whether an untitled text is a record, or an excerpt of one. 问 and 答 prove nothing."""
    spoken = [(text[slice(*speech.label)], speech) for speech in speeches]
    spoken = [(label, speech) for label, speech in spoken if label not in {"问", "？", ANSWER}]
    if _is_decision(text, [speech for _, speech in spoken]):
        return False
    return any(
        is_court(label)
        or (is_role_only(label) and not re.search(STATUS_WORD, label))  # only clerks write 原代
        or (
            STOCK_REPLY.match(text, speech.label[1] + 1, speech.span[1])
            and not re.search("陈述|称", label)
        )
        for label, speech in spoken
    )


def _is_decision(text: str, speeches: Sequence[Speech]) -> bool:
    """Whether the court reasons in a paragraph with no label, before anybody is heard."""
    labelled = {text.rfind("\n", 0, speech.span[0]) + 1 for speech in speeches}
    reasons = (line.start() for line in _REASONING.finditer(text) if line.start() not in labelled)
    start = next(reasons, None)
    return start is not None and sum(speech.span[0] < start for speech in speeches) < _A_HEARING
