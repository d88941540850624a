"""Micro F1 over (label, status) links, end to end or with the mentions given."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.speakers.features import Label, Rows, pair_features
from legal_tagger_gui.analysis.speakers.links import Scorer, link_labels
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.languages.zh.hearing_lines import lines_of, plain_text
from legal_tagger_gui.languages.zh.hearing_listings import listing_around
from legal_tagger_gui.languages.zh.hearing_participants import Participant, gather_participants
from legal_tagger_gui.languages.zh.hearing_voices import label_references
from legal_tagger_gui.training.corpora import Record
from legal_tagger_gui.training.speakers.examples import overlap

type Finder = Callable[[str], tuple[Sequence[Speaker], Sequence[Turn]]]
type Statuses = list[list[tuple[int, int]]]  # the status mentions behind each annotated label
type Counts = NDArray[np.int64]  # for each record: right links, predicted links, annotated links

_RESAMPLES = 2000


def rule_scorer(text: str, labels: Sequence[Label], people: Sequence[Participant]) -> Rows:
    return pair_features(labels, people)[..., 1]


def end_to_end(record: Record, find: Finder) -> Statuses:
    speakers, turns = find(record["text"])
    return [
        [
            (mention.start, mention.end)
            for turn in turns
            if overlap(turn.label, label["span"])
            for index in turn.speakers
            for mention in speakers[index].mentions
            if mention.kind == "status"
        ]
        for label in record["labels"]
    ]


def mentions_given(record: Record, scorer: Scorer) -> Statuses:
    """As in the paper: the annotated labels, statuses and names replace those of the grammar."""
    plain = plain_text(record["text"])

    def moved(span: Sequence[int]) -> tuple[int, int]:
        start, end = np.searchsorted(plain.offsets, span).tolist()
        return start, end

    statuses = sorted({moved(span) for label in record["labels"] for span in label["candidates"]})
    names = sorted(map(moved, record["names"]))
    lines = list(lines_of(plain.text))
    listings = []
    for status in statuses:
        line = next(line for line in lines if line.end > status[0])
        limit = min([start for start, _ in statuses if start > status[0]] + [line.end])
        after = [name for name in names if status[1] <= name[0] < limit]
        before = [name for name in names if line.start <= name[0] < status[0]]
        if listing := listing_around(plain.text, line, status, after or before[-1:] or [status]):
            listings.append(listing)
    people = gather_participants(plain.text, listings)
    spans = [moved(label["span"]) for label in record["labels"]]
    words = [plain.text[start:end] for start, end in spans]
    known = [person.name for person in people]
    labels = [Label(w, s, label_references(w, known)) for w, s in zip(words, spans, strict=True)]
    return [
        [plain.in_original(span) for person in link.people for span in person.statuses]
        for link in link_labels(plain.text, labels, people, scorer)
    ]


def count_links(records: Iterable[Record], predict: Callable[[Record], Statuses]) -> Counts:
    def count(record: Record) -> tuple[int, int, int]:
        predicted, annotated = set(), set()
        for at, (label, found) in enumerate(zip(record["labels"], predict(record), strict=True)):
            annotated |= {(at, *span) for span in label["statuses"]}
            predicted |= {
                (at, *span) for span in label["candidates"] if any(overlap(span, s) for s in found)
            }
        return len(predicted & annotated), len(predicted), len(annotated)

    return np.array([count(record) for record in records], dtype=np.int64)


def f1(counts: Counts) -> float:
    right, predicted, annotated = counts.sum(axis=0).tolist()
    return float(200 * right / (predicted + annotated))


def interval(counts: Counts) -> tuple[float, float]:
    """The 95% bootstrap interval of F1, resampling whole records."""
    draws = np.random.default_rng(0).integers(len(counts), size=(_RESAMPLES, len(counts)))
    low, high = np.percentile([f1(counts[draw]) for draw in draws], [2.5, 97.5]).tolist()
    return low, high
