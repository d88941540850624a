"""The tagger: embeddings, dilated convolutions, a sieve, more convolutions and a CRF.

Most of a legal text is plainly no entity. The sieve drops those tokens after the first layers, so
the later ones have less to do and see further.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from legal_tagger_gui.analysis.tagger import features as column
from legal_tagger_gui.analysis.tagger.decoding import OUTSIDE, TAGS
from legal_tagger_gui.training.entities.crf import CHAIN, Crf
from legal_tagger_gui.training.entities.lexicon import QUANTUM, Lexicon, quantise

WIDTH = 128
EARLY_DILATIONS, LATE_DILATIONS = (1, 2, 4), (1, 3, 9, 2, 1)
_LEAST_DOUBT = -4.0  # log-odds of lying in an entity, below which the sieve drops a token
_MARGIN = 2  # tokens kept on each side of a doubtful one
_PIECE_WIDTH, _HASHED_WIDTH = 80, 32
_DROPOUT = 0.15


def _drop(vectors: Tensor, rate: float) -> Tensor:
    """Dropout of whole channels in stretches of tokens: far fewer random numbers on a CPU."""
    stretch = 8
    mask = torch.rand(len(vectors) // stretch, 1, vectors.shape[1], device=vectors.device) > rate
    scaled = mask.to(vectors.dtype) / (1 - rate)
    return (torch.unflatten(vectors, 0, (-1, stretch)) * scaled).flatten(0, 1)


def _with_margins(doubtful: Tensor) -> Tensor:
    """The rows of these tokens, of those near them, and of the first and the last."""
    inner = functional.pad(doubtful[1:-1].float(), (1, 1), value=1.0)
    return functional.max_pool1d(inner[None, None], 2 * _MARGIN + 1, 1, _MARGIN)[0, 0].nonzero()[
        :, 0
    ]


def _sum_of(layers: Tensor) -> Tensor:
    """Over the first axis, as a matrix product, which ONNX Runtime does quicker than a sum."""
    count, width = int(layers.shape[0]), int(layers.shape[2])
    return (layers.new_ones(1, count) @ layers.view(count, -1)).view(-1, width)


def _narrowing(pieces: Tensor) -> nn.Module:
    """Learns which directions of the encoder's wide vectors to keep, from the principal ones."""
    vectors = pieces * QUANTUM
    axes = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -_PIECE_WIDTH:]
    linear = nn.Linear(len(axes), _PIECE_WIDTH, bias=False)
    linear.weight.data = (axes / (vectors @ axes).std()).T.contiguous()
    return nn.Sequential(linear, nn.Hardtanh(-127 * QUANTUM, 127 * QUANTUM))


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


class Flags(nn.Module):
    """A token's shape, the gap before it, and the grammars and lists that it matches."""

    offsets: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        count = column.FLAGS.stop - column.FLAGS.start
        self.register_buffer("offsets", torch.arange(count, dtype=torch.int32) * column.FLAG_ROWS)
        self.table = nn.Parameter(0.3 * torch.randn(count * column.FLAG_ROWS, width))

    def forward(self, features: Tensor) -> Tensor:
        return _sum_of(
            functional.embedding((features[:, column.FLAGS] + self.offsets).T, self.table)
        )


class Tagger(nn.Module):
    """From a feature matrix to the rows kept, their tags' log-probabilities, and transitions."""

    pieces: Tensor
    words: Tensor
    hashed: Tensor

    def __init__(self, lexicon: Lexicon, width: int = WIDTH) -> None:
        super().__init__()
        self.register_buffer("pieces", lexicon.pieces)
        self.register_buffer("words", lexicon.words)
        # Starts at zero, so that a hash never met in training says nothing.
        self.hashed = nn.Parameter(torch.zeros(column.HASHED_ROWS, _HASHED_WIDTH))
        self.flags = Flags(width)
        self.narrow = _narrowing(lexicon.pieces)
        inputs = 3 * _PIECE_WIDTH + lexicon.words.shape[1] + _HASHED_WIDTH
        self.project = nn.Linear(inputs, width)
        self.early = nn.Sequential(*(Convolution(width, step) for step in EARLY_DILATIONS))
        self.sieve = nn.Linear(width, 1)
        self.late = nn.Sequential(*(Convolution(width, step) for step in LATE_DILATIONS))
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, TAGS))
        self.crf = Crf()

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        states = self._first_look(features)
        rows = _with_margins(self.sieve(states)[:, 0] > _LEAST_DOUBT)
        return rows, self._second_look(states[rows]), self.crf.transitions()

    def loss(self, features: Tensor, allowed: Tensor) -> Tensor:
        """`allowed` holds, for each token, 1 for each tag that its labels allow."""
        states = self._first_look(features)
        doubt = self.sieve(states)[:, 0].float()
        inside, may_be_inside = allowed[:, OUTSIDE] == 0, allowed[:, OUTSIDE + 1 :].any(1)
        known = (inside == may_be_inside).float()
        sieve_loss = functional.binary_cross_entropy_with_logits(doubt, inside.float(), known)
        rows = _with_margins((doubt > _LEAST_DOUBT) | inside)
        rows = rows[: len(rows) // CHAIN * CHAIN]
        if not len(rows):
            return sieve_loss
        scores = self._second_look(states[rows])
        return sieve_loss + self.crf.loss(scores, allowed[rows]) / len(features)

    def _second_look(self, states: Tensor) -> Tensor:
        scores: Tensor = self.output(self.late(states)).float()
        return scores - scores.logsumexp(1, keepdim=True)  # WebGPU has no LogSoftmax

    def _first_look(self, features: Tensor) -> Tensor:
        vectors = [
            self.narrow(self._look_up(self.pieces, features[:, column.PIECES])).flatten(1),
            self._look_up(self.words, features[:, column.WORD]),
            _sum_of(self._look_up(self.hashed, features[:, column.HASHED].T)),
        ]
        inputs = torch.cat(vectors, 1)
        projected = self.project(_drop(inputs, _DROPOUT) if self.training else inputs)
        states: Tensor = self.early(projected + self.flags(features).to(projected.dtype))
        return states

    def compact(self) -> None:
        """Store the subwords narrowed, and the hash table in bytes. Training is over after this."""
        self.pieces = quantise(self.narrow(self.pieces * QUANTUM).detach())
        self.narrow = nn.Sequential()
        table = quantise(self.hashed.detach())
        del self.hashed
        self.register_buffer("hashed", table)

    @staticmethod
    def _look_up(table: Tensor, rows: Tensor) -> Tensor:
        vectors = functional.embedding(rows, table)
        return vectors.float() * QUANTUM if table.dtype == torch.int8 else vectors
