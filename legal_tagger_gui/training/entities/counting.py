"""Word vectors from counts: the factorised mutual information of a word and its neighbours."""

from typing import NamedTuple

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger.tokens import Hashes
from legal_tagger_gui.analysis.tagger.vocabulary import Keys, keys_of, rows_of

_WORDS = 20_000
_CONTEXT_WORDS = 2_000


class Counted(NamedTuple):
    keys: Keys
    vectors: torch.Tensor  # one row for each key; its numbers have a mean square of 1


def count_vectors(words: Hashes, width: int) -> Counted:
    """Vectors for the commonest of a running text's words, from two neighbours on each side."""
    distinct, counts = np.unique(keys_of(words), return_counts=True)
    common = np.sort(np.argsort(-counts, kind="stable")[:_WORDS])
    keys, counts = distinct[common], counts[common]
    rows = rows_of(keys, words)
    rank = np.append(_CONTEXT_WORDS, np.argsort(np.argsort(-counts, kind="stable")))
    contexts, kinds = np.minimum(rank[rows], _CONTEXT_WORDS), _CONTEXT_WORDS + 1

    blocks = []
    for shift in (-2, -1, 1, 2):
        # Stock phrases recur by the thousand: the root keeps them from deciding everything.
        pairs = np.bincount(rows * kinds + np.roll(contexts, shift), None, (len(keys) + 1) * kinds)
        together = torch.from_numpy(pairs.reshape(-1, kinds)[1:]).float().sqrt()
        expected = together.sum(1, keepdim=True) * together.sum(0) / together.sum()
        blocks.append((together / expected.clamp(min=1e-9)).clamp(min=1).log())
    left, strengths, _ = torch.svd_lowrank(torch.cat(blocks, 1), q=width + 18, niter=3)
    vectors = (left * strengths.sqrt())[:, :width]
    return Counted(keys, torch.nn.functional.normalize(vectors, dim=1) * width**0.5)
