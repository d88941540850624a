"""A document without pages, as one sheet of typeset text.

Only the rows in view are set at once. The others have an estimated height until `settle` gets to
them, so that a long judgment opens as quickly as a short one.
"""

import time
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from legal_tagger_gui.document.model import Document
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.reader.surface import Fit, Margin, Surface
from legal_tagger_gui.gui.reader.typesetting import (
    LEADING,
    SPACE_AFTER,
    SetRow,
    column_weights,
    rows_of,
    set_row,
)
from legal_tagger_gui.gui.spans import Span

_TYPE_SIZE = 15
_SHEET_WIDTH = 820
_MARGIN = 64
_SPEAKER_MARGIN = 150
_EDGE = 16  # of desk around the sheet
_HEAD = 56  # from the top of the surface to the text
_KEPT_ROWS = 400
_SETTLE_SECONDS = 0.004


class TextSurface(Surface):
    def __init__(self, document: Document) -> None:
        self._take(document)
        self._set: dict[int, SetRow] = {}
        self._size = 0.0
        self._left = self._measure = 0
        self.names_speakers = False  # widens the margin

    def extend(self, document: Document) -> None:
        """Go on from the first pages to the whole text."""
        self._take(document)
        self._estimate()

    @property
    def length(self) -> int:
        return len(self._document.text)

    @property
    def dark(self) -> bool:
        return theme.current() is theme.DARK

    def fitting_zoom(self, size: QSize, fit: Fit) -> float:
        return (size.width() - 2 * _EDGE) / _SHEET_WIDTH if fit == "width" else 1.0

    def arrange(self, width: int, zoom: float) -> None:
        self.width = width
        sheet = round(max(min(_SHEET_WIDTH * zoom, width - 2 * _EDGE), 200))
        self._sheet = ((width - sheet) // 2, sheet)
        right = sheet * _MARGIN // _SHEET_WIDTH
        left = sheet * _SPEAKER_MARGIN // _SHEET_WIDTH if self.names_speakers else right
        self._left = self._sheet[0] + left
        if (self._size, self._measure) != (_TYPE_SIZE * zoom, sheet - left - right):
            self._size, self._measure = _TYPE_SIZE * zoom, sheet - left - right
            self._estimate()

    def settle(self) -> bool:
        until = time.perf_counter() + _SETTLE_SECONDS
        while self._settled < len(self._rows) and time.perf_counter() < until:
            self._measured(self._settled)
            self._settled += 1
        return self._settled < len(self._rows)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.current()
        rows = list(self._rows_in(area))
        painter.setPen(QColor(colours.line))
        painter.setBrush(QColor(colours.paper))
        height = max(self.tops[-1], area.height()) - 2 * _EDGE
        sheet = QRectF(self._sheet[0], _EDGE, self._sheet[1], height)
        painter.drawRect(sheet & area.adjusted(-2, -2, 2, 2))
        for index in rows:
            row, corner = self._row(index), self._corner(index)
            painter.setPen(QColor(colours.line))
            for cell in row.cells:
                painter.drawRect(cell.translated(corner))
            for paragraph in row.paragraphs:
                block = paragraph.block
                painter.setPen(QColor(colours.muted))
                painter.setFont(paragraph.font)
                number_at = QPointF(paragraph.frame.x(), paragraph.baseline(0))
                painter.drawText(corner + number_at, block.number)
                painter.setPen(QColor(colours.muted if block.kind == "margin" else colours.text))
                paragraph.layout.draw(painter, corner)

    def spans_in(self, area: QRectF) -> list[Span]:
        rows = list(self._rows_in(area))
        return [(self._rows[rows[0]][0].start, self._rows[rows[-1]][-1].end)]

    def boxes(self, span: Span) -> list[QRectF]:
        first, last = map(int, self._starts.searchsorted((span[0], span[1] - 1), "right") - 1)
        return [
            box.translated(self._corner(index))
            for index in range(max(first, 0), min(last + 1, len(self._rows)))
            for paragraph in self._row(index).paragraphs
            if paragraph.block.start < span[1] and span[0] < paragraph.block.end
            for box in paragraph.boxes(span)
        ]

    def character_at(self, point: QPointF) -> int | None:
        index = self.row_at(point.y())
        row = self._row(index)
        inside = point - self._corner(index)

        def distance(frame: QRectF) -> tuple[float, float]:
            across = max(frame.left() - inside.x(), inside.x() - frame.right(), 0)
            return across, max(frame.top() - inside.y(), inside.y() - frame.bottom(), 0)

        return min(row.paragraphs, key=lambda each: distance(each.frame)).character_at(inside)

    def places_of(self, offsets: Sequence[int]) -> NDArray[np.float64]:
        return np.asarray(np.interp(offsets, self._starts, np.arange(len(self._starts))))

    def margin_at(self, y: float) -> Margin:
        return Margin(self._sheet[0], self._left, self._left)

    def _take(self, document: Document) -> None:
        self._document = document
        self._rows = rows_of(document.blocks, document.text)
        self._starts = np.array([row[0].start for row in self._rows] + [len(document.text) + 1])
        self._columns = column_weights(document.blocks)

    def _estimate(self) -> None:
        lines = np.ceil(np.diff(self._starts) * self._size * 0.52 / self._measure)
        heights = np.round(self._size * (lines * LEADING + SPACE_AFTER))
        heights[0] += _HEAD
        heights[-1] += _HEAD
        self.tops = np.concatenate(([0.0], np.cumsum(heights)))
        self._set.clear()
        self._settled = 0

    def _corner(self, index: int) -> QPointF:
        return QPointF(self._left, self.tops[index] if index else _HEAD)

    def _rows_in(self, area: QRectF) -> Iterator[int]:
        for index in range(self.row_at(area.top()), len(self._rows)):
            self._row(index)
            yield index
            if self.tops[index + 1] >= area.bottom():
                break

    def _row(self, index: int) -> SetRow:
        row = self._set.pop(index) if index in self._set else self._measured(index)
        self._set[index] = row  # the last used comes last
        if len(self._set) > _KEPT_ROWS:
            del self._set[next(iter(self._set))]
        return row

    def _measured(self, index: int) -> SetRow:
        row = set_row(self._document, self._rows[index], self._size, self._measure, self._columns)
        foot = _HEAD if index == len(self._rows) - 1 else 0
        if change := self._corner(index).y() + row.height + foot - self.tops[index + 1]:
            self.tops[index + 1 :] += change
        return row
