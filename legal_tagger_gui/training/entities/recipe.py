"""How one language's tagger is made, from corpora to ONNX."""

import pickle
from pathlib import Path
from random import Random

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger import model_path
from legal_tagger_gui.analysis.tagger.tokens import Indexes
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.batches import Features, encode
from legal_tagger_gui.training.entities.export import export
from legal_tagger_gui.training.entities.fitting import fit
from legal_tagger_gui.training.entities.lexicon import Lexicon, build_lexicon
from legal_tagger_gui.training.entities.lists import lists_of
from legal_tagger_gui.training.entities.network import Tagger
from legal_tagger_gui.training.entities.sources import labelled_corpora, raw_documents
from legal_tagger_gui.training.entities.variation import Varier


def train(data: Path, language: Language, out: Path, work: Path, epochs: int, hold_out: bool) -> None:
    """`work` keeps the lexicon and a checkpoint, so that a stopped run can go on."""
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    corpora = [
        (corpus.training + ([] if hold_out else corpus.development), corpus.share)
        for corpus in labelled_corpora(data, language)
    ]
    everything = [example for examples, _ in corpora for example in examples]
    lexicon = _lexicon(data, language, [example.text for example in everything], work)
    random = Random()
    varier = Varier(language, everything, lists_of(data, language), random)

    def epoch_of(epoch: int) -> tuple[Features, Indexes]:
        random.seed(epoch)
        examples = [
            varier.vary(example)
            for examples, share in corpora
            for example in random.sample(examples, round(share * len(examples)))
        ]
        random.shuffle(examples)
        return encode(examples, language, lexicon.vocabulary, np.random.default_rng(epoch))

    torch.manual_seed(0)
    tagger = Tagger(lexicon)
    checkpoint = work / f"checkpoint-{language}.pt"
    fit(tagger, epoch_of, epochs, checkpoint)
    export(tagger, lexicon.vocabulary, model_path(language, out))
    checkpoint.unlink()


def _lexicon(data: Path, language: Language, labelled: list[str], work: Path) -> Lexicon:
    path = work / f"lexicon-{language}.pickle"
    if not path.exists():
        texts = [*raw_documents(data, language).values(), *labelled]
        path.write_bytes(pickle.dumps(build_lexicon(texts, lists_of(data, language))))
    lexicon: Lexicon = pickle.loads(path.read_bytes())
    return lexicon
