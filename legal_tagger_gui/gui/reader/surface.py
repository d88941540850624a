"""What the reader scrolls over: a stack of rows, which are pages or paragraphs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from legal_tagger_gui.gui.spans import Span

type Fit = Literal["comfortable", "width", "page"]


class Margin(NamedTuple):
    """The left margin, from the paper's edge to the text."""

    edge: float
    blank_until: float  # line numbers may follow
    text: float


class Surface(ABC):
    """Turns offsets into positions and back. Positions are in pixels from its top left corner."""

    width = 0.0
    tops: NDArray[np.float64] = np.zeros(2)  # of each row, followed by the bottom of the last

    def row_at(self, y: float) -> int:
        return min(max(int(np.searchsorted(self.tops, y, "right")) - 1, 0), len(self.tops) - 2)

    def place_at(self, y: float) -> float:
        """A row and a fraction of it: unlike a position, this outlasts a zoom."""
        return float(np.interp(y, self.tops, np.arange(len(self.tops))))

    def y_of_place(self, place: float) -> float:
        return float(np.interp(place, np.arange(len(self.tops)), self.tops))

    def settle(self) -> bool:
        """Do a few milliseconds of the layout that was put off; say whether some is left."""
        return False

    @property
    def dark(self) -> bool:
        """Whether the paper is dark."""
        return False

    @abstractmethod
    def fitting_zoom(self, size: QSize, fit: Fit) -> float: ...

    @abstractmethod
    def arrange(self, width: int, zoom: float) -> None:
        """Lay the rows out for a view of this width."""

    @abstractmethod
    def paint(self, painter: QPainter, area: QRectF) -> None: ...

    @abstractmethod
    def spans_in(self, area: QRectF) -> list[Span]:
        """The text of the rows that reach into an area. No span goes over two pages."""

    @abstractmethod
    def boxes(self, span: Span) -> list[QRectF]:
        """One box for each line of a span."""

    @abstractmethod
    def character_at(self, point: QPointF) -> int | None:
        """The offset of the nearest character, or None where a page has no text."""

    @abstractmethod
    def places_of(self, offsets: Sequence[int]) -> NDArray[np.float64]:
        """Roughly where each offset is, without laying anything out."""

    @abstractmethod
    def margin_at(self, y: float) -> Margin: ...
