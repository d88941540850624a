"""How one language's tagger is made, from corpora to ONNX."""

import copy
import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger import model_path
from legal_tagger_gui.analysis.tagger.tokens import Indexes
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.batches import Features, encode
from legal_tagger_gui.training.entities.examples import Example
from legal_tagger_gui.training.entities.export import export
from legal_tagger_gui.training.entities.fitting import fit
from legal_tagger_gui.training.entities.lexicon import build_lexicon
from legal_tagger_gui.training.entities.lists import lists_of
from legal_tagger_gui.training.entities.network import Tagger
from legal_tagger_gui.training.entities.sources import (
    is_development,
    labelled_corpora,
    raw_documents,
)
from legal_tagger_gui.training.entities.variation import Varier
from legal_tagger_gui.training.entities.weak import weak_examples

EPOCHS = {Language.TR: 32, Language.IT: 36, Language.ZH: 24, Language.EN: 30}
_WEAK_FROM = 0.6  # of the epochs
_WEAK_SHARE = 0.4  # of the labelled text, in each of those epochs


def train(data: Path, language: Language, out: Path, work: Path, hold_out: bool) -> None:
    """`work` keeps the lexicon, the weak labels and a checkpoint, so a stopped run can go on."""
    work.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    corpora = [
        (corpus.training + ([] if hold_out else corpus.development), corpus.share)
        for corpus in labelled_corpora(data, language)
    ]
    labelled = [example for examples, _ in corpora for example in examples]
    raw, lists = raw_documents(data, language), lists_of(data, language)
    texts = [*raw.values(), *(example.text for example in labelled)]
    torch.manual_seed(0)
    lexicon = _kept(work / f"lexicon-{language}.pickle", lambda: build_lexicon(texts, lists))
    random = Random()
    varier = Varier(language, labelled, texts, lists, random)
    torch.manual_seed(0)
    tagger = Tagger(lexicon)

    epochs = EPOCHS[language]
    weak_epochs = range(round(_WEAK_FROM * epochs), epochs)
    weak_path = work / f"weak-{language}.pickle"

    def label_weakly() -> list[Example]:
        export(copy.deepcopy(tagger).cpu().eval(), lexicon.vocabulary, model_path(language, work))
        documents = [text for name, text in raw.items() if not (hold_out and is_development(*name))]
        epoch_size = sum(share * len(e.text) for examples, share in corpora for e in examples)
        wanted = round(_WEAK_SHARE * epoch_size * len(weak_epochs))
        return list(weak_examples(documents, language, work, wanted))

    weak = cache(lambda: _kept(weak_path, label_weakly))

    def epoch_of(epoch: int) -> tuple[Features, Indexes]:
        random.seed(epoch)
        examples = [
            example
            for examples, share in corpora
            for example in random.sample(examples, round(share * len(examples)))
        ]
        if epoch in weak_epochs:
            examples += weak()[weak_epochs.index(epoch) :: len(weak_epochs)]
        random.shuffle(examples)
        varied = [varier.vary(example) for example in examples]
        return encode(varied, language, lexicon.vocabulary, np.random.default_rng(epoch))

    fit(tagger, tagger.loss, epoch_of, epochs, work / f"checkpoint-{language}.pt")
    export(tagger, lexicon.vocabulary, model_path(language, out))
    weak_path.unlink(missing_ok=True)


def _kept[Kept](path: Path, make: Callable[[], Kept]) -> Kept:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    kept: Kept = pickle.loads(path.read_bytes())
    return kept
