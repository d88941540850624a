"""Decide, with the ONNX model, which participants each distinct label stands for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.features import Label, Rows
from legal_tagger_gui.analysis.speakers.graph import graph_of
from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.languages.zh.hearing_participants import Participant

MODEL = MODELS / "speakers-zh.onnx"

# Gives the probability of each link, by label and participant.
type Scorer = Callable[[str, Sequence[Label], Sequence[Participant]], Rows]

_LIKELY = 0.5
_BEST_GUESS = 0.15  # below this, the label's speaker is taken to be unlisted
_UNSURE = (0.3, 0.7)


@dataclass(frozen=True, slots=True)
class Link:
    """Whom a label stands for."""

    people: tuple[Participant, ...] = ()
    candidates: tuple[Participant, ...] = ()  # the likeliest first; none unless in doubt


def model_scorer(runtime: Runtime, model: Path = MODEL) -> Scorer:
    def score(text: str, labels: Sequence[Label], people: Sequence[Participant]) -> Rows:
        batch = {name: array[None] for name, array in graph_of(text, labels, people).items()}
        probabilities: Rows = runtime.run(model, batch)[0][0]
        return probabilities

    return score


def link_labels(
    text: str, labels: Sequence[Label], people: Sequence[Participant], scorer: Scorer
) -> list[Link]:
    if not labels or not people:
        return [Link() for _ in labels]
    return [_link(row, people) for row in scorer(text, labels, people)]


def _link(probabilities: Rows, people: Sequence[Participant]) -> Link:
    needed = np.clip(probabilities.max(), _BEST_GUESS, _LIKELY)
    linked = tuple(people[at] for at in np.flatnonzero(probabilities >= needed).tolist())
    low, high = _UNSURE
    if needed >= _LIKELY and not np.any((low < probabilities) & (probabilities < high)):
        return Link(linked)
    likeliest = np.argsort(-probabilities, kind="stable")
    return Link(linked, tuple(people[at] for at in likeliest if probabilities[at] >= _BEST_GUESS))
