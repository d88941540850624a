"""Score the application's own path from plain text, whole and less each of its three parts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from legal_tagger_gui.analysis.agreement import agree
from legal_tagger_gui.analysis.citations import resolve
from legal_tagger_gui.analysis.edges import mend_edges
from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.offices import with_offices
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.training.entities import scoring, sources
from legal_tagger_gui.training.entities.examples import Example, spans_of

_SCORE_BANDS = (0.0, 0.5, 0.8, 0.95, 1.01)


def report(data: Path, language: Language, models: Path, development: bool) -> Iterator[str]:
    sets = sources.test_sets(data, language)
    if development:
        corpora = sources.labelled_corpora(data, language)
        sets = {corpus.name: corpus.development for corpus in corpora if corpus.development}
    runtime = Runtime()

    def spans(text: str) -> list[Entity]:
        return list(mend_edges(text, tag(text, language, runtime, models), language))

    def without_grammars(text: str) -> list[Entity]:
        with patch.dict(rules_of(language).forms, clear=True):
            return agree(text, spans(text), language)

    def without_document_pass(text: str) -> list[Entity]:
        return resolve(text, with_offices(text, spans(text), language), language)

    lesser: dict[str, Callable[[str], list[Entity]]] = {
        "without the tagger": partial(_by_grammars_alone, language),
        "without the grammars": without_grammars,
        "without the document pass": without_document_pass,
    }
    for name, examples in sets.items():
        found = [find_entities(example.text, language, runtime, models) for example in examples]
        tallies = list(map(scoring.tally, examples, found, strict=True))
        yield scoring.table(f"{language}/{name}", tallies)
        for part, find in lesser.items():
            yield scoring.summary(f"  {part}", [scoring.tally(e, find(e.text)) for e in examples])
        yield f"  right, by score: {', '.join(_calibration(examples, found))}"


def _by_grammars_alone(language: Language, text: str) -> list[Entity]:
    forms = rules_of(language).forms.items()
    spans = spans_of(
        (*match.span(), label) for label, form in forms for match in form.finditer(text)
    )
    entities = [Entity(start, end, min(labels), text[start:end]) for start, end, labels in spans]
    return resolve(text, agree(text, entities, language), language)


def _calibration(examples: Sequence[Example], found: Sequence[list[Entity]]) -> Iterator[str]:
    for low, high in pairwise(_SCORE_BANDS):
        band = [[entity for entity in entities if low <= entity.score < high] for entities in found]
        precision = scoring.score(map(scoring.tally, examples, band, strict=True)).precision
        yield f"{precision:.0f}% of {sum(map(len, band))} from {low}"
