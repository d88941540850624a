"""From a Document to its Annotations: the tagger, then the passes over the whole text."""

from legal_tagger_gui.analysis.checks import with_checks
from legal_tagger_gui.analysis.citations import identify
from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.relations import find_relations
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers import find_speakers
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.document.annotations import Annotations, Finding
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.languages.detection import detect_language

PREVIEW_LENGTH = 20_000  # characters: some ten pages


def analyse(document: Document, runtime: Runtime, language: Language | None = None) -> Annotations:
    """With no language given it is detected. A text in none of ours is not tagged."""
    text = document.text
    language, name = (language, "") if language else detect_language(text)
    if language is None:
        untagged = (_untagged(name),) if text.strip() else ()
        return Annotations(None, findings=document.findings + untagged)
    entities = find_entities(text, language, runtime)
    speakers, turns = find_speakers(text, language, runtime, document.layout)
    annotations = Annotations(
        language,
        tuple(entities),
        tuple(find_relations(text, entities, language)),
        speakers=speakers,
        turns=turns,
        findings=document.findings,
        identity=identify(text, entities, language),
    )
    return with_checks(text, language, annotations)


def preview(
    document: Document, runtime: Runtime, language: Language | None = None, start: int = 0
) -> Annotations:
    """Provisional entities, with no keys, of the pages from `start`: quick whatever the length."""
    language = language or detect_language(document.text).language
    if language is None:
        return Annotations(None, findings=document.findings)
    entities = tag(document.text, language, runtime, within=(start, start + PREVIEW_LENGTH))
    return Annotations(language, tuple(entities), findings=document.findings)


def _untagged(language_name: str) -> Finding:
    unclear = "is too short or too mixed to tell its language"
    cause = f"seems to be in {language_name}" if language_name else unclear
    message = (
        f"The text {cause}, so it has not been tagged. "
        "If it is in Turkish, Italian, Chinese or English, choose that language."
    )
    return Finding("other-language", 0, 0, message)
