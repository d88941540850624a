"""Zoom, and the box that shows the page and goes to another."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QToolButton, QWidget

from legal_tagger_gui.gui.reader.surface import Fit
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.plain import label, named
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_STEPS = (0.25, 0.5, 0.67, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 5.0)


def install(window: Window) -> None:
    command = window.reader_command
    closer = command(tr("Zoom &in"), _zoom_in, "Ctrl++; Ctrl+=", "zoom-in")
    further = command(tr("Zoom &out"), _zoom_out, "Ctrl+-", "zoom-out")
    fits = [
        command(tr("&Automatic size"), partial(_fit, "comfortable"), "Ctrl+0"),
        command(tr("Actual &size"), partial(_fit, 1.0), "Ctrl+1"),
        width := command(tr("Fit to &width"), partial(_fit, "width"), "Ctrl+2", "fit-width"),
        command(tr("Fit to &page"), partial(_fit, "page"), "Ctrl+3", when=_has_pages),
    ]
    percent = named(QToolButton(), tr("Zoom"))
    percent.setMinimumWidth(54)
    percent.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    percent.setMenu(QMenu(percent))
    percent.menu().addActions(fits)
    pages = PageBox(window)

    def follow() -> None:
        percent.setEnabled(window.reader is not None)
        percent.setText(f"{window.reader.zoom if window.reader else 1:.0%}")
        pages.follow()

    window.changed.connect(follow)
    window.moved.connect(follow)
    window.add_to_menu("view", closer, further, *fits)
    window.add_to_menu("go", command(tr("Go to &page…"), pages.ask, "Ctrl+L", when=_has_pages))
    window.add_to_tool_bar(1, further, percent, closer, width, pages)


class PageBox(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self.number = named(QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter), tr("Page"))
        self.number.setFixedWidth(50)
        self.number.setValidator(QIntValidator(1, 99_999, self))
        self.number.returnPressed.connect(self._go)
        self.total = label(look="muted")
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 0, 0, 0)
        row.addWidget(self.number)
        row.addWidget(self.total)
        self.setFixedWidth(230)
        row.addStretch()

    def follow(self) -> None:
        reader = self._window.reader
        pages = reader.opened.pages if reader else None
        self.number.setVisible(pages is not None)
        self.total.setVisible(pages is not None)
        if reader is None or pages is None:
            return
        page = reader.surface.row_at(reader.area.top() + min(reader.area.height() / 3, 100))
        if not self.number.hasFocus():
            self.number.setText(str(page + 1))
        layout = reader.opened.document.layout if reader.opened.document else None
        printed = layout.pages[page].printed_number if layout and page < len(layout.pages) else ""
        total = tr("of {count}", count=len(pages.sizes))
        if printed not in ("", str(page + 1)):
            total += f"  ·  {tr('printed {number}', number=printed)}"
        self.total.setText(total)

    def ask(self, _: Reader) -> None:
        self.number.setFocus()
        self.number.selectAll()

    def _go(self) -> None:
        if reader := self._window.reader:
            reader.setFocus()
            reader.go_to_place(self.number.locale().toInt(self.number.text())[0] - 1)
            self.follow()


def _has_pages(reader: Reader) -> bool:
    return reader.opened.pages is not None


def _fit(choice: float | Fit, reader: Reader) -> None:
    reader.set_zoom(choice)


def _zoom_in(reader: Reader) -> None:
    reader.set_zoom(next((step for step in _STEPS if step > reader.zoom + 0.01), _STEPS[-1]))


def _zoom_out(reader: Reader) -> None:
    reader.set_zoom(next((step for step in _STEPS[::-1] if step < reader.zoom - 0.01), _STEPS[0]))
