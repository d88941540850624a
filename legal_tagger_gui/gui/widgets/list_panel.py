"""A side panel that lists rows about the document in front."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit

from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.panel import Listing, Panel
from legal_tagger_gui.gui.widgets.plain import named
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

# Runs in another thread, so it must not touch a widget. It is given what the user typed to filter
# by, and returns the rows, or else a sentence that says why there are none and what to do.
type RowsOf = Callable[[Reader, str], Listing]


class ListPanel(Panel):
    def __init__(self, window: Window, title: str, rows_of: RowsOf, filter_hint: str = "") -> None:
        super().__init__(title)
        self._window, self._rows_of = window, rows_of
        self._reader = 0  # the id of the one that the rows lead into
        self.filter = named(QLineEdit(placeholderText=filter_hint), tr("Filter"))
        self.filter.setClearButtonEnabled(True)
        self.header.addWidget(self.filter)
        self.filter.setVisible(bool(filter_hint))
        window.changed.connect(self.refresh)
        self.filter.textChanged.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        reader, typed = self._window.reader, self.filter.text()
        if id(reader) != self._reader:
            self._reader = id(reader)
            self.tree.clear()
        nothing = tr("Nothing to show until a document is open.")
        self.fill(lambda: self._rows_of(reader, typed) if reader else nothing, (id(reader), typed))
