"""Labels, tooltips and messages. Left to itself, Qt would run a document's text as HTML."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from legal_tagger_gui.gui.theme import icon
from legal_tagger_gui.gui.words import tr


def named[Widget: QWidget](widget: Widget, name: str) -> Widget:
    """Give a widget the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    """`look` is a name in resources/window.qss: "title", "heading" or "muted"."""
    result = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setObjectName(look)
    result.setText(text)
    return result


def tooltip(text: str) -> str:
    wrapping = "pre-wrap" if len(text) > 100 else "pre"
    return f'<p style="white-space: {wrapping}">{html.escape(text)}</p>'


def caption(text: str) -> str:
    """For a menu, a tab or a button, where "&" would underline the next letter."""
    return text.replace("&", "&&")


def button(text: str, run: Callable[[], object], look: str = "") -> QPushButton:
    result = QPushButton(text)
    result.setObjectName(look)
    result.clicked.connect(lambda: run())
    return result


def icon_button(name: str, title: str, run: Callable[[], object]) -> QToolButton:
    result = named(QToolButton(), title)
    result.setToolTip(title)
    result.setIcon(icon(name))
    result.clicked.connect(lambda: run())
    return result


def centred(widget: QWidget) -> QHBoxLayout:
    """Unlike an alignment, this lets wrapped text grow to its maximum width."""
    row = QHBoxLayout()
    row.addStretch(1)
    row.addWidget(widget, 1000)
    row.addStretch(1)
    return row


def tell(parent: QWidget | None, text: str, lines: Sequence[str] = ()) -> QDialog:
    """Show a message, with a list under it that can be copied. This does not wait for the user."""
    dialog = QDialog(parent)
    dialog.setObjectName("message")
    dialog.setMinimumWidth(560 if lines else 400)
    dialog.setWindowTitle(tr("Legal Tagger"))
    column = dialog_column(dialog)
    column.addWidget(label(text, wrap=True))
    if lines:
        listing = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Details"))
        listing.setPlainText("\n".join(lines))
        column.addWidget(listing)
    buttons = QDialogButtonBox()
    buttons.addButton(button(tr("Close"), dialog.accept, "primary"), buttons.ButtonRole.AcceptRole)
    column.addWidget(buttons)
    dialog.open()
    return dialog


def confirm(parent: QWidget, question: str) -> bool:
    answers = QMessageBox.StandardButton
    box = QMessageBox(parent, text=question, textFormat=Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setStandardButtons(answers.Yes | answers.No)
    box.setDefaultButton(answers.No)
    return box.exec() == answers.Yes


def dialog_column(dialog: QDialog) -> QVBoxLayout:
    """The margins of every dialog. It is deleted when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(22, 20, 22, 18)
    column.setSpacing(12)
    return column
