"""A linear-chain CRF that can learn from partly labelled text."""

import torch
from torch import Tensor, nn

from legal_tagger_gui.analysis.tagger.decoding import BEGIN, END, INSIDE, OUTSIDE, TAGS

_FORBIDDEN = -1e4
CHAIN = 32  # tokens; the convolutions carry the context, so short chains lose nothing


def _may_follow(before: int, after: int) -> bool:
    label_before, place_before = divmod(before - 1, 4)
    label_after, place_after = divmod(after - 1, 4)
    is_open = before != OUTSIDE and place_before in (BEGIN, INSIDE)
    continues = after != OUTSIDE and place_after in (INSIDE, END)
    return continues and label_before == label_after if is_open else not continues


class Crf(nn.Module):
    possible: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(TAGS, TAGS))
        possible = [[_may_follow(before, after) for after in range(TAGS)] for before in range(TAGS)]
        self.register_buffer("possible", torch.tensor(possible))

    def transitions(self) -> Tensor:
        return self.weights.masked_fill(~self.possible, _FORBIDDEN)

    def loss(self, scores: Tensor, allowed: Tensor) -> Tensor:
        """The negative log-likelihood of all the paths that the labels allow.

        Each token's own likelihood is added, which keeps its scores usable as probabilities.
        """
        with torch.autocast(scores.device.type, enabled=False):
            return self._loss(scores, allowed)

    def _loss(self, scores: Tensor, allowed: Tensor) -> Tensor:
        odds = scores.exp() + 1e-12
        fitting = odds * allowed + 1e-20
        chains = torch.cat([odds, fitting]).view(-1, CHAIN, TAGS).unbind(1)
        moves = self.transitions().exp()
        reach, totals = torch.ones_like(chains[0]), []
        for step in chains:
            paths = reach * step
            totals.append(paths.sum(1, keepdim=True))
            reach = (paths / totals[-1]) @ moves + 1e-12
        every_path, allowed_paths = torch.cat(totals, 1).log().chunk(2)
        chain_loss = every_path.sum() - allowed_paths.sum()
        loss: Tensor = chain_loss - fitting.sum(1).log().sum()
        return loss
