"""Weak labels for the raw corpora, from a half-trained tagger and the pass over the document.

A name that is plain in one sentence thus teaches the model the sentences where it is not.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from legal_tagger_gui.analysis.agreement import REPEAT_SCORE, agree
from legal_tagger_gui.analysis.edges import mend_edges
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.examples import UNKNOWN, Example, Span

_SURE = 0.85
_LONGEST_DOCUMENT = 40_000
_PASSAGE = re.compile(r"(?s).{300,}?(?:[.;]\s|。|\Z)")
_STOCK = 30  # a passage is a stock phrase if another starts with as many of the same letters


def weak_examples(
    documents: Sequence[str], language: Language, models: Path, characters: int
) -> Iterator[Example]:
    """Passages of about so many characters in all, from documents taken at random."""
    runtime, seen = Runtime("cpu", 1), set()
    for document in Random(0).sample(documents, len(documents)):
        text = document[:_LONGEST_DOCUMENT]
        found = list(mend_edges(text, tag(text, language, runtime, models), language))
        for example in _passages(text, agree(text, found, language), found):
            opening = "".join(filter(str.isalpha, example.text))[:_STOCK]
            if opening not in seen:
                seen.add(opening)
                characters -= len(example.text)
                yield example
        if characters < 0:
            return


def _passages(text: str, agreed: Sequence[Entity], found: Sequence[Entity]) -> Iterator[Example]:
    """What the tagger doubts stays unlabelled, also where the document pass dropped it."""
    dropped = [e for e in found if e.score < _SURE]
    start = 0
    for passage in _PASSAGE.finditer(text):
        end = passage.end()
        if any(entity.start < end < entity.end for entity in (*agreed, *dropped)):
            continue
        spans = [_span(entity, start) for entity in agreed if start <= entity.start < end]
        for entity in dropped:
            a, b = entity.start - start, entity.end - start
            if 0 <= a < end - start and all(b <= span.start or span.end <= a for span in spans):
                spans.append(Span(a, b, UNKNOWN))
        yield Example(text[start:end], tuple(sorted(spans)))
        start = end


def _span(entity: Entity, offset: int) -> Span:
    trusted = entity.score >= _SURE or entity.score == REPEAT_SCORE
    labels = frozenset({entity.label}) if trusted else UNKNOWN
    return Span(entity.start - offset, entity.end - offset, labels)
