"""Select text and activate entities with the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from legal_tagger_gui.gui.naming import mark_description
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import words_near
from legal_tagger_gui.gui.widgets.plain import tooltip


class Pointer(QObject):
    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._reader = reader
        self._pressed: QPointF | None = None  # until the button is released or the mouse dragged
        self._mouse = QPointF()
        self._dragging = QTimer(self, interval=30)  # goes on scrolling while the mouse is outside
        self._dragging.timeout.connect(self._drag)
        reader.viewport().setMouseTracking(True)
        reader.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            mark = self._reader.mark_at(self._on_surface(QPointF(event.pos())))
            text = tooltip(mark_description(self._reader.opened.annotations, mark)) if mark else ""
            QToolTip.showText(event.globalPos(), text, self._reader)
            return True
        if isinstance(event, QMouseEvent):
            self._mouse = event.position()
            left = event.button() == Qt.MouseButton.LeftButton
            match event.type():
                case QEvent.Type.MouseButtonPress if left:
                    self._press(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
                case QEvent.Type.MouseButtonPress:
                    self._aim_menu()
                case QEvent.Type.MouseButtonDblClick if left:
                    self._select_word()
                case QEvent.Type.MouseMove:
                    self._move()
                case QEvent.Type.MouseButtonRelease if left:
                    self._release()
        return False

    def _on_surface(self, point: QPointF) -> QPointF:
        return point + self._reader.area.topLeft()

    def _boundary(self) -> int | None:
        """The gap between two characters that is nearest to the mouse."""
        point, surface = self._on_surface(self._mouse), self._reader.surface
        if (offset := surface.character_at(point)) is None:
            return None
        boxes = surface.boxes((offset, offset + 1))
        return offset + bool(boxes and point.x() > boxes[0].center().x())

    def _press(self, extend: bool) -> None:
        if (offset := self._boundary()) is not None:
            self._reader.shows_caret = False
            self._reader.select(self._reader.anchor if extend else offset, offset)
            self._pressed = None if extend else self._mouse

    def _move(self) -> None:
        pressed = self._pressed
        if pressed is not None and (self._mouse - pressed).manhattanLength() > 3:
            self._pressed = None
            self._dragging.start()
        if self._dragging.isActive():
            self._drag()
            return
        mark = self._reader.mark_at(self._on_surface(self._mouse))
        linked = mark and mark.entity and mark.entity.links
        shape = Qt.CursorShape.PointingHandCursor if linked else Qt.CursorShape.IBeamCursor
        self._reader.viewport().setCursor(shape)

    def _drag(self) -> None:
        reader, y = self._reader, int(self._mouse.y())
        outside = min(y, 0) + max(y - reader.viewport().height(), 0)
        reader.bar.setValue(reader.bar.value() + outside)
        if (offset := self._boundary()) not in (None, reader.caret):
            reader.select(reader.anchor, offset or 0)
        if not QApplication.mouseButtons():
            self._dragging.stop()

    def _release(self) -> None:
        clicked, self._pressed = self._pressed is not None, None
        self._dragging.stop()
        if clicked and (mark := self._reader.mark_at(self._on_surface(self._mouse))):
            self._reader.select(mark.start, mark.end)
            if mark.entity:
                self._reader.activated.emit(mark.entity)

    def _aim_menu(self) -> None:
        """The context menu is about the selection if the mouse is on it, else about the mark."""
        start, end = self._reader.selection
        mark = self._reader.mark_at(self._on_surface(self._mouse))
        if mark and not start < (self._boundary() or 0) < end:
            self._reader.select(mark.start, mark.end)

    def _select_word(self) -> None:
        offset = self._reader.surface.character_at(self._on_surface(self._mouse))
        for start, end in words_near(self._reader.opened.text, offset or 0):
            if offset is not None and start <= offset < end:
                self._reader.select(start, end)


class Keys(QObject):
    """Left and Right move a caret and, with Shift, select. Up and Down alone scroll."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._reader = reader
        reader.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        reader, key, held = self._reader, event.key(), event.modifiers()
        shift = bool(held & Qt.KeyboardModifier.ShiftModifier)
        by_word = held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        match key:
            case Qt.Key.Key_Left | Qt.Key.Key_Right:
                self._move(self._along(key == Qt.Key.Key_Right, bool(by_word)), shift)
            case Qt.Key.Key_Up | Qt.Key.Key_Down if shift:
                self._move(self._across(key == Qt.Key.Key_Down), shift)
            case Qt.Key.Key_Home | Qt.Key.Key_End:
                reader.go_to_place(len(reader.surface.tops) if key == Qt.Key.Key_End else 0)
            case Qt.Key.Key_Space:
                reader.bar.setValue(reader.bar.value() + reader.bar.pageStep() * (1 - 2 * shift))
            case Qt.Key.Key_Return | Qt.Key.Key_Enter if reader.selected_entity:
                reader.activated.emit(reader.selected_entity)
            case _:
                return False
        return True

    def _caret(self) -> int:
        reader = self._reader
        if not reader.shows_caret and reader.here != reader.selection:
            reader.select(*reader.here)
        return reader.caret

    def _along(self, forwards: bool, by_word: bool) -> int:
        caret = self._caret()
        words = words_near(self._reader.opened.text, caret) if by_word else []
        if forwards:
            return next((end for _, end in words if end > caret), caret + 1)
        return next((start for start, _ in reversed(words) if start < caret), caret - 1)

    def _across(self, down: bool) -> int:
        caret, surface = self._caret(), self._reader.surface
        for box in surface.boxes((max(caret - 1, 0), caret + 1))[-1:]:
            for lines in range(1, 12):  # past the space between paragraphs and pages
                y = box.center().y() + box.height() * (lines if down else -lines)
                found = surface.character_at(QPointF(box.center().x(), y))
                there = [] if found is None else surface.boxes((found, found + 1))
                if there and not box.top() < there[0].center().y() < box.bottom():
                    return found or 0
        return caret + (1 if down else -1)

    def _move(self, caret: int, extend: bool) -> None:
        reader = self._reader
        reader.shows_caret = True
        reader.select(reader.anchor if extend else caret, caret)
        reader.reveal((reader.caret, reader.caret))
