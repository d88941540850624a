"""How one language's tagger is made, from corpora to ONNX."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger import model_path
from legal_tagger_gui.analysis.tagger.tokens import Indexes
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.batches import Encoded, Features, encode
from legal_tagger_gui.training.entities.examples import Example
from legal_tagger_gui.training.entities.export import export
from legal_tagger_gui.training.entities.fitting import fit
from legal_tagger_gui.training.entities.lexicon import build_lexicon
from legal_tagger_gui.training.entities.lists import lists_of
from legal_tagger_gui.training.entities.network import Tagger
from legal_tagger_gui.training.entities.sources import labelled_corpora, unlabelled_texts
from legal_tagger_gui.training.entities.teacher import Teacher, with_subwords
from legal_tagger_gui.training.entities.variation import Varier
from legal_tagger_gui.training.entities.weak import weak_examples

TEACHER_EPOCHS = {Language.TR: 16, Language.IT: 12, Language.ZH: 8, Language.EN: 8}
EPOCHS = {Language.TR: 100, Language.IT: 70, Language.ZH: 60, Language.EN: 50}
TEACHER_BATCH, BATCH = 3072, 8192  # tokens
WEAK_SHARE = 1.5  # of the labelled text, in each epoch


def train(data: Path, language: Language, out: Path, work: Path, hold_out: bool) -> None:
    """`work` keeps the lexicon, the weak labels and checkpoints, so a stopped run can go on."""
    work.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    corpora = [
        (corpus.training + ([] if hold_out else corpus.development), corpus.share)
        for corpus in labelled_corpora(data, language)
    ]
    labelled = [example for examples, _ in corpora for example in examples]
    raw, lists = unlabelled_texts(data, language, hold_out), lists_of(data, language)
    texts = [*raw, *(example.text for example in labelled)]
    torch.manual_seed(0)
    lexicon = _kept(work / f"lexicon-{language}.pickle", lambda: build_lexicon(texts, lists))
    random = Random()
    varier = Varier(language, labelled, texts, lists, random)

    def encoded(epoch: int, mixture: Sequence[tuple[list[Example], float]]) -> Encoded:
        random.seed(epoch)
        examples = [
            example
            for examples, share in mixture
            for example in random.sample(examples, round(share * len(examples)))
        ]
        random.shuffle(examples)
        varied = [varier.vary(example) for example in examples]
        return encode(varied, language, lexicon.vocabulary, np.random.default_rng(epoch))

    def teachers_epoch(epoch: int) -> tuple[Features, Indexes]:
        text, tokens, features, allowed = encoded(epoch, corpora)
        return with_subwords(text, tokens, features), allowed

    def label_weakly() -> list[Example]:
        torch.manual_seed(0)
        teacher, checkpoint = Teacher(), work / f"teacher-{language}.pt"
        epochs = TEACHER_EPOCHS[language]
        fit(teacher, teacher.loss, teachers_epoch, epochs, checkpoint, TEACHER_BATCH)
        return weak_examples(teacher, raw, language, lexicon.vocabulary)

    weak = _kept(work / f"weak-{language}.pickle", label_weakly)
    wanted = WEAK_SHARE * sum(share * _size(examples) for examples, share in corpora)
    mixture = [*corpora, (weak, min(wanted / _size(weak), 1))]
    torch.manual_seed(0)
    tagger, checkpoint = Tagger(lexicon), work / f"tagger-{language}.pt"
    epochs = EPOCHS[language]
    fit(tagger, tagger.loss, lambda epoch: encoded(epoch, mixture)[2:], epochs, checkpoint, BATCH)
    export(tagger, lexicon.vocabulary, model_path(language, out))


def _size(examples: Sequence[Example]) -> int:
    return sum(len(example.text) for example in examples)


def _kept[Kept](path: Path, make: Callable[[], Kept]) -> Kept:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    kept: Kept = pickle.loads(path.read_bytes())
    return kept
