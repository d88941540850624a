"""What a reviewer should look at: mentions and turns of which the models are unsure."""

from collections.abc import Collection

from legal_tagger_gui.document.annotations import Annotations, Entity, Turn
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.marks import marks_of

_SURE = 0.8

type Doubts = dict[tuple[int, int], Entity | Turn]  # by the span of the mention or the turn's label


def doubts_of(annotations: Annotations, labels: Collection[Label]) -> Doubts:
    """In order. A mention that is not marked, such as a name in a speaker's label, is left out."""
    turns = {turn.label: turn for turn in annotations.turns if turn.doubtful or not turn.speakers}
    doubts: Doubts = {}
    for mark in marks_of(annotations, labels, speakers=True):
        span = mark.start, mark.end
        if mark.entity and mark.entity.score < _SURE:
            doubts[span] = mark.entity
        elif span in turns:
            doubts[span] = turns[span]
    return doubts
