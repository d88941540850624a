"""The training loop."""

import logging
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from legal_tagger_gui.analysis.tagger.decoding import TAGS
from legal_tagger_gui.analysis.tagger.tokens import Indexes
from legal_tagger_gui.training.entities.batches import Features

_BATCH = 1536  # tokens
_RATE = 3e-3
# Each row of the hashed table is seldom used, and the narrowing starts from a good guess.
_RATES = {"hashed": 1e-2, "narrow": 5e-4}
_WARM_UP = 0.05

log = logging.getLogger(__name__)


def fit(
    network: nn.Module,
    loss_of: Callable[[Tensor, Tensor], Tensor],
    epoch_of: Callable[[int], tuple[Features, Indexes]],
    epochs: int,
    checkpoint: Path,
) -> None:
    """Train on CUDA if there is one, and resume from the checkpoint if there is one."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.set_flush_denormal(True)
    # Where the processor has no instructions for them, 16-bit numbers are dozens of times slower.
    halved = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    network.to(device).train()
    dense = [weights for name, weights in network.named_parameters() if name != "hashed"]
    by_rate = defaultdict(list)
    for name, weights in network.named_parameters():
        by_rate[_RATES.get(name.partition(".")[0], _RATE)].append(weights)
    groups = [{"params": weights} for weights in by_rate.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    done = 0
    if checkpoint.exists():
        weights, state, done = torch.load(checkpoint, map_location=device)
        network.load_state_dict(weights)
        optimiser.load_state_dict(state)

    bits = torch.arange(TAGS, device=device)
    for epoch in range(done, epochs):
        torch.manual_seed(epoch)
        features, allowed = (torch.from_numpy(array).to(device) for array in epoch_of(epoch))
        steps, total = len(features) // _BATCH, 0.0
        for step in range(steps):
            progress = (epoch + (step + 1) / steps) / epochs
            scale = min(progress / _WARM_UP, 1.01 - progress)
            for group, rate in zip(optimiser.param_groups, by_rate, strict=True):
                group["lr"] = rate * scale
            batch = slice(step * _BATCH, (step + 1) * _BATCH)
            with torch.autocast(device.type, torch.bfloat16, enabled=halved):
                loss = loss_of(features[batch], (allowed[batch, None] >> bits) & 1)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(dense, 1.0)
            optimiser.step()
            total += loss.item()
        log.info("epoch %d of %d: loss %.4f", epoch + 1, epochs, total / steps)
        partial = checkpoint.with_suffix(".part")
        torch.save((network.state_dict(), optimiser.state_dict(), epoch + 1), partial)
        partial.replace(checkpoint)
    checkpoint.unlink()
    network.cpu().eval()
