"""Read a document again when another program, such as Word, has changed its file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication

from legal_tagger_gui.formats.files import file_on_disk
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.reader.surface import Fit
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_SETTLING_MILLISECONDS = 600  # a save is several writes and renames


def install(window: Window) -> None:
    Watch(window)


class Watch(QObject):
    """Watches the tab in front. A network drive sends no news, so it also looks on coming back."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._front: OpenDocument | None = None  # unless it is being read
        self._tried = ""  # the digest of the content that was last read again
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._watcher.fileChanged.connect(lambda _: self._timer.start())
        window.changed.connect(self._follow)
        window.closing.connect(self._timer.stop)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._timer.start()
        return False

    def _follow(self) -> None:
        tab = self._window.panes.current
        front = tab.opened if tab and (tab.opened.ready or tab.opened.error) else None
        if front is not self._front:
            self._front = front
            self._timer.start()

    def _look(self) -> None:
        if QApplication.activeModalWidget():  # its question is about the text as it was
            return
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)  # the file at that path may now be another one
        if opened := self._front:
            # Watched before it is read, or a save between the two would be missed.
            self._watcher.addPath(str(file_on_disk(opened.path)))
            in_thread(partial(_digest, opened.path)).then(
                partial(self._compare, opened), owner=self
            )

    def _compare(self, opened: OpenDocument, digest: str) -> None:
        tab = self._window.panes.current
        if tab is None or opened is not self._front or opened.document is None:
            return
        if digest != (self._tried if opened.error else opened.document.digest):
            self._tried = digest
            if reader := tab.reader:
                restore = partial(_restore, reader.place, reader.zoom_choice)
                opened.load()
                tab.when_ready(restore)
            self._window.say(tr("{name} has changed, so it is read again.", name=opened.path.name))


def _digest(path: Path, _: object) -> str:
    """If the file is gone or cannot be read, what is shown stays."""
    from legal_tagger_gui.formats.reading import digest_of

    return digest_of(path)


def _restore(place: float, zoom: float | Fit, reader: Reader) -> None:
    reader.set_zoom(zoom)
    reader.go_to_place(place)
