"""The shape that a rebuilt copy gives a document: paragraphs and tables, in styled pieces."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.model import Block, Document

BOLD, ITALIC, UNDERLINE, SUPERSCRIPT = 1, 2, 4, 8
# Word allows no more. The cells of a wider table are set as paragraphs.
_MAX_COLUMNS = 63


@dataclass(frozen=True, slots=True)
class Cell:
    columns: range  # reaches the next cell of its row, so that no empty cell is made up
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Table:
    shares: tuple[float, ...]  # each column's part of the width
    rows: tuple[tuple[Cell, ...], ...]


class Spans[T]:
    """Stretches of the text that are in order and apart, each with a value."""

    def __init__(self, spans: Iterable[tuple[int, int, T]]) -> None:
        self._spans = [span for span in spans if span[0] < span[1]]
        self._ends = [end for _, end, _ in self._spans]

    def split(self, start: int, end: int) -> Iterator[tuple[int, int, T | None]]:
        """Cut a range at the edges of the stretches. Between two of them the value is None."""
        for index in range(bisect_right(self._ends, start), len(self._spans)):
            first, last, value = self._spans[index]
            if first >= end or start >= end:
                break
            if start < first:
                yield start, first, None
            yield max(start, first), min(last, end), value
            start = last
        if start < end:
            yield start, end, None


def styles_of(document: Document) -> NDArray[np.uint8]:
    """For each character, the sum of BOLD, ITALIC, UNDERLINE and SUPERSCRIPT that applies."""
    styles = np.zeros(len(document.text), np.uint8)
    for emphasis in document.emphases:
        styles[emphasis.start : emphasis.end] |= (
            BOLD * emphasis.bold
            + ITALIC * emphasis.italic
            + UNDERLINE * emphasis.underline
            + SUPERSCRIPT * emphasis.superscript
        )
    for block in document.blocks:
        if block.kind == "heading":
            styles[block.start : block.end] |= BOLD
    return styles


def stretches_of(values: NDArray[np.uint8]) -> Spans[int]:
    """The stretches over which a value other than 0 stays the same."""
    edges = np.flatnonzero(np.diff(values, prepend=0, append=0)).tolist()
    stretches = ((start, end, int(values[start])) for start, end in pairwise(edges))
    return Spans(stretch for stretch in stretches if stretch[2])


def parts_of(blocks: Iterable[Block]) -> Iterator[Block | Table]:
    """The blocks in order, cells gathered into tables. A nested table parts the one around it."""
    for table, group in groupby(blocks, lambda block: block.cell and block.cell[0]):
        members = list(group)
        columns = [] if table is None else sorted({_column(block) for block in members})
        if 0 < len(columns) <= _MAX_COLUMNS:
            yield _table(members, {column: place for place, column in enumerate(columns)})
        else:
            yield from members


def _column(block: Block) -> int:
    return block.cell[2] if block.cell else 0


def _table(blocks: Sequence[Block], places: dict[int, int]) -> Table:
    longest: dict[int, int] = defaultdict(int)
    for block in blocks:
        longest[_column(block)] = max(longest[_column(block)], block.end - block.start)
    # A column of sentences gets more room than one of figures, but does not crowd it out.
    weights = [min(max(longest[column], 4), 60) ** 0.5 for column in places]
    rows = tuple(_row(row, places) for row in _rows(blocks))
    return Table(tuple(weight / sum(weights) for weight in weights), rows)


def _rows(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """A step back to the left starts a row too, so that the cells stay in reading order."""
    row = [blocks[0]]
    for before, block in pairwise(blocks):
        assert before.cell and block.cell
        if block.cell[1] != before.cell[1] or _column(block) < _column(before):
            yield row
            row = []
        row.append(block)
    yield row


def _row(blocks: Sequence[Block], places: dict[int, int]) -> tuple[Cell, ...]:
    cells = [(places[column], tuple(same)) for column, same in groupby(blocks, _column)]
    ends = [place for place, _ in cells[1:]] + [len(places)]
    return tuple(
        Cell(range(place, end), same) for (place, same), end in zip(cells, ends, strict=True)
    )
