"""Build a language's vocabulary and its two frozen embedding tables.

Subword vectors are a multilingual encoder's, cut down to the pieces that the language uses and
to those that may be names. Word vectors are counted from the raw legal corpora.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger.features import LONGEST_PIECE, pieces_of, words_of
from legal_tagger_gui.analysis.tagger.tokens import LOWER, UPPER, Hasher, Tokens, tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import Keys, Vocabulary, keys_of, rows_of
from legal_tagger_gui.training.entities import encoder
from legal_tagger_gui.training.entities.counting import count_vectors
from legal_tagger_gui.training.entities.lists import Lists

WORD_WIDTH = 48
PIECES = 26_000
QUANTUM = 1 / 32  # tables hold whole multiples of this, one byte each

_CAPITALISED = re.compile(encoder.WORD_START + "[A-Z][A-Za-z]{2,}")
_HAN = re.compile("[\u3400-\u9fff]+")


class Lexicon(NamedTuple):
    vocabulary: Vocabulary
    pieces: torch.Tensor  # int8; row 0, for what is unknown, is zero
    words: torch.Tensor


def build_lexicon(texts: Sequence[str], lists: Lists) -> Lexicon:
    tokens = tokenise("\n".join(texts))
    names = tokenise(" ".join(name for entries in lists for name in entries))
    listed = _list_bits(lists)
    word_keys, word_vectors = _word_vectors(tokens)

    def vocabulary(first: dict[int, int], later: dict[int, int]) -> Vocabulary:
        firsts, laters, names = (np.array(sorted(t), np.uint32) for t in (first, later, listed))
        bits = np.array([listed[key] for key in sorted(listed)], np.uint8)
        return Vocabulary(firsts, laters, word_keys, names, bits)

    first, later = _encoder_pieces()
    whole = vocabulary(first, later)
    uses = np.concatenate([pieces_of(tokens, whole), pieces_of(names, whole)]).ravel()
    kept = {row for row, _ in Counter(uses[uses > 0].tolist()).most_common(PIECES)}
    # What the encoder knows of a firm or a town helps most where the corpora never name it.
    spaced = (tokens.kinds == LOWER).mean() > 0.5
    famous = {row for row, piece in enumerate(encoder.pieces()) if _CAPITALISED.fullmatch(piece)}
    first = {
        key: first[key]
        for row, key in enumerate(sorted(first), 1)
        if row in kept or (spaced and first[key] in famous)
    }
    offset = 1 + len(whole.first_pieces)
    later = {key: later[key] for row, key in enumerate(sorted(later), offset) if row in kept}
    piece_vectors = _encoder_vectors([*first.values(), *later.values()])
    return Lexicon(vocabulary(first, later), _table(piece_vectors), _table(word_vectors))


def _keys(entries: Sequence[str], folded: bool) -> list[int]:
    tokens = tokenise("\n".join(entries))
    line_starts = np.cumsum([0, *(len(entry) + 1 for entry in entries)])
    bounds = tokens.bounds[np.searchsorted(tokens.starts, line_starts)]
    hasher = Hasher(tokens.folded if folded else tokens.characters)
    keys: list[int] = keys_of(hasher(bounds[:-1], bounds[1:])).tolist()
    return keys


def _list_bits(lists: Lists) -> dict[int, int]:
    bits: dict[int, int] = defaultdict(int)
    for index, entries in enumerate(lists):
        for key in _keys(entries, folded=True) if entries else ():
            bits[key] |= 1 << index
    return bits


def _encoder_pieces() -> tuple[dict[int, int], dict[int, int]]:
    """The encoder's row for the key of each piece that can start a word, and of each other."""
    first, later = {}, {}
    for row, piece in enumerate(encoder.pieces()):
        bare = piece.removeprefix(encoder.WORD_START)
        if not 0 < len(bare) <= LONGEST_PIECE:
            continue
        if bare == piece:
            later[bare] = row
        # Chinese has no word starts, and any single character may have to begin a word.
        spaceless = _HAN.fullmatch(bare) is not None
        if (bare == piece) == spaceless:
            first[bare] = row
        elif spaceless or len(bare) == 1:
            first.setdefault(bare, row)
    return (
        dict(zip(_keys(list(first), folded=False), first.values(), strict=True)),
        dict(zip(_keys(list(later), folded=False), later.values(), strict=True)),
    )


def _encoder_vectors(rows: list[int]) -> torch.Tensor:
    vectors = encoder.piece_vectors()[rows]
    return torch.nn.functional.layer_norm(vectors - vectors.mean(0), [encoder.WIDTH])


def _word_vectors(tokens: Tokens) -> tuple[Keys, torch.Tensor]:
    """The last two numbers say how often a word is written in lower case, and how common it is."""
    hashes = words_of(tokens, Hasher(tokens.folded))
    keys, vectors = count_vectors(hashes, WORD_WIDTH - 2)
    rows = rows_of(keys, hashes)
    counts = np.bincount(rows)[1:]
    kinds = tokens.kinds[tokens.bounds[:-1]]
    lower, upper = (np.bincount(rows, kinds == kind, len(keys) + 1)[1:] for kind in (LOWER, UPPER))
    usage = np.stack([2 * (lower - upper) / (lower + upper + 1), np.log(counts) / 3], axis=1)
    return keys, torch.cat([vectors, torch.from_numpy(usage).float()], 1)


def quantise(vectors: torch.Tensor) -> torch.Tensor:
    return (vectors / QUANTUM).round().clamp(-127, 127).to(torch.int8)


def _table(vectors: torch.Tensor) -> torch.Tensor:
    return quantise(torch.cat([torch.zeros_like(vectors[:1]), vectors]))
