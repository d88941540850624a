"""A side panel that lists rows about the document in front."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from legal_tagger_gui.gui.background import Task, in_thread
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.plain import label, named
from legal_tagger_gui.gui.widgets.row_commands import RowCommands
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

# Runs in another thread, so it must not touch a widget. It is given what the user typed to filter
# by, and returns the rows, or else a sentence that says why there are none and what to do.
RowsOf = Callable[[Reader, str], list[Row] | str]


class ListPanel(QWidget):
    def __init__(self, window: Window, title: str, rows_of: RowsOf, filter_hint: str = "") -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._window, self._rows_of = window, rows_of
        self._task: Task[list[Row] | str] | None = None
        self._listed: tuple[int, str] | None = None  # which reader, and by what filter
        self.filter = named(QLineEdit(placeholderText=filter_hint), tr("Filter"))
        self.filter.setClearButtonEnabled(True)
        self.tree = RowTree(title)
        self.empty = label(look="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.empty.setContentsMargins(14, 4, 14, 0)
        self.header = QVBoxLayout()  # a feature may add controls here
        self.header.setContentsMargins(14, 12, 12, 8)
        self.header.setSpacing(8)
        self.header.addWidget(label(title, "heading"))
        self.header.addWidget(self.filter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self.header)
        column.addWidget(self.tree, 1)
        column.addWidget(self.empty, 1)
        column.addWidget(RowCommands(self.tree))
        self.filter.setVisible(bool(filter_hint))
        self.setFocusProxy(self.tree)
        window.changed.connect(self.refresh)
        self.filter.textChanged.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self._task:
            self._task.cancel()
        if not self.isVisible():
            return
        reader, typed = self._window.reader, self.filter.text()
        if reader is None or self._listed is None or self._listed[0] != id(reader):
            self.tree.clear()  # these rows lead into another document
        if reader is None:
            self._show(tr("Nothing to show until a document is open."), None)
            return
        self._task = in_thread(lambda _: self._rows_of(reader, typed))
        self._task.then(lambda rows: self._show(rows, (id(reader), typed)), owner=self)

    def _show(self, rows: list[Row] | str, listed: tuple[int, str] | None) -> None:
        is_empty = isinstance(rows, str)
        self.empty.setText(rows if isinstance(rows, str) else "")
        self.empty.setVisible(is_empty)
        self.tree.setVisible(not is_empty)
        self.tree.show_rows([] if isinstance(rows, str) else rows, afresh=listed != self._listed)
        self._listed = listed
