"""The entities of a text: the tagger, the pass over the whole document, and the grammars."""

from pathlib import Path

from legal_tagger_gui.analysis.agreement import agree
from legal_tagger_gui.analysis.citations import resolve
from legal_tagger_gui.analysis.edges import mend_edges
from legal_tagger_gui.analysis.keys import with_keys
from legal_tagger_gui.analysis.offices import with_offices
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Language


def find_entities(
    text: str, language: Language, runtime: Runtime, models: Path = MODELS
) -> list[Entity]:
    """In order and apart, each with its key."""
    spans = list(mend_edges(text, tag(text, language, runtime, models), language))
    agreed = agree(text, with_offices(text, spans, language), language)
    return with_keys(text, resolve(text, agreed, language), language)
