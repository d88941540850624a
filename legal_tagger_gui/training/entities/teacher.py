"""The teacher: a large tagger, too slow to ship, that labels the raw corpora for the small one."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from legal_tagger_gui.analysis.tagger import features as column
from legal_tagger_gui.analysis.tagger.decoding import TAGS
from legal_tagger_gui.analysis.tagger.tokens import GLUED, Tokens
from legal_tagger_gui.training.entities import encoder
from legal_tagger_gui.training.entities.batches import Features
from legal_tagger_gui.training.entities.crf import Crf
from legal_tagger_gui.training.entities.network import Convolution, Flags

_WIDTH = 256
_WINDOW = 254  # subwords that the encoder reads at once
_MOST_PIECES = 5  # of a token
_LONGEST_ACRONYM = 4


def with_subwords(text: str, tokens: Tokens, features: Features) -> Features:
    """The small tagger's features, and after them each token's subwords."""
    distinct: dict[tuple[str, bool], int] = {}
    places = zip(tokens.starts.tolist(), tokens.ends.tolist(), tokens.gaps.tolist(), strict=True)
    rows = [distinct.setdefault((text[a:b], gap != GLUED), len(distinct)) for a, b, gap in places]
    table = np.array([_subwords(*word) for word in distinct], np.int32)
    return np.concatenate([features, table[rows]], axis=1)


def _subwords(word: str, spaced: bool) -> list[int]:
    if len(word) > _LONGEST_ACRONYM and word.isupper():  # the encoder knows Rossi, but not ROSSI
        word = word[0] + word[1:].replace("İ", "i").lower()
    rows = (
        [encoder.CLOSING]
        if word in column.EDGE
        else encoder.split(encoder.WORD_START * spaced + word)
    )
    return (rows + _MOST_PIECES * [encoder.PADDING])[:_MOST_PIECES]


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = encoder.Encoder()
        self.project = nn.Linear(encoder.WIDTH, _WIDTH)
        self.flags = Flags(_WIDTH)
        self.head = nn.Sequential(
            Convolution(_WIDTH, 1), nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, TAGS)
        )
        self.crf = Crf()

    def forward(self, features: Tensor) -> Tensor:
        """Log-probabilities of tags, from two readings: each has its edges mid-way in the other."""
        first, margin = self._read(features, 0)
        second, _ = self._read(features, _WINDOW // 2)
        trust = (margin / (_WINDOW // 2))[:, None]
        return (trust * first + (1 - trust) * second).log_softmax(1)

    def loss(self, features: Tensor, allowed: Tensor) -> Tensor:
        return self.crf.loss(self._read(features, 0)[0], allowed) / len(features)

    def _read(self, features: Tensor, shift: int) -> tuple[Tensor, Tensor]:
        """Each token's scores, and its distance from the nearer edge of its window."""
        features = features.long()
        subwords = features[:, column.COLUMNS :]
        present = subwords != encoder.PADDING
        stream, counts = subwords[present], present.sum(1)
        filling = shift, -(shift + len(stream)) % _WINDOW
        windows = functional.pad(stream, filling, value=encoder.CLOSING).view(-1, _WINDOW)
        windows = functional.pad(windows, (1, 1), value=encoder.CLOSING)
        windows[:, 0] = encoder.OPENING
        states = self.encoder(windows)[:, 1:-1].flatten(0, 1)
        ends = counts.cumsum(0) + shift
        projected = self.project(states[ends - counts] + states[ends - 1])
        scores = self.head(projected + self.flags(features))
        place = ends % _WINDOW
        return scores.float().log_softmax(1), torch.minimum(place, _WINDOW - place)
