"""Open documents: by menu, by drag and drop, by argument, or from the recent files."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QFileDialog, QMenu

from legal_tagger_gui.formats.files import SUFFIXES, Found, find_documents
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.naming import failure_lines
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.widgets.plain import caption, dialog_column, label, tell
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_MOST_OPENED_UNASKED = 3
_MOST_RECENT = 10


def install(window: Window) -> None:
    ask = partial(ask_and_open, window)
    action = window.command(tr("&Open…"), ask, QKeySequence.StandardKey.Open, "open")
    recent = QMenu(tr("Open &recent"), window)
    refill = partial(with_recent, window, partial(_fill, window, recent))
    recent.aboutToShow.connect(refill)
    window.library_changed.connect(refill)
    refill()
    reload = window.reader_command(
        tr("Read again from disk"), lambda reader: reader.opened.load(), "F5"
    )
    window.add_to_menu("file", action, recent, reload)
    window.add_to_tool_bar(0, action)
    window.document_added.connect(partial(_remember_when_read, window))
    window.setAcceptDrops(True)
    window.installEventFilter(_Drops(window))


def ask_and_open(window: Window) -> None:
    patterns = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
    kinds = f"{tr('Documents')} ({patterns});;{tr('All files')} (*)"
    tab = window.panes.current
    folder = str(tab.opened.path.parent) if tab else ""
    hide_patterns = QFileDialog.Option.HideNameFilterDetails
    names, _ = QFileDialog.getOpenFileNames(window, tr("Open"), folder, kinds, "", hide_patterns)
    open_paths(window, map(Path, names))


def open_paths(window: Window, paths: Iterable[Path]) -> None:
    """Of a folder or a ZIP archive with many documents, the user chooses which to open."""
    for path in paths:
        if path.suffix.lower() == ".zip" or QDir(str(path)).exists():
            listing = in_thread(partial(_list, path))
            listing.then(partial(_offer, window, path), owner=window)
        else:
            window.open(path)


def with_recent(window: Window, use: Callable[[list[Path]], object]) -> None:
    recent = in_thread(lambda _: window.services.library.recent()[:_MOST_RECENT])
    recent.then(use, owner=window)


def _list(container: Path, _: object) -> Found:
    return find_documents([container])


def _offer(window: Window, container: Path, found: Found) -> None:
    if not found.documents:
        text = tr("{name} holds no document that can be opened.", name=container.name)
        tell(window, text, failure_lines(found.failed))
    elif len(found.documents) <= _MOST_OPENED_UNASKED:
        for path in found.documents:
            window.open(path)
    else:
        dialog = QDialog(window)
        dialog.setWindowTitle(tr("Open"))
        dialog.resize(520, 520)
        tree = RowTree(tr("Documents"))
        column = dialog_column(dialog)
        column.addWidget(label(tr("Choose a document in {name}", name=container.name), "heading"))
        column.addWidget(tree)

        def choose(path: Path) -> None:
            dialog.accept()
            window.open(path)

        tree.show_rows(
            Row(str(path.relative_to(container)), choose=partial(choose, path))
            for path in found.documents
        )
        dialog.open()


def _fill(window: Window, menu: QMenu, paths: list[Path]) -> None:
    menu.clear()
    for path in paths:
        menu.addAction(caption(path.name)).triggered.connect(lambda _=0, p=path: window.open(p))
    if not paths:
        menu.addAction(tr("No recent files")).setEnabled(False)


def _remember_when_read(window: Window, opened: OpenDocument) -> None:
    def remember() -> None:
        if opened.document:
            opened.changed.disconnect(remember)
            in_thread(lambda _: window.services.library.add_recent(opened.path))

    opened.changed.connect(remember)


class _Drops(QObject):
    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not isinstance(window, Window):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()
            if event.type() == QEvent.Type.Drop:
                open_paths(window, paths)
        return True
