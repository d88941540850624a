"""Weak labels: the raw corpora as the teacher labels them."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
import torch

from legal_tagger_gui.analysis.tagger.decoding import LABELS, decode
from legal_tagger_gui.analysis.tagger.features import EDGE, features_of
from legal_tagger_gui.analysis.tagger.tokens import tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.training.entities.examples import UNKNOWN, Example, Span
from legal_tagger_gui.training.entities.fitting import DEVICE, halved
from legal_tagger_gui.training.entities.teacher import Teacher, with_subwords

_SURE = 0.6  # what the teacher doubts stays unlabelled
_SECTION = re.compile(r"(?s).{1,100000}(?:\n|\Z)|.{1,100000}")
_PASSAGE = re.compile(r"[^\0]{400,}?(?:[.;]\s|。|(?=\0)|\Z)|[^\0]+")
_STOCK = 30  # a passage is a stock phrase if another starts with as many of the same letters


def weak_examples(
    teacher: Teacher, documents: Iterable[str], language: Language, vocabulary: Vocabulary
) -> list[Example]:
    teacher.to(DEVICE)
    passages: dict[str, Example] = {}
    for section in _SECTION.findall(EDGE.join(documents)):
        for passage in _passages(section, list(_spans(teacher, section, language, vocabulary))):
            opening = "".join(filter(str.isalpha, passage.text[: 3 * _STOCK]))[:_STOCK]
            passages.setdefault(opening, passage)
    return list(passages.values())


def _spans(
    teacher: Teacher, text: str, language: Language, vocabulary: Vocabulary
) -> Iterator[Span]:
    tokens = tokenise(text)
    features = features_of(text, tokens, vocabulary, rules_of(language).forms)
    with torch.no_grad(), halved():
        scores = teacher(torch.from_numpy(with_subwords(text, tokens, features)).to(DEVICE))
        transitions = teacher.crf.transitions().cpu().numpy()
    firsts, lasts, labels, confidence = decode(scores.cpu().numpy(), transitions)
    spans = np.stack([tokens.starts[firsts], tokens.ends[lasts], labels, confidence >= _SURE], 1)
    for start, end, label, sure in spans.tolist():
        yield Span(start, end, frozenset({LABELS[label]}) if sure else UNKNOWN)


def _passages(text: str, spans: list[Span]) -> Iterator[Example]:
    """Runs of sentences. The full stop of an abbreviation within a span ends none."""
    masked = list(text)
    for start, end, _ in spans:
        masked[start : end + 1] = "x" * len(masked[start : end + 1])
    starts = np.array([span.start for span in spans])
    for passage in _PASSAGE.finditer("".join(masked)):
        start, end = passage.span()
        first, last = starts.searchsorted([start, end])
        within = (Span(a - start, b - start, labels) for a, b, labels in spans[first:last])
        yield Example(text[start:end], tuple(within))
