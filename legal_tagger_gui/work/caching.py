"""Reopen a document as it was: in the chosen language, without analysing it again."""

from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.reading import digest_of
from legal_tagger_gui.library import Library, cache, forgetting
from legal_tagger_gui.work.edition import awaited_ocr, edition


def chosen_language(library: Library, path: Path) -> Language | None:
    if not library.corrections.exists():  # which saves reading the file
        return None
    return library.chosen_language(path, digest_of(path))


def recall(
    library: Library, path: Path, language: Language | None = None
) -> tuple[Document, Annotations] | None:
    """What `remember` was given for this content and this choice of language, if anything."""
    return cache.recall(library.index, path, digest_of(path), edition(), language)


def remember(
    library: Library, document: Document, analysed: Annotations, language: Language | None = None
) -> None:
    """Keep the annotations as analysis gave them. Of a protected file nothing is kept."""
    if document.protected:
        forgetting.forget_text(library.index, document.path)
    elif not awaited_ocr(document):
        cache.remember(library.index, document, analysed, edition(), language)
