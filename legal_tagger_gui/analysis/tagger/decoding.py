"""From the scores of tags to spans: Viterbi decoding of a CRF, batched in NumPy."""

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.tagger.tokens import Indexes
from legal_tagger_gui.document.labels import Label

type Scores = NDArray[np.float32]

LABELS = tuple(Label)
OUTSIDE = 0  # every other tag is 1 + 4 * (the index of its label) + (its place in the span)
BEGIN, INSIDE, END, SINGLE = range(4)
TAGS = 1 + 4 * len(LABELS)

_SURELY_OUTSIDE = np.log(0.9995)
_LONGEST_STRETCH = 1000


def tag_of(label: Label, place: int) -> int:
    return 1 + 4 * LABELS.index(label) + place


def decode(scores: Scores, transitions: Scores) -> tuple[Indexes, Indexes, Indexes, Scores]:
    """The first token, last token, label index and confidence of each span.

    Scores are log-probabilities. The confidence is that of the span's least sure token.
    """
    tags = _best_tags(scores, transitions)
    inside = tags != OUTSIDE
    place = (tags - 1) % 4
    firsts = np.flatnonzero(inside & ((place == BEGIN) | (place == SINGLE)))
    lasts = np.flatnonzero(inside & ((place == END) | (place == SINGLE)))
    sureness = np.where(inside, scores[np.arange(len(tags)), tags], 0)
    confidence = np.exp(np.minimum.reduceat(sureness, firsts))
    return firsts, lasts, (tags[firsts] - 1) // 4, confidence


def _best_tags(scores: Scores, transitions: Scores) -> Indexes:
    """Most tokens are surely outside, so only the stretches between those need a search."""
    doubtful = scores[:, OUTSIDE] < _SURELY_OUTSIDE
    edges = np.flatnonzero(np.diff(doubtful, prepend=False, append=False))
    stretches = [
        (start, min(_LONGEST_STRETCH, end - start))
        for first, end in edges.reshape(-1, 2).tolist()
        for start in range(first, end, _LONGEST_STRETCH)
    ]
    tags = np.zeros(len(scores), np.int64)
    if not stretches:
        return tags
    # Longest first, so that the stretches still running at a step are the first so many.
    starts, lengths = np.array(sorted(stretches, key=lambda stretch: -stretch[1])).T
    running = np.searchsorted(-lengths, -np.arange(lengths[0])).tolist()

    # A row for each tag and a column for each stretch.
    best = [(transitions[OUTSIDE] + scores[starts]).T.copy()]
    for step, count in enumerate(running[1:], 1):
        # NumPy is quickest along the last axis, and there are mostly more tags than stretches.
        arrivals = (best[-1][:, :count, None] + transitions[:, None]).max(axis=0)
        best.append((arrivals + scores[starts[:count] + step]).T.copy())

    following = np.full(len(starts), OUTSIDE)
    for step, count in reversed(list(enumerate(running))):
        following[:count] = (best[step] + transitions[:, following[:count]]).argmax(axis=0)
        tags[starts[:count] + step] = following[:count]
    return tags
