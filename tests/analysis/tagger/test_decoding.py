from itertools import product

import numpy as np
import pytest

from legal_tagger_gui.analysis.tagger.decoding import TAGS, decode

OUTSIDE, BEGIN, INSIDE, END, SINGLE = PLACES = range(5)  # the tags of the first label


@pytest.mark.parametrize("seed", range(20))
def test_the_best_path_is_the_one_that_brute_force_finds(seed):
    random = np.random.default_rng(seed)
    transitions = np.full((TAGS, TAGS), -1e4, np.float32)
    for before, after in product(PLACES, PLACES):
        if (before in (BEGIN, INSIDE)) == (after in (INSIDE, END)):
            transitions[before, after] = random.normal()
    scores = np.full((5, TAGS), -50, np.float32)
    scores[:, :5] = np.log(random.dirichlet(np.ones(5), 5))

    def total(path):
        return scores[range(5), path].sum() + transitions[(0, *path), (*path, 0)].sum()

    best = max(product(PLACES, repeat=5), key=total)
    firsts, lasts, _, _ = decode(scores, transitions)
    assert firsts.tolist() == [at for at, tag in enumerate(best) if tag in (BEGIN, SINGLE)]
    assert lasts.tolist() == [at for at, tag in enumerate(best) if tag in (END, SINGLE)]
