"""A BiLSTM-CRF with no character encoder, a character LSTM or a character CNN."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from legal_tagger_gui.analysis.tagger.decoding import TAGS
from legal_tagger_gui.training.baseline.inputs import ALPHABET, CHARACTERS, EMBEDDINGS
from legal_tagger_gui.training.entities.counting import Counted
from legal_tagger_gui.training.entities.crf import Crf

_LETTER_WIDTH, _SPELLING_WIDTH, _STATE_WIDTH = 25, 50, 100
_DROPOUT = 0.3
_SEQUENCE = 128  # tokens that the LSTM reads at a stretch in training


class CharacterLstm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(_LETTER_WIDTH, _SPELLING_WIDTH // 2, bidirectional=True)

    def forward(self, letters: Tensor) -> Tensor:
        _, (last, _) = self.lstm(letters.transpose(0, 1))
        return torch.cat(last.unbind(), 1)


class CharacterCnn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolution = nn.Conv1d(_LETTER_WIDTH, _SPELLING_WIDTH, 3, padding=1)

    def forward(self, letters: Tensor) -> Tensor:
        patterns: Tensor = self.convolution(letters.transpose(1, 2))
        return patterns.amax(2)


ENCODERS = {"none": None, "lstm": CharacterLstm, "cnn": CharacterCnn}


class Baseline(nn.Module):
    def __init__(self, tables: Sequence[Counted], embeddings: str, characters: str) -> None:
        super().__init__()
        self.columns = EMBEDDINGS[embeddings]
        # Row 0 is for what is unknown.
        vectors = [functional.pad(tables[column].vectors, (0, 0, 1, 0)) for column in self.columns]
        self.tables = nn.ParameterList(nn.Parameter(table, False) for table in vectors)
        encoder = ENCODERS[characters]
        self.letters = nn.Embedding(ALPHABET, _LETTER_WIDTH, padding_idx=0)
        self.spelling = encoder() if encoder else None
        width = sum(table.shape[1] for table in vectors) + (_SPELLING_WIDTH if encoder else 0)
        self.lstm = nn.LSTM(width, _STATE_WIDTH, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * _STATE_WIDTH, TAGS)
        self.crf = Crf()

    def forward(self, inputs: Tensor) -> Tensor:
        """The log-probability of each tag for each token."""
        parts = [table[inputs[:, at]] for table, at in zip(self.tables, self.columns, strict=True)]
        if self.spelling:
            words, word_of = torch.unique(inputs[:, CHARACTERS], dim=0, return_inverse=True)
            parts.append(self.spelling(self.letters(words))[word_of])
        vectors = functional.dropout(torch.cat(parts, 1), _DROPOUT, self.training)
        length = _SEQUENCE if self.training else len(inputs)
        states, _ = self.lstm(torch.unflatten(vectors, 0, (-1, length)))
        scores: Tensor = self.output(states.flatten(0, 1))
        return scores.float().log_softmax(1)

    def loss(self, inputs: Tensor, allowed: Tensor) -> Tensor:
        return self.crf.loss(self(inputs), allowed) / len(inputs)
