"""Index folders in the background, one request after another."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.naming import failure_lines, sentence
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, tr_count
from legal_tagger_gui.work.worker import Emit

if TYPE_CHECKING:
    from legal_tagger_gui.work.indexing import Outcome


@dataclass(frozen=True, slots=True)
class _Request:
    folders: list[Path]
    quiet: bool  # the user did not ask for it, and is not told how it went


class Indexer(QObject):
    progressed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[_Request] = []
        self._running: tuple[_Request, Activity] | None = None
        self.failed: dict[Path, str] = {}  # also folders, which the library does not list
        window.closing.connect(self._stop)

    @staticmethod
    def of(window: Window) -> Indexer:
        return window.findChild(Indexer) or Indexer(window)

    def index(self, folders: list[Path], quiet: bool = False) -> None:
        self._waiting.append(_Request(folders, quiet))
        self._start_next()

    def drop(self, path: Path, with_subfolders: bool) -> None:
        """Indexing adds its folders, so it must not go on with one that the user takes away."""

        def without(request: _Request) -> _Request:
            goes = Path.is_relative_to if with_subfolders else Path.__eq__
            return replace(request, folders=[f for f in request.folders if not goes(f, path)])

        self._waiting = [without(request) for request in self._waiting]
        self.failed = {p: why for p, why in self.failed.items() if not p.is_relative_to(path)}
        if self._running and (rest := without(self._running[0])) != self._running[0]:
            self._running[1].cancel()
            self._waiting.insert(0, rest)

    def _stop(self) -> None:
        self._waiting.clear()
        if self._running:
            self._running[1].cancel()
            self._running[1].deleteLater()  # nothing of it is to be reported

    def _start_next(self) -> None:
        self._waiting = [request for request in self._waiting if request.folders]
        if self._running or not self._waiting:
            return
        request, library = self._waiting.pop(0), self._window.services.library.path
        activity = Activity(self._window.statusBar(), "Indexing", can_cancel=True)
        activity.setHidden(request.quiet)
        self._running, cancelled = (request, activity), activity.cancelled

        def work(report: Emit) -> Outcome:
            from legal_tagger_gui.work.indexing import index

            return index(request.folders, library, report, cancelled.is_set)

        def report(progress: Progress) -> None:
            activity.report(progress)
            activity.setHidden(request.quiet and not progress.total)
            self.progressed.emit()

        def finish(outcome: Outcome) -> None:
            self._note(request, outcome)
            if not request.quiet:
                self._sum_up(outcome, cancelled.is_set())
            go_on()

        def fail(error: UserError) -> None:
            if not request.quiet:
                tell(self._window, f"{tr('The folder could not be indexed.')} {sentence(error)}")
            go_on()

        def go_on() -> None:
            activity.finish()
            self._running = None
            self._window.library_changed.emit()
            self._start_next()

        in_thread(work).then(finish, fail, report, owner=activity)

    def _note(self, request: _Request, outcome: Outcome) -> None:
        earlier = self.failed.items()
        others = {p: why for p, why in earlier if not any(map(p.is_relative_to, request.folders))}
        self.failed = others | dict(outcome.failed)

    def _sum_up(self, outcome: Outcome, cancelled: bool) -> None:
        count = outcome.analysed + outcome.unchanged + outcome.moved
        summary = tr_count("{count} document is indexed.", "{count} documents are indexed.", count)
        if cancelled:
            self._window.say(tr("Indexing was stopped. A rescan goes on from there."))
        elif outcome.failed:
            text = f"{summary} {tr('These could not be read:')}"
            tell(self._window, text, failure_lines(outcome.failed))
        else:
            self._window.say(summary)
