"""Turn annotations into the coloured marks that the window and every exporter draw."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass

from legal_tagger_gui.document.annotations import Annotations, Entity, Speaker, Turn
from legal_tagger_gui.document.labels import Label

_SPEAKER_COLOURS = (
    "#8ECEFF", "#F79D60", "#ADFFC5", "#FFC6EB", "#F4F06E", "#BCA3FF",
    "#77F4FD", "#DFA498", "#CBF495", "#D1BA83", "#9FB4C7", "#D4A0E0",
)  # fmt: skip
_SHARED_TURN_COLOUR = "#C8C8C8"


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    title: str  # the label's plain name, or who speaks
    colour: str
    entity: Entity | None = None  # None on a speaker's label


def speaker_colour(index: int) -> str:
    return _SPEAKER_COLOURS[index % len(_SPEAKER_COLOURS)]


def turn_colour(turn: Turn) -> str:
    """The speaker's colour, or grey for a turn of several people or of nobody known."""
    return speaker_colour(turn.speakers[0]) if len(turn.speakers) == 1 else _SHARED_TURN_COLOUR


def speaker_title(speaker: Speaker) -> str:
    if speaker.name and speaker.role:
        return f"{speaker.name} ({speaker.role})"
    return speaker.name or speaker.role


def turn_title(annotations: Annotations, turn: Turn) -> str:
    """Who speaks. A guess is never given as a fact: "Doubtful: A or B"."""
    titles = [speaker_title(annotations.speakers[at]) for at in turn.candidates or turn.speakers]
    if turn.doubtful:
        return "Doubtful: " + " or ".join(titles)
    return ", ".join(titles) or "Unknown speaker"


def marks_of(annotations: Annotations, labels: Collection[Label], speakers: bool) -> list[Mark]:
    """The marks to draw, in order and apart. A speaker's label wins over an entity inside it."""
    turns = annotations.turns if speakers else ()
    marks = [Mark(*turn.label, turn_title(annotations, turn), turn_colour(turn)) for turn in turns]
    label_ends = [turn.label[1] for turn in turns]
    for entity in annotations.entities:
        following = bisect_right(label_ends, entity.start)
        covered = following < len(turns) and turns[following].label[0] < entity.end
        if entity.label in labels and not covered:
            label = entity.label
            marks.append(Mark(entity.start, entity.end, label.plain_name, label.colour, entity))
    return sorted(marks, key=lambda mark: mark.start)
