"""Decide, with the ONNX model, which participants each distinct label stands for."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.features import Label, Rows
from legal_tagger_gui.analysis.speakers.graph import graph_of
from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.languages.zh.hearing_participants import Participant

MODEL = MODELS / "speakers-zh.onnx"

# Gives the probability of each link, by label and participant.
Scorer = Callable[[str, Sequence[Label], Sequence[Participant]], Rows]

_LIKELY = 0.5
_BEST_GUESS = 0.15  # below this, the label's speaker is taken to be unlisted


def model_scorer(runtime: Runtime, model: Path = MODEL) -> Scorer:
    def score(text: str, labels: Sequence[Label], people: Sequence[Participant]) -> Rows:
        batch = {name: array[None] for name, array in graph_of(text, labels, people).items()}
        probabilities: Rows = runtime.run(model, batch)[0][0]
        return probabilities

    return score


def link_labels(
    text: str, labels: Sequence[Label], people: Sequence[Participant], scorer: Scorer
) -> list[list[int]]:
    """For each label, indexes into the people."""
    if not labels or not people:
        return [[] for _ in labels]
    probabilities = scorer(text, labels, people)
    needed = np.clip(probabilities.max(axis=1, keepdims=True), _BEST_GUESS, _LIKELY)
    return [np.flatnonzero(row).tolist() for row in probabilities >= needed]
