"""A grey picture of a page, for looking at what a reader would see."""

from contextlib import closing
from dataclasses import dataclass
from typing import Self

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import ArrayLike, NDArray

from legal_tagger_gui.formats.pdf.opening import capped_scale, view_of


@dataclass(frozen=True, slots=True, eq=False)
class Picture:
    levels: NDArray[np.uint8]  # 0 is black; the top row comes first
    to_pixels: NDArray[np.float64]  # takes (x, y, 1) of user space to (column, row, 1)

    @classmethod
    def of(cls, page: pdfium.PdfPage, scale: float, annotations: bool = True) -> Self:
        view = view_of(page)
        bitmap = page.render(capped_scale(page, scale), grayscale=True, draw_annots=annotations)
        with closing(bitmap):
            levels = np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)
        a, b, c, d, e, f = view.to_view
        stretch = np.diag([levels.shape[1] / view.width, levels.shape[0] / view.height, 1])
        return cls(levels, stretch @ np.array([[a, c, e], [b, d, f], [0, 0, 1]]))

    def windows(self, boxes: ArrayLike) -> list[tuple[slice, slice]]:
        """The rows and columns that each box of user space takes up."""
        corners = np.asarray(boxes, float).reshape(-1, 2) @ self.to_pixels[:2, :2].T
        corners = np.nan_to_num(corners + self.to_pixels[:2, 2]).reshape(-1, 2, 2)
        limits = np.round(np.sort(corners, axis=1).clip(0, self.levels.shape[::-1])).astype(int)
        return [np.s_[top:bottom, left:right] for (left, top), (right, bottom) in limits.tolist()]

    def around(self, ink: NDArray[np.bool_], margin: int) -> Self:
        """The part that holds the ink."""
        rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
        top, left = max(int(rows[0]) - margin, 0), max(int(columns[0]) - margin, 0)
        levels = self.levels[top : rows[-1] + margin, left : columns[-1] + margin]
        return type(self)(
            levels, np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ self.to_pixels
        )

    def turned(self, quarters: int) -> Self:
        """Anticlockwise."""
        if not quarters:
            return self
        turn = np.array([[0, 1, 0], [-1, 0, self.levels.shape[1]], [0, 0, 1]])
        return type(self)(np.rot90(self.levels), turn @ self.to_pixels).turned(quarters - 1)

    def mask(self, boxes: ArrayLike) -> NDArray[np.bool_]:
        covered = np.zeros(self.levels.shape, bool)
        for window in self.windows(boxes):
            covered[window] = True
        return covered
