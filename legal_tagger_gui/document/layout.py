"""Where each character of a reading text is printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

type Box = tuple[float, float, float, float]  # left, bottom, right, top in the page's user space


@dataclass(frozen=True, slots=True)
class Page:
    width: float  # in points, as shown: after cropping and rotation
    height: float
    # (a, b, c, d, e, f) takes user space to the shown page, whose origin is top left:
    # x' = a*x + c*y + e, y' = b*x + d*y + f.
    to_view: tuple[float, float, float, float, float, float]
    printed_number: str = ""  # empty when the page prints none
    recognised: bool = False  # some of its text comes from OCR


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """Three arrays with one row for each character of the text."""

    pages: tuple[Page, ...]
    page_of: NDArray[np.int32]  # an index into pages
    line_of: NDArray[np.int32]  # the same for the characters of one printed line, and no others
    boxes: NDArray[np.float32]  # a Box; NaN for a character that the reader added, like a line feed
    # The number in the margin of a transcript or a pleading, by the line's value in line_of.
    line_numbers: Mapping[int, int] = field(default_factory=dict)

    def line_boxes(self, start: int, end: int) -> list[tuple[int, Box]]:
        """The page and the box of each printed line's share of a span, in reading order."""
        printed = start + np.flatnonzero(~np.isnan(self.boxes[start:end, 0]))
        if not len(printed):
            return []
        lines = self.line_of[printed]
        firsts = np.flatnonzero(np.concatenate(([True], lines[1:] != lines[:-1])))
        low = np.minimum.reduceat(self.boxes[printed, :2], firsts).tolist()
        high = np.maximum.reduceat(self.boxes[printed, 2:], firsts).tolist()
        pages = self.page_of[printed[firsts]].tolist()
        return [(page, (*a, *b)) for page, a, b in zip(pages, low, high, strict=True)]
