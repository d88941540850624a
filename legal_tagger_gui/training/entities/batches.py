"""Turn examples into arrays: features as the application computes them, and allowed tags."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.tagger import features as column
from legal_tagger_gui.analysis.tagger.decoding import (
    BEGIN,
    END,
    INSIDE,
    OUTSIDE,
    SINGLE,
    TAGS,
    tag_of,
)
from legal_tagger_gui.analysis.tagger.tokens import Indexes, Tokens, tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.training.entities.examples import UNKNOWN, Example, Labels

type Features = NDArray[np.int32]


def encode(
    examples: Sequence[Example],
    language: Language,
    vocabulary: Vocabulary,
    random: np.random.Generator,
) -> tuple[Features, Indexes]:
    text, tokens, allowed = join(examples, random)
    features = column.features_of(text, tokens, vocabulary, rules_of(language).forms)
    _hide_some(features, random)
    return features, allowed


def join(examples: Sequence[Example], random: np.random.Generator) -> tuple[str, Tokens, Indexes]:
    """The examples as one text, and a number for each token whose bit n allows tag n."""
    # Some examples follow one another like paragraphs, the others like documents.
    joints = random.choice(["\n", "\n", column.EDGE], len(examples), p=[0.2, 0.2, 0.6])
    parts = [example.text + joint for example, joint in zip(examples, joints, strict=True)]
    text = "".join(parts)
    tokens = tokenise(text)
    allowed = np.full(len(tokens), 1 << OUTSIDE)
    offset = 0
    for example, part in zip(examples, parts, strict=True):
        if example.unmarked:
            first, last = np.searchsorted(tokens.starts, [offset, offset + len(example.text)])
            allowed[first:last] |= _bits(example.unmarked, BEGIN, INSIDE, END, SINGLE)
        for start, end, labels in example.spans:
            first = tokens.ends.searchsorted(offset + start, "right")
            last = tokens.starts.searchsorted(offset + end) - 1
            if labels == UNKNOWN:
                allowed[max(first - 1, 0) : last + 2] |= (1 << TAGS) - 1
            elif first < last:
                allowed[first:last] = _bits(labels, INSIDE)
                allowed[first], allowed[last] = _bits(labels, BEGIN), _bits(labels, END)
            elif first == last:
                allowed[first] = _bits(labels, SINGLE)
        offset += len(part)
    return text, tokens, allowed


def _bits(labels: Labels, *places: int) -> int:
    return sum(1 << tag_of(label, place) for label in labels for place in places)


def _hide_some(features: Features, random: np.random.Generator) -> None:
    """Make words look unseen and grammar matches look missed, as they will in new documents."""
    count = len(features)
    unseen = random.random(count) < 0.12
    features[unseen, column.WORD] = 0
    hashed = features[:, column.HASHED]
    noise = random.random(hashed.shape) < 0.1
    noise[:, 0] |= unseen
    hashed[noise] = random.integers(column.HASHED_ROWS, size=noise.sum())
    features[random.random(count) < 0.04, column.PIECES] = 0
    features[random.random(count) < 0.15, column.LIST_START :] = 0
    stretch = 128
    missed = np.repeat(random.random(count // stretch + 1) < 0.25, stretch)[:count]
    features[missed, column.FORM] = 0
