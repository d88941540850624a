"""One open document: what is known of it so far. Views and panels follow its `changed` signal."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from legal_tagger_gui.document.annotations import Annotations, Finding
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.gui.background import Task, in_thread
from legal_tagger_gui.gui.services import Services
from legal_tagger_gui.gui.words import tr, translated
from legal_tagger_gui.library import Review
from legal_tagger_gui.library.corrections import Edit, Quote, quote
from legal_tagger_gui.work.checking import recheck
from legal_tagger_gui.work.opening import Analysed, FirstPages, look_up, open_document
from legal_tagger_gui.work.pages import Pages, open_pages


class Standing(NamedTuple):
    """A review as it stood after a change. The review itself belongs to another thread."""

    adrift: tuple[Edit, ...] = ()
    locked: int = 0
    can_undo: bool = False
    can_redo: bool = False


def _nothing() -> None:
    pass


class OpenDocument(QObject):
    """Its parts arrive in turn: pages, document, provisional annotations, final annotations."""

    changed = Signal()
    progressed = Signal()
    finished = Signal()  # its worker is free again
    refused = Signal(object)  # the UserError for which a correction was not saved

    def __init__(self, path: Path, services: Services) -> None:
        super().__init__()
        self.path = path
        self._services = services
        self.password: str | None = None
        self.language: Language | None = None  # the user's choice; with None it is detected
        self.pages: Pages | None = None  # of a PDF or a scan
        self.document: Document | None = None
        self.whole = False  # the document is more than its first pages
        self.analysed: Annotations | None = None  # as the models gave them
        self.annotations = Annotations(None)  # as shown and exported
        self.ready = False  # the annotations are final
        self.standing = Standing()
        self._review: Review | None = None
        self.progress: Progress | None = None
        self.error: UserError | None = None
        self._passing_over = False  # the first pages, and so their annotations
        self._tasks: dict[str, Task[Any]] = {}

    @property
    def text(self) -> str:
        return self.document.text if self.document else ""

    @property
    def started(self) -> bool:
        return bool(self._tasks)

    @property
    def correctable(self) -> bool:
        return self._review is not None

    def load(self) -> None:
        """Read and analyse the file, with the present password and language."""
        self.close()
        self.error, self.ready = None, False
        self._review, self.standing = None, Standing()
        library, language = self._services.library, self.language
        looking = in_thread(lambda _: look_up(library, self.path, language))
        self._tasks = {"reading": looking.then(lambda known: self._read(*known), self._fail)}
        if self.path.suffix.lower() == ".pdf":  # its pages need not wait for its text
            self._fetch_pages()
        self._report(Progress("Opening", 0, 0))
        self.changed.emit()

    def choose_language(self, language: Language | None) -> None:
        """If the choice cannot be saved, it still holds until the tab is closed."""
        document, library = self.document, self._services.library

        def load(error: UserError | None = None) -> None:
            self.language = language
            self.load()
            if error:
                self.refused.emit(error)

        self.ready = False
        saving = self._services.reviewing.submit(
            lambda _: library.choose_language(document, language) if document else None
        )
        saving.then(load, load)

    def refresh(self) -> None:
        """Work out the shown annotations anew, after an analysis or a change in the library."""
        document, analysed, password = self.document, self.analysed, self.password
        if document is None or analysed is None:
            return
        library, review = self._services.library, self._review

        def go_on_without(error: UserError) -> None:
            cause = translated(str(error))
            message = tr("Corrections and links cannot be shown: {cause}.", cause=cause)
            findings = (*analysed.findings, Finding("library-failed", 0, 0, message))
            self._review, self.standing = None, Standing()
            self.annotate(replace(analysed, findings=findings))

        if review:
            self._change(Review.refresh, go_on_without)
        else:
            self._show(lambda: library.review(document, analysed, password, recheck), go_on_without)

    def quote(self, start: int, end: int) -> Quote:
        return quote(self.text, start, end)

    def correct(self, edit: Edit, then: Callable[[], object] = _nothing) -> None:
        """Save the edit, show it, and `then` go on. A failure is `refused` instead."""
        self._change(lambda review: review.correct(edit), self.refused.emit, then)

    def undo(self, then: Callable[[], object] = _nothing) -> None:
        self._change(Review.undo, self.refused.emit, then)

    def redo(self, then: Callable[[], object] = _nothing) -> None:
        self._change(Review.redo, self.refused.emit, then)

    def annotate(self, annotations: Annotations) -> None:
        self.annotations, self.ready = annotations, True
        self._report(None)
        self.changed.emit()

    def close(self) -> None:
        for name, task in self._tasks.items():
            if name == "reading" and self.analysed is None:
                task.abort()
            task.cancel()
        self.analysed = None

    def _change(
        self,
        change: Callable[[Review], None],
        failed: Callable[[UserError], object],
        then: Callable[[], object] = _nothing,
    ) -> None:
        if (review := self._review) is None:
            failed(UserError(tr("the document is still being read, or the library is unusable")))
            return

        def changed() -> Review:
            change(review)
            return review

        self._show(changed, failed, then)

    def _show(
        self,
        reviewed: Callable[[], Review],
        failed: Callable[[UserError], object],
        then: Callable[[], object] = _nothing,
    ) -> None:
        """Never cancelled: a correction is saved even if its tab is closed at once."""
        analysed = self.analysed

        def work(_: object) -> tuple[Review, Annotations, Standing]:
            review = reviewed()
            standing = Standing(review.adrift, review.locked, review.can_undo, review.can_redo)
            return review, review.annotations, standing

        def take(result: tuple[Review, Annotations, Standing]) -> None:
            if analysed is self.analysed:  # else the file has been read again meanwhile
                self._review, annotations, self.standing = result
                self.annotate(annotations)
                then()

        self._services.reviewing.submit(work).then(take, failed)

    def _read(self, language: Language | None, kept: tuple[Document, Annotations] | None) -> None:
        self.language = language
        if kept:
            self._receive(kept[0])
            self._receive(Analysed(kept[1]))
            self.finished.emit()
            return
        self._tasks["reading"] = self._services.reading.submit(
            open_document, self.path, self._services.library.path, self.password, language
        ).then(lambda _: self.finished.emit(), self._fail, self._receive)

    def _receive(self, news: Progress | FirstPages | Document | Annotations | Analysed) -> None:
        match news:
            case Progress():
                self._report(news)
            case FirstPages(document):
                # Read again, a text that is in view must not shrink under the user.
                self._passing_over = self.whole and not document.layout
                if not self._passing_over:
                    self._take_document(document, whole=False)
            case Document():
                self._passing_over = False
                self._take_document(news, whole=True)
            case Annotations() if not self._passing_over:
                self.annotations = news
                self.changed.emit()
            case Analysed():
                self.analysed = news.annotations
                self.refresh()

    def _take_document(self, document: Document, whole: bool) -> None:
        self.document, self.whole = document, whole
        self.annotations = Annotations(None, findings=document.findings)
        stale = self.pages is not None and self.pages.file.digest != document.digest
        if stale or not document.layout:
            self.pages = None
        if document.layout and (stale or "pages" not in self._tasks):
            self._fetch_pages()
        self.changed.emit()

    def _fetch_pages(self) -> None:
        def take(pages: Pages) -> None:
            self.pages = self.pages if self.pages == pages else pages
            self.changed.emit()

        def fail(error: UserError) -> None:
            del self._tasks["pages"]
            if self.document and self.document.layout:  # else the reading will give the cause
                self._fail(error)

        job = self._services.rendering.submit(open_pages, self.path, self.password)
        self._tasks["pages"] = job.then(take, fail)

    def _report(self, progress: Progress | None) -> None:
        self.progress = progress
        self.progressed.emit()

    def _fail(self, error: UserError) -> None:
        self.error = error
        self._report(None)
        self.changed.emit()
