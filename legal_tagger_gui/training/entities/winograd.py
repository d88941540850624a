"""Run a trained convolution with under half the multiplications, by Winograd's F(6, 3).

A tile of six outputs needs eight inputs, and then eight matrix products instead of eighteen.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from legal_tagger_gui.training.entities.network import Convolution

_POINTS = (0, 1, -1, 2, -2, 0.5, -0.5)  # those that round least; infinity is the eighth
_TAPS, _OUTPUTS, _INPUTS = 3, 6, 8


def _at_points(terms: int) -> Tensor:
    """From a polynomial's coefficients to its values."""
    powers = torch.tensor(_POINTS, dtype=torch.float64)[:, None] ** torch.arange(terms)
    return torch.cat([powers, torch.eye(terms)[-1:]])


class Tiled(nn.Module):
    def __init__(self, convolution: Convolution) -> None:
        super().__init__()
        self.dilation, self.width = convolution.dilation, convolution.linear.out_features
        self.norm, self.linear = convolution.norm, convolution.linear
        self.from_taps = _at_points(_TAPS).float()
        self.from_inputs = torch.linalg.inv(_at_points(_INPUTS)).T.float()
        self.to_outputs = _at_points(_OUTPUTS).T.float()

    def forward(self, states: Tensor) -> Tensor:
        step, width, count = self.dilation, self.width, states.shape[0]
        taps = self.linear.weight.T.reshape(_TAPS, width * width)
        weights = (self.from_taps @ taps).view(_INPUTS, width, width)
        padded = functional.pad(self.norm(states), (0, 0, step, step * (_OUTPUTS + 1)))
        firsts = torch.arange(0, count, step * _OUTPUTS, dtype=torch.int32)
        inputs = torch.arange(step * _INPUTS, dtype=torch.int32).view(_INPUTS, 1, step)
        tiles = padded[inputs + firsts[:, None]].reshape(_INPUTS, -1)
        products = (self.from_inputs @ tiles).view(_INPUTS, -1, width) @ weights
        outputs = self.to_outputs @ products.view(_INPUTS, -1)
        change = outputs.view(_OUTPUTS, -1, step * width).transpose(0, 1).reshape(-1, width)
        return states + functional.relu(change[:count] + self.linear.bias)
