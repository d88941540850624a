"""A PDF or a scan as its real pages. They show at once; their text follows when it is read."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from legal_tagger_gui.document.layout import Layout, Page
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.reader.page_images import PageImages
from legal_tagger_gui.gui.reader.surface import Fit, Margin, Surface
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.words import tr, translated

_PIXELS_A_POINT = 96 / 72
_GAP = 16
_LINE_NUMBER_POINTS = 30
_NEIGHBOURS = 40  # characters: enough to hold a tall letter and a deep one
_MOST_COMFORTABLE_ZOOM = 1.25


class PageSurface(Surface):
    def __init__(self, pages: Sequence[Page], images: PageImages) -> None:
        self._pages, self.images = pages, images
        self._sizes = np.array([(page.width, page.height) for page in pages])
        self._layout: Layout | None = None
        self._spans: dict[int, list[Span]] = defaultdict(list)  # by page
        self._scale = 1.0

    def take_text(self, layout: Layout) -> None:
        """A page's text is in several spans where a sentence runs on past its footnotes."""
        if layout is self._layout or len(layout.pages) > len(self._pages):
            return
        self._layout = layout  # at first it may cover only the opening pages
        self._pages = (*layout.pages, *self._pages[len(layout.pages) :])
        self._spans.clear()
        changes = np.flatnonzero(np.diff(layout.page_of, prepend=-1, append=-1)).tolist()
        for start, end in pairwise(changes):
            self._spans[int(layout.page_of[start])].append((start, end))

    def fitting_zoom(self, size: QSize, fit: Fit) -> float:
        width, height = np.median(self._sizes, axis=0) * _PIXELS_A_POINT
        across, down = (size.width() - 2 * _GAP) / width, (size.height() - 2 * _GAP) / height
        limits = {"comfortable": _MOST_COMFORTABLE_ZOOM, "width": across, "page": down}
        return float(min(across, limits[fit]))

    def arrange(self, width: int, zoom: float) -> None:
        self._scale = zoom * _PIXELS_A_POINT
        shown = np.round(self._sizes * self._scale)
        self.width = max(width, shown[:, 0].max() + 2 * _GAP)
        self.tops = np.concatenate(([0.0], np.cumsum(shown[:, 1] + _GAP)))
        self.tops[-1] += _GAP

    def paint(self, painter: QPainter, area: QRectF) -> None:
        shown = self._pages_in(area)
        near = [page for page in (shown.stop, shown.start - 1) if 0 <= page < len(self._pages)]
        ratio = painter.device().devicePixelRatioF()
        self.images.want([*shown, *near], self._scale * ratio)
        for page in shown:
            frame = self._frame(page)
            painter.fillRect(frame.adjusted(-1, -1, 1, 2), QColor(theme.current().line))
            painter.fillRect(frame, Qt.GlobalColor.white)
            if image := self.images.get(page):
                # A picture is rounded up to whole pixels: squeezing it in would blur the print.
                exact = QRectF(0, 0, frame.width() * ratio, frame.height() * ratio)
                sharp = abs(image.width() - exact.width()) <= 2
                painter.drawImage(frame, image, exact if sharp else QRectF(image.rect()))
            elif cause := self.images.failures.get(page):
                painter.setPen(QColor(theme.LIGHT.muted))
                message = tr("This page cannot be shown: {cause}.", cause=translated(cause))
                painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, message)

    def spans_in(self, area: QRectF) -> list[Span]:
        return [span for page in self._pages_in(area) for span in self._spans[page]]

    def boxes(self, span: Span) -> list[QRectF]:
        """Each is as high as its line, whichever letters it holds."""
        around = self._ink((max(span[0] - _NEIGHBOURS, 0), span[1] + _NEIGHBOURS))
        boxes = self._ink(span)
        for box in boxes:
            line = next((line for line in around if line.contains(box.center())), box)
            if line.width() > line.height():  # else it runs up the page
                box.setTop(min(box.top(), line.top()))
                box.setBottom(max(box.bottom(), line.bottom()))
        return boxes

    def character_at(self, point: QPointF) -> int | None:
        page = self.row_at(point.y())
        offsets, boxes = self._printed(page)
        if not len(offsets):
            return None
        across = np.maximum(boxes[:, 0] - point.x(), point.x() - boxes[:, 2]).clip(0)
        down = np.maximum(boxes[:, 1] - point.y(), point.y() - boxes[:, 3]).clip(0)
        # Beyond the end of a short line, that line is meant and not the longer one below it.
        off_centre = np.abs(boxes[:, 0] + boxes[:, 2] - 2 * point.x())  # where boxes overlap
        return int(offsets[np.argmin(across + 50 * down + off_centre / 1000)])

    def places_of(self, offsets: Sequence[int]) -> NDArray[np.float64]:
        if self._layout is None or not len(self._layout.page_of):
            return np.zeros(len(offsets))
        inside = np.array(offsets, dtype=int).clip(0, len(self._layout.page_of) - 1)
        pages, boxes = self._layout.page_of[inside], self._layout.boxes[inside]
        view = np.array([page.to_view for page in self._pages])[pages]
        y = np.nan_to_num(view[:, 1] * boxes[:, 0] + view[:, 3] * boxes[:, 3] + view[:, 5])
        return np.asarray(pages + (y / self._sizes[pages, 1]).clip(0, 0.99))

    def margin_at(self, y: float) -> Margin:
        page = self.row_at(y)
        frame = self._frame(page)
        text = float(self._printed(page)[1][:, 0].min(initial=frame.right()))
        numbers = _LINE_NUMBER_POINTS if self._layout and self._layout.line_numbers else 0
        return Margin(frame.left(), text - numbers * self._scale, text)

    def _ink(self, span: Span) -> list[QRectF]:
        lines = self._layout.line_boxes(*span) if self._layout else []
        transforms = {page: self._transform(page) for page in dict(lines)}
        return [
            transforms[page].mapRect(QRectF(left, bottom, right - left, top - bottom))
            for page, (left, bottom, right, top) in lines
        ]

    def _pages_in(self, area: QRectF) -> range:
        return range(self.row_at(area.top()), self.row_at(area.bottom()) + 1)

    def _frame(self, page: int) -> QRectF:
        width, height = np.round(self._sizes[page] * self._scale)
        return QRectF((self.width - width) // 2, self.tops[page] + _GAP, width, height)

    def _transform(self, page: int) -> QTransform:
        corner = self._frame(page).topLeft()
        placed = QTransform(self._scale, 0, 0, self._scale, corner.x(), corner.y())
        return QTransform(*self._pages[page].to_view) * placed

    def _printed(self, page: int) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """The offsets of a page's characters, and their left, top, right and bottom as shown."""
        if self._layout is None or not self._spans[page]:
            return np.zeros(0, dtype=np.int64), np.zeros((0, 4))
        offsets = np.concatenate([np.arange(*span) for span in self._spans[page]])
        offsets = offsets[~np.isnan(self._layout.boxes[offsets, 0])]
        to = self._transform(page)
        corners = self._layout.boxes[offsets].reshape(-1, 2)
        corners = corners @ [[to.m11(), to.m12()], [to.m21(), to.m22()]] + (to.dx(), to.dy())
        first, second = corners[0::2], corners[1::2]
        return offsets, np.hstack([np.minimum(first, second), np.maximum(first, second)])
