"""Read and analyse a document for the window, sending each part as soon as it exists."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.library import Library, StorageError
from legal_tagger_gui.work.jobs import runtime_of
from legal_tagger_gui.work.worker import Emit


@dataclass(frozen=True, slots=True)
class Analysed:
    annotations: Annotations


def open_document(
    emit: Emit, path: Path, library_path: Path, password: str | None, language: Language | None
) -> None:
    """The news is Progress, the Document, provisional Annotations of a long one, and Analysed.

    A library that fails only costs the cache: the document opens all the same.
    """
    from legal_tagger_gui.work.caching import recall, remember

    with Library(library_path) as library:
        with suppress(StorageError):
            if kept := recall(library, path, language):
                emit(kept[0])
                emit(Analysed(kept[1]))
                return
        document, annotations = _read_and_analyse(emit, path, password, language)
        emit(Analysed(annotations))
        with suppress(StorageError):
            remember(library, document, annotations, language)


def _read_and_analyse(
    emit: Emit, path: Path, password: str | None, language: Language | None
) -> tuple[Document, Annotations]:
    from legal_tagger_gui.formats.reading import read

    document = read(path, password, language, emit)
    emit(document)
    emit(Progress("Finding names and citations", 0, 0))

    from legal_tagger_gui.analysis import PREVIEW_LENGTH, analyse, preview

    if len(document.text) > 3 * PREVIEW_LENGTH:
        emit(preview(document, runtime_of(), language))
    return document, analyse(document, runtime_of(), language)


def device_in_use(emit: Emit) -> str:
    """Proves the device by running a model, which also readies the process for a first file."""
    from legal_tagger_gui.analysis import preview

    words = "The appeal is allowed."
    preview(Document(Path(), "txt", words, (Block(0, len(words)),)), runtime_of(), Language.EN)
    return runtime_of().device
