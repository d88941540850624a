"""The tagger: embeddings, dilated convolutions and a CRF."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from legal_tagger_gui.analysis.tagger import features as column
from legal_tagger_gui.analysis.tagger.decoding import TAGS
from legal_tagger_gui.training.entities.crf import Crf
from legal_tagger_gui.training.entities.lexicon import QUANTUM, Lexicon, quantise

WIDTH = 128
DILATIONS = (1, 2, 4, 8, 1, 3, 9, 1)
_HASHED_WIDTH = 32
_DROPOUT = 0.15


def _drop(vectors: Tensor, rate: float) -> Tensor:
    """Dropout of whole channels in stretches of tokens: far fewer random numbers on a CPU."""
    stretch = 8
    mask = torch.rand(len(vectors) // stretch, 1, vectors.shape[1], device=vectors.device) > rate
    scaled = mask.to(vectors.dtype) / (1 - rate)
    return (vectors.unflatten(0, (-1, stretch)) * scaled).flatten(0, 1)


class Convolution(nn.Module):
    """A residual convolution over three tokens, as one matrix product."""

    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.linear = nn.Linear(3 * width, width)

    def forward(self, states: Tensor) -> Tensor:
        step = self.dilation
        normed = self.norm(states)
        padded = functional.pad(normed, (0, 0, step, step))
        window = torch.cat([padded[: -2 * step], normed, padded[2 * step :]], 1)
        change = functional.relu(self.linear(window))
        return states + (_drop(change, _DROPOUT) if self.training else change)


class Tagger(nn.Module):
    """From a feature matrix to the log-probability of each tag, and the CRF's transitions."""

    pieces: Tensor
    words: Tensor
    hashed: Tensor
    flag_offsets: Tensor

    def __init__(self, lexicon: Lexicon, width: int = WIDTH) -> None:
        super().__init__()
        self.register_buffer("pieces", lexicon.pieces)
        self.register_buffer("words", lexicon.words)
        # Starts at zero, so that a hash never met in training says nothing.
        self.hashed = nn.Parameter(torch.zeros(column.HASHED_ROWS, _HASHED_WIDTH))
        flags = column.FLAGS.stop - column.FLAGS.start
        self.register_buffer("flag_offsets", torch.arange(flags) * column.FLAG_ROWS)
        self.flags = nn.Parameter(0.3 * torch.randn(flags * column.FLAG_ROWS, width))
        inputs = 3 * lexicon.pieces.shape[1] + lexicon.words.shape[1] + _HASHED_WIDTH
        self.project = nn.Linear(inputs, width)
        self.layers = nn.Sequential(*(Convolution(width, dilation) for dilation in DILATIONS))
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, TAGS))
        self.crf = Crf()

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        features = features.long()
        vectors = [
            self._look_up(self.pieces, features[:, column.PIECES]).flatten(1),
            self._look_up(self.words, features[:, column.WORD]),
            self._look_up(self.hashed, features[:, column.HASHED]).sum(1),
        ]
        inputs = torch.cat(vectors, 1)
        projected = self.project(_drop(inputs, _DROPOUT) if self.training else inputs)
        flags = functional.embedding(features[:, column.FLAGS] + self.flag_offsets, self.flags)
        states = self.layers(projected + flags.sum(1).to(projected.dtype))
        return self.output(states).float().log_softmax(1), self.crf.transitions()

    def compact(self) -> None:
        """Store the learnt hash table in bytes too. Training is over after this."""
        table = quantise(self.hashed.detach())
        del self.hashed
        self.register_buffer("hashed", table)

    @staticmethod
    def _look_up(table: Tensor, rows: Tensor) -> Tensor:
        vectors = functional.embedding(rows, table)
        return vectors.float() * QUANTUM if table.dtype == torch.int8 else vectors
