"""The neural tagger: text to tokens, tokens to features, features to scores, scores to spans."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger.decoding import LABELS, decode
from legal_tagger_gui.analysis.tagger.features import EDGE, features_of
from legal_tagger_gui.analysis.tagger.scoring import scores_of
from legal_tagger_gui.analysis.tagger.tokens import tokenise
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary
from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of

# A long text is tagged in sections, which bounds memory. Each is read with some of its neighbours.
_SECTION = 60_000
_CONTEXT = 2_000
_CHINESE_DENSITY = 4  # times as many tokens in the same length

_vocabulary = cache(Vocabulary.load)


def model_path(language: Language, models: Path = MODELS) -> Path:
    """The ONNX file. Its vocabulary lies beside it, with the suffix .npz."""
    return models / f"entities-{language}.onnx"


def tag(
    text: str,
    language: Language,
    runtime: Runtime,
    models: Path = MODELS,
    until: int | None = None,
) -> Iterator[Entity]:
    """The entities that the model finds, in order and without keys, up to `until` if given."""
    reached, last = 0, len(text) if until is None else min(until, len(text))
    density = _CHINESE_DENSITY if language is Language.ZH else 1
    length, context = _SECTION // density, _CONTEXT // density
    for start in range(0, last, length):
        offset, end = max(start - context, 0), min(start + length, last)
        section = text[offset : end + context]
        for entity in _tag_section(section, offset, language, runtime, models):
            if max(start, reached) <= entity.start < end:
                reached = entity.end
                yield entity


def _tag_section(
    section: str, offset: int, language: Language, runtime: Runtime, models: Path
) -> Iterator[Entity]:
    model = model_path(language, models)
    text = EDGE + section + EDGE
    tokens = tokenise(text)
    vocabulary = _vocabulary(model.with_suffix(".npz"))
    features = features_of(text, tokens, vocabulary, rules_of(language).forms)
    rows, scores, transitions = scores_of(features, model, runtime)
    firsts, lasts, labels, confidence = decode(scores[1:-1], transitions)
    firsts, lasts = rows[firsts + 1], rows[lasts + 1]
    spans = np.stack([tokens.starts[firsts], tokens.ends[lasts], labels], axis=1)
    shift = offset - len(EDGE)
    for (start, end, label), score in zip(spans.tolist(), confidence.tolist(), strict=True):
        yield Entity(start + shift, end + shift, LABELS[label], text[start:end], round(score, 3))
