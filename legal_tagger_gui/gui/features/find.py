"""Find text, and step through a trail: matches, a thing's mentions, or a speaker's turns."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLineEdit

from legal_tagger_gui.gui.background import Task, in_thread
from legal_tagger_gui.gui.matching import MOST_MATCHES, matches
from legal_tagger_gui.gui.reader.trail import Trail, step_from
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.widgets.plain import icon_button, label, named
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_MATCH_COLOUR = "#FFB84D"
_TITLE_WIDTH = 220


def install(window: Window) -> None:
    def has_trail(reader: Reader) -> bool:
        return bool(reader.trail and reader.trail.spans)

    keys, command = QKeySequence.StandardKey, window.reader_command
    find = command(tr("&Find…"), lambda reader: trail_bar(reader).ask(), keys.Find, "find")
    back = partial(Reader.step, forwards=False)
    window.add_to_menu(
        "edit",
        find,
        command(tr("Find &next"), Reader.step, keys.FindNext, when=has_trail),
        command(tr("Find &previous"), back, keys.FindPrevious, when=has_trail),
    )
    window.add_to_tool_bar(2, find)
    window.reader_added.connect(lambda reader: TrailBar(reader))


def trail_bar(reader: Reader) -> TrailBar:
    bar = reader.findChild(TrailBar)
    assert bar is not None
    return bar


class TrailBar(QFrame):
    """Floats over the reader's corner, so that the text does not move when it appears."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self.setObjectName("floating")
        self._reader = reader
        self._search: Task[list[Span]] | None = None
        self._searched = ""  # the text that was searched; a PDF's arrives after its pages
        self._finding = False
        self.field = named(QLineEdit(placeholderText=tr("Find in document")), tr("Find"))
        self.field.setFixedWidth(_TITLE_WIDTH)
        self.title, self.count = label(), label(look="muted")
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 4, 4, 4)
        row.setSpacing(2)
        self.title.setContentsMargins(4, 0, 0, 0)
        self.count.setContentsMargins(10, 0, 6, 0)
        for widget in (
            self.field,
            self.title,
            self.count,
            icon_button("up", tr("Previous"), partial(reader.step, forwards=False)),
            icon_button("down", tr("Next"), reader.step),
            icon_button("close", tr("Close"), self.dismiss),
        ):
            row.addWidget(widget)
        self.field.textChanged.connect(self._find)
        self.field.returnPressed.connect(self._enter)
        escape = QShortcut(QKeySequence.StandardKey.Cancel, reader, self.dismiss)
        escape.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        reader.selected.connect(self._follow)
        reader.arranged.connect(self._follow)
        self.hide()

    def ask(self) -> None:
        start, end = self._reader.selection
        self._finding = True
        if 0 < end - start <= 80 and not (self._reader.trail and self._reader.trail.searched):
            self.field.setText(" ".join(self._reader.opened.text[start:end].split()))
        self._reader.set_trail(Trail("", _MATCH_COLOUR, (), searched=True))
        self._find()
        self.field.setFocus()
        self.field.selectAll()

    def dismiss(self) -> None:
        self._finding = False
        self._reader.set_trail(None)
        self._reader.setFocus()

    def _enter(self) -> None:
        self._reader.step(not QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)

    def _find(self) -> None:
        if self._search:
            self._search.cancel()
        text, typed = self._reader.opened.text, self.field.text()
        self._searched = text
        self._search = in_thread(lambda _: matches(text, typed)).then(self._found, owner=self)

    def _found(self, spans: list[Span]) -> None:
        reader = self._reader
        if self._finding:
            reader.set_trail(Trail(self.field.text(), _MATCH_COLOUR, spans, searched=True))
            if first := step_from(spans, (reader.here[0], 0), forwards=True):
                reader.go_to(first)

    def _follow(self) -> None:
        trail = self._reader.trail
        self._finding = trail is not None and trail.searched
        self.setVisible(trail is not None)
        if trail is None:
            return
        if trail.searched and self._searched != self._reader.opened.text:
            self._find()
        self.field.setVisible(trail.searched)
        self.title.setVisible(not trail.searched)
        elide = Qt.TextElideMode.ElideRight
        self.title.setText(self.fontMetrics().elidedText(trail.title, elide, _TITLE_WIDTH))
        self.count.setText(self._count(trail))
        self.adjustSize()
        self.move(self._reader.viewport().width() - self.width() - 10, 8)

    def _count(self, trail: Trail) -> str:
        if not trail.spans:
            return tr("No matches") if trail.title.strip() else ""
        total = f"{len(trail.spans)}{'+' if len(trail.spans) == MOST_MATCHES else ''}"
        position = trail.position(self._reader.selection)
        if position is None:
            return tr("{total} in all", total=total)
        return tr("{position} of {total}", position=position + 1, total=total)
