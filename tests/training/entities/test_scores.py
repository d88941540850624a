"""Floors under the shipped models' scores, a little below those in models/README.md."""

import pytest

from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.training.entities import scoring, sources
from legal_tagger_gui.training.entities.examples import Example, labels, spans_of


@pytest.mark.parametrize(
    ("language", "name", "floor"),
    [
        (Language.TR, "legal-ner", 89),
        (Language.TR, "model-labelled", 88),
        (Language.IT, "model-labelled", 80),
        (Language.ZH, "model-labelled", 92),
        (Language.EN, "model-labelled", 75),
        (Language.EN, "inlegalner", 84),
    ],
)
def test_each_score_stays_above_its_floor(shared, language, name, floor):
    runtime = Runtime("cpu", threads=1)
    examples = sources.published_set(shared / "data", language, name, "test")
    tallies = [scoring.tally(e, find_entities(e.text, language, runtime)) for e in examples]
    assert scoring.score(tallies).f1 >= floor


def test_only_an_exact_span_with_an_allowed_label_is_right():
    spans = spans_of([(0, 4, "PER ORG"), (10, 18, "ORG"), (22, 27, "LOC")])
    example = Example("Holt sued Acme Ltd in Leeds in May 2016", spans, labels("DAT"))
    found = [(0, 4, Label.ORG), (10, 14, Label.ORG), (31, 39, Label.DAT)]
    tally = scoring.tally(example, [Entity(*row, "") for row in found])
    assert scoring.score([tally]) == (3, 50, pytest.approx(100 / 3), 40)
