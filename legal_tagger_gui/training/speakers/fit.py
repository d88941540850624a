"""Fit linkers: first on generated records, then on annotated ones mixed with them."""

import copy
import random
from collections.abc import Iterator, Sequence

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from legal_tagger_gui.training.speakers.examples import Example, batch_of
from legal_tagger_gui.training.speakers.network import Linker, Parts

_BATCH = 12
_PRETRAINING_STEPS = 900
_TUNING_STEPS = 300
_ANNOTATED_SHARE = 0.5


def pretrain(generated: Sequence[Example], parts: Parts, seed: int) -> Linker:
    torch.manual_seed(seed)
    model = Linker(generated[0].graph, parts)
    return _fit(model, generated, _PRETRAINING_STEPS, 6e-3, seed)


def tune(
    model: Linker, annotated: Sequence[Example], generated: Sequence[Example], seed: int
) -> Linker:
    """Generated records stay in the mix: only they show whole records and unlisted speakers."""
    torch.manual_seed(seed)
    draws = _TUNING_STEPS * _BATCH
    repeats = round(draws * _ANNOTATED_SHARE / len(annotated))
    others = random.Random(seed).choices(generated, k=round(draws * (1 - _ANNOTATED_SHARE)))
    return _fit(copy.deepcopy(model), [*annotated] * repeats + others, _TUNING_STEPS, 3e-3, seed)


def _fit(model: Linker, examples: Sequence[Example], steps: int, rate: float, seed: int) -> Linker:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model.to(device).train()
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.1
    )
    for _, batch in zip(range(steps), _batches(examples, random.Random(seed)), strict=False):
        arrays = (batch.links, batch.known, *batch.graph.values())
        links, known, *inputs = (torch.from_numpy(array).to(device) for array in arrays)
        loss = binary_cross_entropy_with_logits(model(*inputs), links, known, reduction="sum")
        optimiser.zero_grad()
        torch.autograd.backward(loss / _BATCH)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimiser.step()
        schedule.step()
    return model.cpu().eval()


def _batches(examples: Sequence[Example], rng: random.Random) -> Iterator[Example]:
    """Endless batches, each of records of about one size so that little is padding."""
    while True:
        by_size = sorted(examples, key=lambda example: sum(example.links.shape) + rng.gauss(0, 2))
        starts = list(range(0, len(by_size), _BATCH))
        rng.shuffle(starts)
        yield from (batch_of(by_size[start : start + _BATCH]) for start in starts)
