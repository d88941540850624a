"""A side panel: a title, room for controls, and rows that are worked out in another thread."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.background import Task, in_thread
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.widgets.plain import label
from legal_tagger_gui.gui.widgets.row_commands import RowCommands
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Row

type Listing = list[Row] | str  # the rows, or else a sentence that says why there are none


class Panel(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._task: Task[Listing] | None = None
        self._subject: object = None
        self.tree = RowTree(title)
        self.empty = label(look="muted", wrap=True)
        self.empty.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader speaks it
        self.empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.empty.setContentsMargins(14, 4, 14, 0)
        self.header = QVBoxLayout()  # a feature may add controls here
        self.header.setContentsMargins(14, 12, 12, 8)
        self.header.setSpacing(8)
        self.header.addWidget(label(title, "heading"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self.header)
        column.addWidget(self.tree, 1)
        column.addWidget(self.empty, 1)
        column.addWidget(RowCommands(self.tree))
        self.setFocusProxy(self.tree)

    def fill(self, listing: Callable[[], Listing], subject: object) -> None:
        """While the subject stays the same, so do the place in the list and what is unfolded."""
        if self._task:
            self._task.cancel()
        if self.isVisible():
            self._task = in_thread(lambda _: listing()).then(
                lambda rows: self._show(rows, subject), self.show_failure, owner=self
            )

    def show_failure(self, error: UserError) -> None:
        self._show(sentence(error), None)

    def _show(self, rows: Listing, subject: object) -> None:
        is_empty = isinstance(rows, str)
        self.empty.setText(rows if isinstance(rows, str) else "")
        shown, hidden = (self.empty, self.tree) if is_empty else (self.tree, self.empty)
        shown.show()
        if self.focusProxy() is hidden:
            self.setFocusProxy(shown)
        if hidden.hasFocus():  # Qt would pass the focus to some far corner of the window
            shown.setFocus()
        hidden.hide()
        self.tree.show_rows([] if isinstance(rows, str) else rows, afresh=subject != self._subject)
        self._subject = subject
