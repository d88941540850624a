"""Carry annotations between a document's text and the evened text that analysis reads."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from legal_tagger_gui.document.annotations import Annotations, Entity, Finding, Speaker, Turn
from legal_tagger_gui.document.layout import Layout
from legal_tagger_gui.languages.evening import Evened
from legal_tagger_gui.languages.wording import spaced

type Move = Callable[[int], int]


def moved(annotations: Annotations, text: str, move: Move) -> Annotations:
    """The same annotations over another spelling of their text."""
    return replace(
        annotations,
        entities=tuple(_entity(entity, text, move) for entity in annotations.entities),
        speakers=tuple(_speaker(speaker, move) for speaker in annotations.speakers),
        turns=tuple(_turn(turn, move) for turn in annotations.turns),
        findings=tuple(_finding(finding, move) for finding in annotations.findings),
    )


def evened_layout(layout: Layout, even: Evened) -> Layout:
    if len(layout.line_of) == len(even.text):
        return layout
    rows = np.fromiter(map(even.original, range(len(even.text))), np.intp)
    return replace(
        layout, page_of=layout.page_of[rows], line_of=layout.line_of[rows], boxes=layout.boxes[rows]
    )


def _entity(entity: Entity, text: str, move: Move) -> Entity:
    start, end = move(entity.start), move(entity.end)
    words = text[start:end]
    if start == entity.start and words == entity.text:
        return entity
    name = entity.name or ("" if words == entity.text else spaced(entity.text))
    return replace(entity, start=start, end=end, text=words, name=name)


def _speaker(speaker: Speaker, move: Move) -> Speaker:
    mentions = (replace(m, start=move(m.start), end=move(m.end)) for m in speaker.mentions)
    return replace(speaker, mentions=tuple(mentions))


def _turn(turn: Turn, move: Move) -> Turn:
    label = move(turn.label[0]), move(turn.label[1])
    return replace(turn, start=move(turn.start), end=move(turn.end), label=label)


def _finding(finding: Finding, move: Move) -> Finding:
    compare = finding.compare and (move(finding.compare[0]), move(finding.compare[1]))
    return replace(finding, start=move(finding.start), end=move(finding.end), compare=compare)
