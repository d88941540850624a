"""Place a document's lines on A4 pages, and record where each character went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from legal_tagger_gui.document.layout import Box, Layout, Page
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.formats.export.pdf_lines import Alphabet, Measured
from legal_tagger_gui.formats.export.structure import Table, parts_of, styles_of
from legal_tagger_gui.formats.notice import before_page_number

# All lengths are in points, and heights count up from the foot of the page.
WIDTH, HEIGHT = 595.28, 841.89
_LEFT, _RIGHT, _TOP, _BOTTOM = 68.0, WIDTH - 68.0, HEIGHT - 66.0, 74.0
_FOOTER_SIZE, _FOOTER_BASELINE = 7.5, 40.0
_SIZES = {"paragraph": 10.5, "heading": 11.5, "cell": 9.5, "note": 8.5, "margin": 8.0}
_NUMBER_WIDTH = 28.0
_CELL_PADDING = 3.0
_HEADING_ROOM = 60.0  # a heading stays with the first lines under it
# These are in ems.
_LEADING, _PARAGRAPH_GAP, _MAX_STRETCH = 1.45, 0.5, 0.9
_ASCENT, _DESCENT = 0.93, 0.27


@dataclass(frozen=True, slots=True)
class Line:
    measured: Measured
    start: int
    end: int
    size: float
    x: float
    y: float = 0.0  # the baseline
    stretch: float = 0.0  # added to each space of a justified line

    def x_of(self, offset: int) -> float:
        spaces = self.measured.text.count(" ", self.start, offset)
        return self.x + self.measured.width(self.start, offset) * self.size + spaces * self.stretch


@dataclass(frozen=True, slots=True)
class Sheet:
    lines: list[Line] = field(default_factory=list)
    frames: list[Box] = field(default_factory=list)  # the borders of table cells


@dataclass(frozen=True, slots=True)
class _Strip:
    """A line with its paragraph number, if any, before it has a place on a page."""

    lines: tuple[Line, ...]
    height: float


class Typesetter:
    """Sets one document. With a footer, the pages also print their numbers."""

    def __init__(self, document: Document, footer: str = "") -> None:
        numbers = "".join(block.number for block in document.blocks)
        footer = footer and before_page_number(footer)
        self.alphabet = Alphabet(f"{document.text}{numbers}{footer}0123456789")
        self.sheets: list[Sheet] = []
        self._text = self.alphabet.measure(document.text, styles_of(document))
        self._footer = footer
        self._new_sheet()
        for part in parts_of(document.blocks):
            if isinstance(part, Table):
                self._set_table(part)
            else:
                self._set_paragraph(part)

    def layout(self) -> Layout:
        length = len(self._text.text)
        page_of, line_of = np.zeros(length, np.int32), np.zeros(length, np.int32)
        boxes = np.full((length, 4), np.nan, np.float32)
        placed = (
            (page, line)
            for page, sheet in enumerate(self.sheets)
            for line in sheet.lines
            if line.measured is self._text
        )
        for number, (page, line) in enumerate(placed):
            span = slice(line.start, line.end)
            edges = self._text.edges[line.start : line.end + 1]
            xs = line.x + (edges - edges[0]) * line.size
            xs[1:] += np.cumsum(self._text.codes[span] == self.alphabet.space) * line.stretch
            boxes[span, 0], boxes[span, 2] = xs[:-1], xs[1:]
            boxes[span, 1::2] = line.y - _DESCENT * line.size, line.y + _ASCENT * line.size
            page_of[span], line_of[span] = page, number
        pages = tuple(
            Page(WIDTH, HEIGHT, (1, 0, 0, -1, 0, HEIGHT), str(number))
            for number in range(1, len(self.sheets) + 1)
        )
        return Layout(pages, page_of, line_of, boxes)

    def _new_sheet(self) -> None:
        self.sheets.append(Sheet())
        self._y = _TOP
        if self._footer:
            footer = self.alphabet.measure(f"{self._footer}{len(self.sheets)}")
            x = (WIDTH - footer.edges[-1] * _FOOTER_SIZE) / 2
            line = Line(footer, 0, len(footer.text), _FOOTER_SIZE, x, _FOOTER_BASELINE)
            self.sheets[-1].lines.append(line)

    def _set_paragraph(self, block: Block) -> None:
        if block.kind == "heading" and self._y < _TOP:
            self._y -= _SIZES["heading"] * _PARAGRAPH_GAP
            if self._y - _HEADING_ROOM < _BOTTOM:
                self._new_sheet()
        strips = list(self._strips(block, _LEFT, _RIGHT, _SIZES[block.kind]))
        self._set_columns([strips], sides=())

    def _set_table(self, table: Table) -> None:
        sides = (_LEFT + np.cumsum([0, *table.shares]) * (_RIGHT - _LEFT)).tolist()
        size = min(_SIZES["cell"], max(5.0, 68 / len(table.shares)))
        for row in table.rows:
            spans = [(sides[cell.columns.start], sides[cell.columns.stop]) for cell in row]
            columns = [
                [
                    strip
                    for block in cell.blocks
                    for strip in self._strips(
                        block, left + _CELL_PADDING, right - _CELL_PADDING, size
                    )
                ]
                for cell, (left, right) in zip(row, spans, strict=True)
            ]
            self._set_columns(columns, spans)
        self._y -= _SIZES["paragraph"]

    def _set_columns(
        self, columns: list[list[_Strip]], sides: Sequence[tuple[float, float]]
    ) -> None:
        """Set columns side by side, on as many pages as the longest needs."""
        waiting = [column[::-1] for column in columns]
        while True:
            top = self._y
            self._y = min(self._fill(strips, top) for strips in waiting)
            if self._y < top:
                self.sheets[-1].frames.extend((left, self._y, right, top) for left, right in sides)
            if not any(waiting):
                return
            self._new_sheet()

    def _fill(self, waiting: list[_Strip], y: float) -> float:
        """Take strips off the end of the list while they fit, and return the height reached."""
        while waiting and y - waiting[-1].height >= _BOTTOM:
            strip = waiting.pop()
            self.sheets[-1].lines.extend(
                replace(line, y=y - line.size * (_LEADING - _DESCENT)) for line in strip.lines
            )
            y -= strip.height
        return y

    def _strips(self, block: Block, left: float, right: float, size: float) -> Iterator[_Strip]:
        if not block.number and block.start == block.end:
            yield _Strip((), size * _PARAGRAPH_GAP)
            return
        label: tuple[Line, ...] = ()
        if block.number:
            number = self.alphabet.measure(block.number)
            label = (Line(number, 0, len(block.number), size, left),)
            indent = max(_NUMBER_WIDTH, (number.edges[-1] + 0.5) * size)
            if indent < (right - left) / 2:
                left += indent
            else:
                yield _Strip(label, size * _LEADING)
                label = ()
        lines = list(self._text.lines(block.start, block.end, (right - left) / size))
        for count, (start, end, full) in enumerate(lines, 1):
            line = Line(self._text, start, end, size, left)
            gap = _PARAGRAPH_GAP if count == len(lines) else 0
            yield _Strip((*label, _aligned(line, block, right, full)), size * (_LEADING + gap))
            label = ()


def _aligned(line: Line, block: Block, right: float, full: bool) -> Line:
    spare = right - line.x_of(line.end)
    if block.alignment == "centre":
        return replace(line, x=line.x + spare / 2)
    if block.alignment == "right":
        return replace(line, x=line.x + spare)
    spaces = line.measured.text.count(" ", line.start, line.end)
    if block.alignment == "justify" and full and 0 < spare <= spaces * _MAX_STRETCH * line.size:
        return replace(line, stretch=spare / spaces)
    return line
