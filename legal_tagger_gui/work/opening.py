"""Read and analyse a document for the window, sending each part as soon as it exists."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.library import Library, StorageError
from legal_tagger_gui.work.jobs import runtime_of
from legal_tagger_gui.work.worker import Emit

_MANY_PAGES, _FIRST_PAGES = 15, 2
_MANY_FLOWING_PAGES = 100  # these are read several times faster


@dataclass(frozen=True, slots=True)
class FirstPages:
    document: Document


@dataclass(frozen=True, slots=True)
class Analysed:
    annotations: Annotations  # the final ones


def look_up(
    library: Library, path: Path, language: Language | None
) -> tuple[Language | None, tuple[Document, Annotations] | None]:
    """The language that the user chose, now or earlier, and what is kept of the last opening.

    No parser runs, so this needs no worker. If the library fails, the file is simply read again.
    """
    from legal_tagger_gui.work.caching import chosen_language, recall

    with suppress(StorageError):
        language = language or chosen_language(library, path)
        return language, recall(library, path, language)
    return language, None


def open_document(
    emit: Emit, path: Path, library_path: Path, password: str | None, language: Language | None
) -> None:
    """The news is Progress, the Document and Analysed. Of a long one, parts come first:
    FirstPages, and provisional Annotations.
    """
    from legal_tagger_gui.work.caching import remember

    document, annotations = _read_and_analyse(emit, path, password, language)
    emit(Analysed(annotations))
    with Library(library_path) as library, suppress(StorageError):
        remember(library, document, annotations, language)


def _read_and_analyse(
    emit: Emit, path: Path, password: str | None, language: Language | None
) -> tuple[Document, Annotations]:
    from legal_tagger_gui.formats.reading import read

    looked = False

    def report(progress: Progress) -> None:
        """The reader's first report counts the pages. If they are many, a few are shown first."""
        nonlocal looked
        emit(progress)
        is_long = progress.total > _MANY_PAGES or progress.about_pages > _MANY_FLOWING_PAGES
        if is_long and not looked:
            looked = True
            first_pages = read(path, password, language, most_pages=_FIRST_PAGES)
            emit(FirstPages(first_pages))
            emit(_provisional(first_pages, language))

    document = read(path, password, language, report)
    emit(document)
    emit(Progress("Finding names and citations", 0, 0))

    from legal_tagger_gui.analysis import PREVIEW_LENGTH, analyse

    if looked or len(document.text) > 3 * PREVIEW_LENGTH:
        emit(_provisional(document, language))
    return document, analyse(document, runtime_of(), language)


def _provisional(document: Document, language: Language | None) -> Annotations:
    """Until there are keys, mentions that are spelled alike count as one thing."""
    from legal_tagger_gui.analysis import preview

    found = preview(document, runtime_of(), language)
    return replace(found, entities=tuple(replace(e, key=e.text) for e in found.entities))


def device_in_use(emit: Emit) -> str:
    """Proves the device by running a model, which also readies the process for a first file."""
    import legal_tagger_gui.formats.docx.reader
    import legal_tagger_gui.formats.pdf.reader  # noqa: F401
    from legal_tagger_gui.analysis import analyse

    words = "The appeal is allowed."
    analyse(Document(Path(), "txt", words, (Block(0, len(words)),)), runtime_of(), Language.EN)
    return runtime_of().device
