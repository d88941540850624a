"""The baseline's view of a token: its word, its stem and ending, and its characters.

Vectors counted from the raw decisions stand in for GloVe, which factorises the same counts. For
Morph2Vec, which learns a word from its morphemes, stand the counted vectors of a word's first five
letters and of its last three.
"""

from collections.abc import Sequence

import numpy as np

from legal_tagger_gui.analysis.tagger.tokens import Hasher, Hashes, Tokens, tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import rows_of
from legal_tagger_gui.training.entities.batches import Features
from legal_tagger_gui.training.entities.counting import Counted, count_vectors

# The columns of the parts that each kind of embedding uses. The characters follow them.
EMBEDDINGS = {"word": (0,), "morphological": (1, 2), "joined": (0, 1, 2)}
CHARACTERS = slice(3, 15)
ALPHABET = 512  # Turkish letters lie below this

_WIDTHS = (100, 70, 30)


def count_tables(texts: Sequence[str]) -> list[Counted]:
    parts = _parts(tokenise("\n".join(texts)))
    return [count_vectors(part, width) for part, width in zip(parts, _WIDTHS, strict=True)]


def inputs_of(tokens: Tokens, tables: Sequence[Counted]) -> Features:
    rows = [rows_of(table.keys, part) for table, part in zip(tables, _parts(tokens), strict=True)]
    places = tokens.bounds[:-1, None] + np.arange(CHARACTERS.stop - CHARACTERS.start)
    letters = tokens.characters.take(places, mode="clip").astype(np.int64) % ALPHABET
    return np.column_stack([*rows, letters * (places < tokens.bounds[1:, None])]).astype(np.int32)


def _parts(tokens: Tokens) -> tuple[Hashes, Hashes, Hashes]:
    first, last = tokens.bounds[:-1], tokens.bounds[1:]
    folded = Hasher(tokens.folded)
    stem, ending = np.minimum(first + 5, last), np.maximum(last - 3, first)
    return folded(first, last), folded(first, stem), folded(ending, last)
