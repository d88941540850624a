"""python -m legal_tagger_gui.training.baseline --data DIR: train and score each variant."""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger.decoding import LABELS, decode
from legal_tagger_gui.analysis.tagger.tokens import Indexes, tokenise
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.baseline.inputs import EMBEDDINGS, count_tables, inputs_of
from legal_tagger_gui.training.baseline.network import ENCODERS, Baseline
from legal_tagger_gui.training.entities import scoring, sources
from legal_tagger_gui.training.entities.batches import Features, join
from legal_tagger_gui.training.entities.counting import Counted
from legal_tagger_gui.training.entities.examples import Example
from legal_tagger_gui.training.entities.fitting import fit


def main() -> None:
    parser = argparse.ArgumentParser(description="The Turkish paper's BiLSTM-CRF.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds tr/")
    parser.add_argument("--embeddings", nargs="+", choices=EMBEDDINGS, default=list(EMBEDDINGS))
    parser.add_argument("--characters", nargs="+", choices=ENCODERS, default=list(ENCODERS))
    parser.add_argument("--epochs", type=int, default=15)
    arguments = parser.parse_args()

    data = arguments.data
    training = sources.published_set(data, Language.TR, "legal-ner", "train")
    raw = sources.raw_documents(data, Language.TR).values()
    torch.manual_seed(0)
    tables = count_tables([*raw, *(example.text for example in training)])
    for embeddings, characters in product(arguments.embeddings, arguments.characters):
        torch.manual_seed(0)
        network = Baseline(tables, embeddings, characters)
        _train(network, training, tables, arguments.epochs)
        for name, examples in sources.test_sets(data, Language.TR).items():
            tallies = [scoring.tally(e, _entities(network, e.text, tables)) for e in examples]
            print(scoring.summary(f"{embeddings}, {characters}: {name}", tallies), flush=True)


def _train(
    network: Baseline, examples: Sequence[Example], tables: Sequence[Counted], epochs: int
) -> None:
    def epoch_of(epoch: int) -> tuple[Features, Indexes]:
        shuffled = Random(epoch).sample(examples, len(examples))
        _, tokens, allowed = join(shuffled, np.random.default_rng(epoch))
        return inputs_of(tokens, tables), allowed

    with tempfile.TemporaryDirectory() as folder:
        fit(network, network.loss, epoch_of, epochs, Path(folder, "checkpoint.pt"))


def _entities(network: Baseline, text: str, tables: Sequence[Counted]) -> Iterator[Entity]:
    tokens = tokenise(text)
    with torch.no_grad():
        scores = network(torch.from_numpy(inputs_of(tokens, tables)))
        firsts, lasts, labels, _ = decode(scores.numpy(), network.crf.transitions().numpy())
    for start, end, label in zip(tokens.starts[firsts], tokens.ends[lasts], labels, strict=True):
        yield Entity(start, end, LABELS[label], text[start:end])


if __name__ == "__main__":
    main()
