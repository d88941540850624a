"""Scroll and zoom a surface, and keep the reader's place while its layout changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from legal_tagger_gui.gui.reader.scroll_bar import MarkedScrollBar
from legal_tagger_gui.gui.reader.surface import Fit, Surface
from legal_tagger_gui.gui.spans import Span

_LEAST_ZOOM, _MOST_ZOOM = 0.25, 5.0
_LINE = 28


class Scroller(QAbstractScrollArea):
    moved = Signal()  # scrolled or zoomed
    arranged = Signal()

    def __init__(self, surface: Surface) -> None:
        super().__init__()
        self.surface = surface
        self.zoom_choice: float | Fit = "comfortable"
        self.zoom = 1.0
        self.bar = MarkedScrollBar()
        self.setVerticalScrollBar(self.bar)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._settling = QTimer(self, interval=4)
        self._settling.timeout.connect(self._settle)
        surface.arrange(self.viewport().width(), self.zoom)

    @property
    def area(self) -> QRectF:
        """The part of the surface that is in view."""
        corner = self.horizontalScrollBar().value(), self.bar.value()
        return QRectF(self.viewport().rect()).translated(*corner)

    @property
    def place(self) -> float:
        return self.surface.place_at(self.bar.value())

    def go_to_place(self, place: float) -> None:
        # Setting the rows there changes their height, and so where the place is.
        self.surface.spans_in(QRectF(0, self.surface.y_of_place(place), 1, self.height()))
        self._fit_bars()
        self.bar.setValue(round(self.surface.y_of_place(place)))

    def reveal(self, span: Span) -> None:
        """Bring the start of a span into view, unless it is there already."""
        head = span[0], min(max(span[1], span[0] + 1), span[0] + 200)
        with self._keeping_place():
            self.surface.boxes(head)
        boxes = self.surface.boxes(head)
        if boxes and self.area.adjusted(0, 0, 0, -_LINE).contains(boxes[0]):
            return
        y = boxes[0].top() if boxes else self.surface.y_of_place(self.surface.places_of(head)[0])
        self.go_to_place(self.surface.place_at(y - self.viewport().height() / 3))
        if boxes:
            self.horizontalScrollBar().setValue(int(boxes[0].left() - self.width() / 3))

    def set_zoom(self, choice: float | Fit) -> None:
        self.zoom_choice = choice
        self.rearrange()
        across = self.horizontalScrollBar()
        across.setValue(across.maximum() // 2)

    def rearrange(self) -> None:
        size, choice = self.viewport().size(), self.zoom_choice
        zoom = self.surface.fitting_zoom(size, choice) if isinstance(choice, str) else choice
        self.zoom = min(max(zoom, _LEAST_ZOOM), _MOST_ZOOM)
        with self._keeping_place():
            self.surface.arrange(size.width(), self.zoom)
        self._settling.start()
        self.viewport().update()
        self.arranged.emit()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.moved.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.zoom * 1.1 ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def _settle(self) -> None:
        if self.bar.isSliderDown():  # the bar must not change under the user's hand
            return
        with self._keeping_place():
            unfinished = self.surface.settle()
        if not unfinished:
            self._settling.stop()
            self.arranged.emit()

    @contextmanager
    def _keeping_place(self) -> Iterator[None]:
        place, at_end = self.place, 0 < self.bar.maximum() == self.bar.value()
        yield
        self.go_to_place(len(self.surface.tops) if at_end else place)

    def _fit_bars(self) -> None:
        size = self.viewport().size()
        for bar, whole, shown in (
            (self.bar, self.surface.tops[-1], size.height()),
            (self.horizontalScrollBar(), self.surface.width, size.width()),
        ):
            bar.setRange(0, max(round(whole) - shown, 0))
            bar.setPageStep(max(shown - _LINE, 1))
            bar.setSingleStep(_LINE)
