"""Run the network over a text's features, in slices that stay in the processor's cache.

The slices overlap by all that the network can see, so the scores are those of a single run.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger.decoding import Scores
from legal_tagger_gui.analysis.tagger.tokens import Indexes

# How far the network sees to either side.
EARLY_REACH = 9  # tokens, to tell which its sieve keeps
LATE_REACH = 16  # kept tokens, to score those

_SLICE = 4_000  # tokens
_FEWEST_KEPT = 8 * LATE_REACH  # in a slice with fewer, the overlap would cost more than it saves


def scores_of(
    features: NDArray[np.int32], model: Path, runtime: Runtime
) -> tuple[Indexes, Scores, Scores]:
    """The tokens that the sieve keeps, the scores of their tags, and those of the transitions."""
    count, parts = len(features), []
    start = done = 0
    end = _SLICE if runtime.device.startswith("CPU") else count
    while done < count:
        rows, scores, transitions = runtime.run(model, {"features": features[start:end]})
        rows = rows + start
        sure = rows[(rows >= done) & (rows < end - EARLY_REACH)]
        if end >= count:
            stop = count
        elif len(sure) >= _FEWEST_KEPT:
            start, stop = sure[-2 * LATE_REACH] - EARLY_REACH, sure[-LATE_REACH]
        else:
            end = count
            continue
        new = (rows >= done) & (rows < stop)
        parts.append((rows[new], scores[new]))
        done, end = stop, stop + _SLICE
    rows, scores = map(np.concatenate, zip(*parts, strict=True))
    return rows, scores, transitions
