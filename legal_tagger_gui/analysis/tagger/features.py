"""Describe each token by rows of the model's embedding tables."""

import re
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.tagger.tokens import HAN, UPPER, Hasher, Hashes, Indexes, Tokens
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary, keys_of, rows_of
from legal_tagger_gui.document.labels import Label

# The columns of the feature matrix.
PIECES, WORD, HASHED, FLAGS = slice(0, 3), 3, slice(4, 9), slice(9, 14)
SHAPE, GAP, FORM, LIST_START, LIST_END = range(9, 14)
COLUMNS = 14

HASHED_ROWS = 2**15
FLAG_ROWS = 64  # for each column of FLAGS
LONGEST_PIECE = 14
LONGEST_LISTED = 4  # tokens

# Stands before and after a text, so that the model can tell where it begins and ends.
EDGE = "\n\0\n"

_FORM_OF = {label: 1 + 3 * index for index, label in enumerate(Label)}


def features_of(
    text: str, tokens: Tokens, vocabulary: Vocabulary, forms: Mapping[Label, re.Pattern[str]]
) -> NDArray[np.int32]:
    first, last = tokens.bounds[:-1], tokens.bounds[1:]
    folded = Hasher(tokens.folded)
    han = tokens.kinds[first] == HAN
    words = words_of(tokens, folded)

    matrix = np.zeros((len(tokens), COLUMNS), np.int32)
    matrix[:, PIECES] = pieces_of(tokens, vocabulary)
    matrix[:, WORD] = rows_of(vocabulary.words, words)
    hashes = (
        words,
        folded(first, np.minimum(first + 5, last)),  # a Turkish stem, roughly
        Hasher(tokens.lowered)(first, np.minimum(first + 2, last)),  # keeps the 19 of a year
        folded(np.maximum(last - 2, first), last),
        folded(np.where(han, np.append(0, first[:-1]), np.maximum(last - 4, first)), last),
    )
    for salt, column in enumerate(hashes):
        matrix[:, HASHED.start + salt] = keys_of(column + np.uint64(salt)) % HASHED_ROWS
    matrix[:, SHAPE] = _shapes(tokens)
    matrix[:, GAP] = tokens.gaps
    matrix[:, FORM] = _forms(text, tokens, forms)
    matrix[:, LIST_START], matrix[:, LIST_END] = _listed(tokens, folded, vocabulary)
    return matrix


def words_of(tokens: Tokens, folded: Hasher) -> Hashes:
    """A Chinese character says little alone, so its "word" runs to the end of the next token."""
    first, last = tokens.bounds[:-1], tokens.bounds[1:]
    next_last = np.append(last[1:], last[-1:])
    return folded(first, np.where(tokens.kinds[first] == HAN, next_last, last))


def pieces_of(tokens: Tokens, vocabulary: Vocabulary) -> Indexes:
    """Three pretrained subwords for each token.

    Those of a word are its first three, with ROSSI read as Rossi. Those of a Chinese character
    are itself, the longest word that starts with it, and the longest that ends with it.
    """
    first, last = tokens.bounds[:-1], tokens.bounds[1:]
    titled = tokens.lowered.copy()
    titled[first] = tokens.characters[first]
    hasher = Hasher(titled)
    _, examples, inverse = np.unique(hasher(first, last), return_index=True, return_inverse=True)
    pieces = _split_words(hasher, first[examples], last[examples], vocabulary)[inverse]

    han = np.flatnonzero(tokens.kinds[first] == HAN)
    for length in (2, 3, 4):
        han = han[han + length <= len(tokens)]
        rows = rows_of(vocabulary.first_pieces, hasher(first[han], last[han + length - 1]))
        known = np.flatnonzero(rows)
        pieces[han[known], 1] = pieces[han[known] + length - 1, 2] = rows[known]
    return pieces


def _split_words(hasher: Hasher, first: Indexes, last: Indexes, vocabulary: Vocabulary) -> Indexes:
    pieces = np.zeros((len(first), 3), np.int64)
    left = np.arange(len(first))
    for slot in range(3):
        keys = vocabulary.later_pieces if slot else vocabulary.first_pieces
        ends = np.minimum(first[:, None] + np.arange(LONGEST_PIECE, 0, -1), last[:, None])
        rows = rows_of(keys, hasher(first[:, None], ends))
        longest = np.arange(len(left)), (rows > 0).argmax(axis=1)
        rows, ends = rows[longest], ends[longest]
        pieces[left, slot] = rows + (rows > 0) * (len(vocabulary.first_pieces) if slot else 0)
        more = ends < last
        left, first, last = left[more], ends[more], last[more]
    return pieces


def _shapes(tokens: Tokens) -> Indexes:
    """The kind of the first character, with capitals throughout as one more, and the length."""
    first, last = tokens.bounds[:-1], tokens.bounds[1:]
    kinds = tokens.kinds[first].astype(np.int64)
    kinds[(kinds == UPPER) & (tokens.kinds[last - 1] == UPPER)] = 0
    shapes: Indexes = kinds * 8 + np.minimum(last - first, 8) - 1
    return shapes


def _forms(text: str, tokens: Tokens, forms: Mapping[Label, re.Pattern[str]]) -> Indexes:
    """Whether a token begins, continues or ends a match of the grammar. Later forms win."""
    column = np.zeros(len(tokens), np.int64)
    for label, pattern in forms.items():
        spans = np.array([match.span() for match in pattern.finditer(text)]).reshape(-1, 2)
        firsts = np.searchsorted(tokens.ends, spans[:, 0], side="right").tolist()
        lasts = np.searchsorted(tokens.starts, spans[:, 1]).tolist()
        for first, last in zip(firsts, lasts, strict=True):
            column[first:last] = _FORM_OF[label] + 1
            column[last - 1], column[first] = _FORM_OF[label] + 2, _FORM_OF[label]
    return column


def _listed(tokens: Tokens, folded: Hasher, vocabulary: Vocabulary) -> tuple[Indexes, Indexes]:
    """The lists with an entry that starts at each token, and those with one that ends there."""
    starting, ending = np.zeros((2, len(tokens)), np.int64)
    lists = np.insert(vocabulary.lists, 0, 0)
    for length in range(1, min(LONGEST_LISTED, len(tokens)) + 1):
        hashes = folded(tokens.bounds[:-length], tokens.bounds[length:])
        bits = lists[rows_of(vocabulary.listed, hashes)]
        starting[: len(bits)] |= bits
        ending[length - 1 :] |= bits
    return starting, ending
