import copy
from random import Random

import numpy as np
import pytest

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import model_path, tag
from legal_tagger_gui.analysis.tagger.features import features_of
from legal_tagger_gui.analysis.tagger.tokens import tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.batches import encode
from legal_tagger_gui.training.entities.examples import Example, spans_of
from legal_tagger_gui.training.entities.lists import Lists
from legal_tagger_gui.training.entities.variation import Varier

TEXT = "On 4 May 2016 Ms Vera Holt sued Acme Ltd in Leeds, and she won the whole of her claim."
EXAMPLE = Example(TEXT, spans_of([(3, 13, "DAT"), (17, 26, "PER"), (32, 40, "ORG")]))


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A small tagger that has learnt one sentence, and the folder of its export."""
    torch = pytest.importorskip("torch", reason="needs the extra `train`")
    from legal_tagger_gui.training.entities.export import export
    from legal_tagger_gui.training.entities.fitting import fit
    from legal_tagger_gui.training.entities.lexicon import Lexicon, quantise
    from legal_tagger_gui.training.entities.network import Tagger

    folder = tmp_path_factory.mktemp("models")
    vocabulary = Vocabulary.load(model_path(Language.EN).with_suffix(".npz"))
    torch.manual_seed(0)
    pieces = quantise(
        torch.randn(1 + len(vocabulary.first_pieces) + len(vocabulary.later_pieces), 96)
    )
    tagger = Tagger(
        Lexicon(vocabulary, pieces, quantise(torch.randn(len(vocabulary.words) + 1, 8))), 48
    )
    epoch = encode(3000 * [EXAMPLE], Language.EN, vocabulary, np.random.default_rng(0))
    fit(tagger, tagger.loss, lambda number: epoch, 2, folder / "checkpoint.pt")
    export(copy.deepcopy(tagger), vocabulary, model_path(Language.EN, folder))
    return tagger, vocabulary, folder


def test_what_torch_learns_comes_out_of_onnx(trained):
    found = tag(TEXT, Language.EN, Runtime("cpu"), trained[2])
    assert [entity.text for entity in found] == ["4 May 2016", "Vera Holt", "Acme Ltd"]


def test_torch_and_onnx_give_the_same_scores(trained):
    import torch

    tagger, vocabulary, folder = trained
    text = f"{TEXT} Then the appeal of Mr Osei was heard. {TEXT}"
    features = features_of(text, tokenise(text), vocabulary, {})
    tagger = copy.deepcopy(tagger)
    tagger.compact()
    with torch.no_grad():
        expected = tagger(torch.from_numpy(features))
    outputs = Runtime("cpu").run(model_path(Language.EN, folder), {"features": features})
    for output, tensor in zip(outputs, expected, strict=True):
        np.testing.assert_allclose(output, tensor, atol=0.01)  # weights are stored in 16 bits


def test_variation_keeps_each_span_on_its_words():
    text = "«Vera Holt» sued «Acme Ltd» on the grounds stated in «Leeds»"
    example = Example(text, spans_of([(1, 10, "PER"), (18, 26, "ORG"), (54, 59, "LOC")]))
    lists = Lists(["Ayşe", "Mario"], ["Demir", "De Luca"], ["Leeds", "York"], [])
    varier = Varier(Language.EN, [example], [text], lists, Random(0))
    varied = [varier.vary(example) for _ in range(200)]
    assert len({each.text for each in varied}) > 50
    for each in varied:
        assert [each.text[a - 1] + each.text[b] for a, b, _ in each.spans] == 3 * ["«»"]
