"""The small dialogs that ask for a choice from a list, or for a few words."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QWidget,
)

from legal_tagger_gui.gui.matching import folded
from legal_tagger_gui.gui.widgets.plain import button, caption, dialog_column, label, named
from legal_tagger_gui.gui.words import tr

_WIDTH = 460


class Question(QDialog):
    """Its answer is given by `accepted`. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str, verb: str, hint: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Legal Tagger"))
        self.setMinimumWidth(_WIDTH)
        self.confirm = button(verb, self.accept, "primary")
        self._column = dialog_column(self)
        self._column.addWidget(label(title, "heading", wrap=True))
        if hint:
            self._column.addWidget(label(hint, "muted", wrap=True))

    def ask(self, *widgets: QWidget) -> None:
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(button(tr("Cancel"), self.reject))
        buttons.addWidget(self.confirm)
        for widget in widgets:
            self._column.addWidget(widget)
        self._column.addLayout(buttons)
        self.confirm.setDefault(True)
        widgets[0].setFocus()
        self.open()


class Choice(Question):
    """Typing filters the options, and the arrow keys choose among those that are left."""

    def offer(
        self,
        options: Iterable[str],
        then: Callable[[list[int]], object],
        several: bool = False,
        also: str = "",
    ) -> None:
        """`also` is the text of a check box under the list."""
        self.filter = named(QLineEdit(placeholderText=tr("Filter")), tr("Filter"))
        self.options = named(QListWidget(), tr("Choices"))
        self.options.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.options.ensurePolished()  # else its rows are laid out without their padding
        self.options.addItems(list(options))
        if several:
            self.options.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.options.itemSelectionChanged.connect(self._enable)
        self.options.itemDoubleClicked.connect(self.confirm.click)
        self.filter.textChanged.connect(self._narrow)
        self.filter.installEventFilter(self)
        self.also = QCheckBox(caption(also), self)
        self.also.setVisible(bool(also))
        self.accepted.connect(lambda: then(self._chosen()))
        self._narrow("")
        self.ask(self.filter, self.options, self.also)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return QApplication.sendEvent(self.options, event)
        return False

    def _chosen(self) -> list[int]:
        rows = (index.row() for index in self.options.selectedIndexes())
        return sorted(row for row in rows if not self.options.isRowHidden(row))

    def _narrow(self, typed: str) -> None:
        rows, wanted = range(self.options.count()), folded(typed).strip()
        for row in rows:
            self.options.setRowHidden(row, wanted not in folded(self.options.item(row).text()))
        self.options.clearSelection()
        self.options.setCurrentRow(next((r for r in rows if not self.options.isRowHidden(r)), -1))
        self._enable()

    def _enable(self) -> None:
        self.confirm.setEnabled(bool(self._chosen()))


class Form(Question):
    def fill(self, values: Mapping[str, str], then: Callable[..., object]) -> None:
        """`then` is given the words of each field, in order. At least one is filled."""
        self.fields = [named(QLineEdit(value), title) for title, value in values.items()]
        form = QFormLayout(page := QWidget())
        form.setContentsMargins(0, 0, 0, 0)
        for title, field in zip(values, self.fields, strict=True):
            form.addRow(title, field)
            field.textChanged.connect(self._enable)
        page.setFocusProxy(self.fields[0])
        self.fields[0].selectAll()
        self.accepted.connect(lambda: then(*self._words()))
        self._enable()
        self.ask(page)

    def _words(self) -> list[str]:
        return [" ".join(field.text().split()) for field in self.fields]

    def _enable(self) -> None:
        self.confirm.setEnabled(any(self._words()))


class Writing(Question):
    def write(self, text: str, then: Callable[[str], object]) -> None:
        self.page = named(QPlainTextEdit(tabChangesFocus=True), tr("Note"))
        self.page.setPlainText(text)
        self.page.moveCursor(self.page.textCursor().MoveOperation.End)
        QShortcut(Qt.Modifier.CTRL | Qt.Key.Key_Return, self, self.accept)
        self.accepted.connect(lambda: then(self.page.toPlainText().strip()))
        self.ask(self.page)
