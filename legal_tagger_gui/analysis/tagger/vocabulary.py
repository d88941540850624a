"""What a model knows about words, found by hash: no word of its corpora is stored."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.tagger.tokens import Hashes, Indexes

type Keys = NDArray[np.uint32]

_FIRST_BITS = 18


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """Sorted keys. The row of a key in its embedding table is its position plus one."""

    first_pieces: Keys  # subwords that begin a word
    later_pieces: Keys  # their rows follow those of the first pieces
    words: Keys
    listed: Keys  # names and places
    lists: NDArray[np.uint8]  # for each of those, one bit for every list that holds it

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)


def keys_of(hashes: Hashes) -> Keys:
    mixed = (hashes ^ (hashes >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9)
    return (mixed >> np.uint64(32)).astype(np.uint32)


def rows_of(keys: Keys, hashes: Hashes) -> Indexes:
    """The row of each hash, or 0 for one that is unknown."""
    wanted = keys_of(hashes)
    # Most are unknown, and their first bits show it far sooner than a search would.
    begins_a_key = np.zeros(2**_FIRST_BITS, bool)
    begins_a_key[_first_bits(keys)] = True
    sought = begins_a_key[_first_bits(wanted)]
    rows, wanted = np.zeros(wanted.shape, np.int64), wanted[sought]
    at = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    rows[sought] = np.where(keys[at] == wanted, at + 1, 0)
    return rows


def _first_bits(keys: Keys) -> Indexes:
    return (keys >> (32 - _FIRST_BITS)).astype(np.int64)
