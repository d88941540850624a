"""Exact-span precision, recall and F1."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.training.entities.examples import Example

# How many spans of each label were "right", "found" and "wanted".
type Tally = Counter[tuple[str, str]]
ALL = "all"


class Score(NamedTuple):
    wanted: int
    precision: float
    recall: float
    f1: float


def tally(example: Example, entities: Iterable[Entity]) -> Tally:
    wanted = {(span.start, span.end): span.labels for span in example.spans}
    counts: Tally = Counter()

    def count(label: str, *outcomes: str) -> None:
        counts.update((name, outcome) for name in (label, ALL) for outcome in outcomes)

    for entity in entities:
        if entity.label in wanted.get((entity.start, entity.end), ()):
            del wanted[entity.start, entity.end]
            count(entity.label, "right", "found", "wanted")
        elif entity.label not in example.unmarked:
            count(entity.label, "found")
    for labels in wanted.values():
        count("/".join(sorted(labels)), "wanted")
    return counts


def score(tallies: Iterable[Tally], label: str = ALL) -> Score:
    right, found, wanted = _counts(tallies, label).sum(axis=0).tolist()
    f1 = 200 * right / max(found + wanted, 1)
    return Score(wanted, 100 * right / max(found, 1), 100 * right / max(wanted, 1), f1)


def interval(tallies: Sequence[Tally]) -> tuple[float, float]:
    """The 95% bootstrap interval of F1, resampling examples."""
    counts = _counts(tallies, ALL)
    draws = np.random.default_rng(0).integers(len(counts), size=(2000, len(counts)))
    right, found, wanted = counts[draws].sum(axis=1).T
    low, high = np.percentile(200 * right / np.maximum(found + wanted, 1), [2.5, 97.5])
    return float(low), float(high)


def summary(title: str, tallies: Sequence[Tally]) -> str:
    low, high = interval(tallies)
    spans, _, _, f1 = score(tallies)
    return f"{title}: F1 {f1:.1f} ({low:.1f} to {high:.1f}), {spans} spans"


def table(title: str, tallies: Sequence[Tally]) -> str:
    lines = [summary(title, tallies), "  label    spans  precision  recall     F1"]
    for label in sorted({label for counts in tallies for label, _ in counts}):
        wanted, precision, recall, f1 = score(tallies, label)
        lines.append(f"  {label:8}{wanted:6}{precision:11.1f}{recall:8.1f}{f1:7.1f}")
    return "\n".join(lines)


def _counts(tallies: Iterable[Tally], label: str) -> np.typing.NDArray[np.int64]:
    outcomes = ("right", "found", "wanted")
    return np.array([[counts[label, outcome] for outcome in outcomes] for counts in tallies])
