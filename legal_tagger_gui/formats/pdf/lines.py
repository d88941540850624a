"""Printed lines and the pages that hold them, in a frame where the text stands upright."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Box, Page

ADDED = -1  # the row of a character that no glyph prints
RAISED = 0.2  # how far a superscript stands above the baseline, in units of the type size

_WIDE_STOPS = "，。、；：？！）》"  # each is half blank, so no space follows it

type Span = tuple[float, float]


@dataclass(slots=True, eq=False)
class Line:
    """A printed line or a piece of one. x grows to the right and y downwards."""

    text: str
    rows: NDArray[np.intp]  # the glyph of each character, or ADDED
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    recognised: bool  # by OCR, ours or a scanner's, so that its measures are rough
    drawn: int  # its place in the order of drawing
    first_word: float  # the width of its first word
    wall: float  # the nearest upright stroke on its left, such as the side of a table's cell
    raised: list[tuple[int, int]] = field(default_factory=list)  # superscripts, as offsets
    number: int | None = None  # printed in the margin
    column: Span = (0.0, 0.0)  # the left and right edges of the text around it
    cell: int = 0  # the same for the lines of one cell; 0 outside tables

    @property
    def top(self) -> float:
        return self.baseline - 0.7 * self.size

    @property
    def bottom(self) -> float:
        return self.baseline + 0.1 * self.size

    @property
    def width(self) -> float:
        return self.right - self.left

    def cut(self, start: int, end: int) -> None:
        """Leave some characters out of the reading text."""
        self.text = self.text[:start] + self.text[end:]
        self.rows = np.delete(self.rows, slice(start, end))
        self.raised = [
            (a, b) if b <= start else (a - end + start, b - end + start)
            for a, b in self.raised
            if b <= start or a >= end
        ]


@dataclass(slots=True, eq=False)
class Sheet:
    """A page whose lines are sorted, step by step, into body, notes and margins."""

    page: Page
    boxes: NDArray[np.float32]  # of each glyph, as are the styles
    styles: NDArray[np.uint8]
    frame: Box  # left, top, right and bottom of the paper
    rules: list[Box]  # level strokes, in the same frame
    body: list[Line]
    aside: list[Line]  # runs in another direction, as a stamp or a watermark does
    head: list[Line] = field(default_factory=list)  # running heads and feet
    notes: list[tuple[str, list[Line]]] = field(default_factory=list)  # each with its number


def merged(pieces: list[Line]) -> Line:
    """One line from the pieces of a baseline, given from left to right."""
    if len(pieces) == 1:
        return pieces[0]
    first, main = pieces[0], max(pieces, key=lambda piece: len(piece.text))
    text, rows, raised = "", [], []
    for before, piece in zip([None, *pieces], pieces, strict=False):
        parted = before and piece.left - before.right > 0.15 * main.size
        if parted and text[-1] not in _WIDE_STOPS:
            text += " "
            rows.append(np.array([ADDED]))
        if main.baseline - piece.baseline > RAISED * main.size and piece.size < 0.9 * main.size:
            raised.append((len(text), len(text) + len(piece.text)))
        else:
            raised += [(len(text) + start, len(text) + end) for start, end in piece.raised]
        text += piece.text
        rows.append(piece.rows)
    return replace(
        main,
        text=text,
        rows=np.concatenate(rows),
        left=first.left,
        right=max(piece.right for piece in pieces),
        bold=all(piece.bold for piece in pieces),
        first_word=first.first_word,
        raised=raised,
    )


def rows_of(lines: list[Line]) -> list[list[Line]]:
    """Lines that stand side by side, from the top down and each row from left to right."""
    rows: list[list[Line]] = []
    anchor = None
    for line in sorted(lines, key=lambda line: line.baseline):
        if anchor and level(anchor, line):
            rows[-1].append(line)
            anchor = max(anchor, line, key=lambda line: line.width)
        else:
            rows.append([line])
            anchor = line
    return [sorted(row, key=lambda line: line.left) for row in rows]


def level(one: Line, other: Line) -> bool:
    overlap = min(one.bottom, other.bottom) - max(one.top, other.top)
    return overlap > 0.35 * min(one.size, other.size)


def usual_size(lines: list[Line]) -> float:
    """The size in which the middle character is set."""
    if not lines:
        return 0.0
    ordered = sorted(lines, key=lambda line: line.size)
    counts = np.cumsum([len(line.text) for line in ordered])
    return ordered[int(np.searchsorted(counts, counts[-1] / 2))].size
