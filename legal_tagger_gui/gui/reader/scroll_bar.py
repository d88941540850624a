"""A scroll bar that shows where the chosen entity, speaker or search text occurs."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollBar

_MARK_WIDTH = 7  # the style sheet keeps the handle mostly to the right of the marks


class MarkedScrollBar(QScrollBar):
    def __init__(self) -> None:
        super().__init__()
        self.fractions: NDArray[np.float64] = np.zeros(0)
        self._colour = QColor()

    def mark(self, fractions: NDArray[np.float64], colour: str) -> None:
        self.fractions, self._colour = fractions, QColor(colour).darker(135)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for y in set((self.fractions * (self.height() - 3)).astype(int).tolist()):
                painter.fillRect(0, y, _MARK_WIDTH, 3, self._colour)
