"""From a Document to its Annotations: the tagger, then the passes over the whole text."""

from dataclasses import replace

from legal_tagger_gui.analysis.checks import with_checks
from legal_tagger_gui.analysis.citations import identify
from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.moving import evened_layout, moved
from legal_tagger_gui.analysis.relations import find_relations
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers import find_speakers
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.document.annotations import Annotations, Finding
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.languages.detection import detect_language
from legal_tagger_gui.languages.evening import evened

PREVIEW_LENGTH = 20_000  # characters: some ten pages


def analyse(document: Document, runtime: Runtime, language: Language | None = None) -> Annotations:
    """With no language given it is detected. A text in none of ours is not tagged."""
    even = evened(document.text)
    text = even.text
    language, name = (language, "") if language else detect_language(text)
    if language is None:
        untagged = (_untagged(name),) if text.strip() else ()
        return Annotations(None, findings=document.findings + untagged)
    entities = find_entities(text, language, runtime)
    layout = document.layout and evened_layout(document.layout, even)
    speakers, turns = find_speakers(text, language, runtime, layout)
    annotations = Annotations(
        language,
        tuple(entities),
        tuple(find_relations(text, entities, language)),
        speakers=speakers,
        turns=turns,
        identity=identify(text, entities, language),
    )
    found = moved(with_checks(text, language, annotations), document.text, even.original)
    return replace(found, findings=document.findings + found.findings)


def preview(document: Document, runtime: Runtime, language: Language | None = None) -> Annotations:
    """Provisional entities, with no keys, of the first pages: quick whatever the length."""
    language = language or detect_language(document.text).language
    if language is None:
        return Annotations(None, findings=document.findings)
    even = evened(document.text[: 2 * PREVIEW_LENGTH])
    until = even.own(PREVIEW_LENGTH)
    found = Annotations(language, tuple(tag(even.text, language, runtime, until=until)))
    return replace(moved(found, document.text, even.original), findings=document.findings)


def _untagged(language_name: str) -> Finding:
    unclear = "is too short or too mixed to tell its language"
    cause = f"seems to be in {language_name}" if language_name else unclear
    message = (
        f"The text {cause}, so it has not been tagged. "
        "If it is in Turkish, Italian, Chinese or English, choose that language."
    )
    return Finding("other-language", 0, 0, message)
