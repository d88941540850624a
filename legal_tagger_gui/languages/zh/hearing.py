"""Read a Chinese hearing record: its participants and its turns, as yet unlinked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from legal_tagger_gui.languages.zh.hearing_lines import (
    PlainText,
    lines_of,
    plain_text,
    references_of,
)
from legal_tagger_gui.languages.zh.hearing_listings import find_listings
from legal_tagger_gui.languages.zh.hearing_participants import Participant, gather_participants
from legal_tagger_gui.languages.zh.hearing_roles import COURT, Role
from legal_tagger_gui.languages.zh.hearing_turns import ANSWER, STOCK_REPLY, Speech, find_speeches

_HEADING = 300  # characters in which a document says what it is
_TITLE = re.compile(
    r"(?:(?P<record>笔录|庭审记录)|判决书|裁定书|调解书|决定书|起诉[状书])[） ]*(?:（.*）)?$", re.M
)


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
    labels = {plain.text[slice(*speech.label)] for speech in speeches}
    if len(labels) < 2 or not (title or _sounds_like_court(plain.text, speeches, labels)):
        return None
    return Hearing(plain, participants, speeches)


def _sounds_like_court(text: str, speeches: Sequence[Speech], labels: set[str]) -> bool:
    """Whether the court speaks, or two litigants reply as to a court. 问 and 答 prove nothing."""
    roles = {
        label: references_of(label)[0].role
        for label in labels - {"问", "？", ANSWER}
        if references_of(label)
    }
    if len(roles) > 1 and COURT & set(roles.values()):
        return True
    replying = {
        speech.who
        for speech in speeches
        if roles.get(speech.who) in {Role.PARTY, Role.AGENT}
        and STOCK_REPLY.match(text, speech.label[1] + 1, speech.span[1])
    }
    return len(replying) > 1
