import random

import numpy as np
import pytest

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import model_path
from legal_tagger_gui.analysis.tagger.features import features_of
from legal_tagger_gui.analysis.tagger.scoring import scores_of
from legal_tagger_gui.analysis.tagger.tokens import tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of

PLAIN = "It was not said that they would have to do so, and nothing turns on it."
NAMING = (
    "Mr Daniel Okafor wrote to Marsh Widgets Ltd in Leeds on 3 May 2019.",
    "See Lindqvist v. Harrow, 529 U.S. 362 (2000), and section 3 of the Harbours Act 1964.",
)


@pytest.mark.parametrize("plain_shares", [(1, 1, 1), (20, 20, 20), (1, 10_000, 1)])
def test_slices_give_the_scores_of_a_single_run(plain_shares, monkeypatch):
    draw = random.Random(0).choices
    text = " ".join(" ".join(draw([PLAIN, *NAMING], [n, 1, 1], k=500)) for n in plain_shares)
    model, runtime = model_path(Language.EN), Runtime("cpu")
    vocabulary = Vocabulary.load(model.with_suffix(".npz"))
    features = features_of(text, tokenise(text), vocabulary, rules_of(Language.EN).forms)
    run, runs = runtime.run, []
    monkeypatch.setattr(runtime, "run", lambda *given: runs.append(given) or run(*given))

    sliced = scores_of(features, model, runtime)

    assert len(runs) > 2
    for part, whole in zip(sliced, run(model, {"features": features}), strict=True):
        np.testing.assert_allclose(part, whole, rtol=0, atol=1e-4)
