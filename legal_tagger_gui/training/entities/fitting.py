"""The training loop."""

import logging
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from legal_tagger_gui.analysis.tagger.decoding import TAGS
from legal_tagger_gui.analysis.tagger.tokens import Indexes
from legal_tagger_gui.training.entities.batches import Features

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

_RATE = 3e-3
# Each row of the hashed table is seldom used, and what is pretrained has much to forget.
_RATES = {"hashed": 1e-2, "narrow": 5e-4, "encoder": 6e-5}
_WARM_UP = 0.05
_FEEDERS = 3 if DEVICE.type == "cuda" and sys.platform == "linux" else 0
_CHECKPOINT_EVERY = 180  # seconds

log = logging.getLogger(__name__)


def halved() -> torch.autocast:
    """Where the processor has no instructions for them, 16-bit numbers are far slower."""
    quick = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=quick)


def fit(
    network: nn.Module,
    loss_of: Callable[[Tensor, Tensor], Tensor],
    epoch_of: Callable[[int], tuple[Features, Indexes]],
    epochs: int,
    checkpoint: Path,
    batch: int = 1536,
) -> None:
    """Train on CUDA if there is one, and resume from the checkpoint if there is one."""
    torch.set_flush_denormal(True)
    network.to(DEVICE).train()
    by_rate = defaultdict(list)
    for name, weights in network.named_parameters():
        by_rate[_RATES.get(name.partition(".")[0], _RATE)].append(weights)
    groups = [{"params": weights} for weights in by_rate.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    dense = [weights for name, weights in network.named_parameters() if name != "hashed"]
    done, saved = 0, time.monotonic()
    if checkpoint.exists():
        weights, state, done = torch.load(checkpoint, map_location=DEVICE)
        network.load_state_dict(weights)
        optimiser.load_state_dict(state)

    bits = torch.arange(TAGS, device=DEVICE)
    left = range(done, epochs)
    for epoch, arrays in zip(left, _fed(epoch_of, left), strict=True):
        torch.manual_seed(epoch)
        features, allowed = (torch.from_numpy(array).to(DEVICE) for array in arrays)
        steps, total = len(features) // batch, torch.zeros((), device=DEVICE)
        for step in range(steps):
            progress = (epoch + (step + 1) / steps) / epochs
            scale = min(progress / _WARM_UP, 1.01 - progress)
            for group, rate in zip(optimiser.param_groups, by_rate, strict=True):
                group["lr"] = rate * scale
            rows = slice(step * batch, (step + 1) * batch)
            with halved():
                loss = loss_of(features[rows], (allowed[rows, None] >> bits) & 1)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(dense, 1.0)
            optimiser.step()
            total += loss.detach()
        log.info("epoch %d of %d: loss %.4f", epoch + 1, epochs, total / steps)
        if time.monotonic() > saved + _CHECKPOINT_EVERY:
            partial = checkpoint.with_suffix(".part")
            torch.save((network.state_dict(), optimiser.state_dict(), epoch + 1), partial)
            partial.replace(checkpoint)
            saved = time.monotonic()
    checkpoint.unlink(missing_ok=True)
    network.cpu().eval()


def _fed(epoch_of: Callable[[Any], Any], epochs: Any) -> Iterable[tuple[Features, Indexes]]:
    """A GPU would wait for Python, so forked processes prepare its next epochs.

    With no batch size, `collate_fn` is given one item, though torch's types promise it a list.
    """
    start = "fork" if _FEEDERS else None
    return DataLoader(
        epochs, None, num_workers=_FEEDERS, collate_fn=epoch_of, multiprocessing_context=start
    )
