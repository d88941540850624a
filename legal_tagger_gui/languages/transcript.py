"""What the grammars of English, Turkish and Italian find in a transcript, as yet unlinked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from legal_tagger_gui.document.annotations import Speaker, SpeakerMention

UPPER = "A-ZÀ-ÖØ-ÞĞİŞČĆŠŽŁŚŻŐŰ"
# Okafor, McNAMARA, O’Leary, Lenton-Smith; or an initial.
NAME_WORD = rf"[{UPPER}](?:\.|[^\W\d_]{{0,24}}+(?:[-'’][^\W\d_]{{1,24}}+){{0,2}})"

_NOBODY = Speaker("", "")
_USUAL_TURN = 1200  # characters; what follows a quoted exchange is no part of its last turn


class Kind(Enum):
    LABEL = auto()  # MR. OKAFOR:
    QUESTION = auto()  # Q.
    ANSWER = auto()  # A.
    EXAMINER = auto()  # BY MR. OKAFOR:, or CROSS-EXAMINATION, which says only that one is new
    WITNESS = auto()  # JANE DOE (sworn)
    STEPS_DOWN = auto()  # (Witness excused)
    FLOOR = auto()  # ORAL ARGUMENT OF JOHN OKAFOR
    BREAK = auto()  # any other heading


SPOKEN = frozenset({Kind.LABEL, Kind.QUESTION, Kind.ANSWER})


@dataclass(frozen=True, slots=True)
class Cue:
    """A label or a heading. Each ends the turn before it."""

    kind: Kind
    start: int
    end: int
    who: Speaker = _NOBODY  # as far as the cue itself describes them


@dataclass(frozen=True, slots=True)
class Transcript:
    listed: Sequence[Speaker]
    cues: Sequence[Cue]  # in order
    aside: re.Pattern[str]  # a line that nobody says, such as (Pause)
    surname_is_last: bool = True


def is_dialogue(text: str, cues: Sequence[Cue], titled: bool) -> bool:
    """Whether people take turns, and not only in a quotation or as judges who concur."""
    spoken = [cue for cue in cues if cue.kind in SPOKEN]
    voices = [(cue.kind, cue.who.name, cue.who.role) for cue in spoken]
    if len(set(voices)) < 2 or all(cue.who.capacity == "judge" for cue in spoken):
        return False
    starts = [*(cue.start for cue in spoken), len(text)]
    covered = sum(min(end - start, _USUAL_TURN) for start, end in pairwise(starts))
    return titled or (len(set(voices)) < len(voices) and 2 * covered > len(text))


def placed(
    speaker: Speaker, text: str, name: tuple[int, int], status: tuple[int, int] | None = None
) -> Speaker:
    """The speaker with the name that stands at this place, and its mentions."""
    mentions = [SpeakerMention(*name, "name")]
    if status:
        mentions.append(SpeakerMention(*status, "status"))
    mentions.sort(key=lambda mention: mention.start)
    return replace(speaker, name=one_line(text[slice(*name)]), mentions=tuple(mentions))


def one_line(words: str) -> str:
    return " ".join(words.split())
