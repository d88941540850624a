"""Put the pieces of a page into reading order, through columns and tables."""

import re
from statistics import median

from legal_tagger_gui.formats.pdf.lines import Line, level, merged, rows_of

_GUTTER = 0.7  # in units of the type size, as are the next two
_PROSE_WIDTH = 11
_CELL_GAP = 2.0
_MAX_DEPTH = 8
MARKER = re.compile(
    r"[-–—•·▪■●○◦*➢✓□§]|o(?= [A-Z])|\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-zA-Z]|[ivxIVX]{1,5})[.)]|\[\d{1,3}\]"
)

Span = tuple[float, float]


def reading_order(pieces: list[Line], depth: int = 0) -> list[Line]:
    """Whole lines, each knowing the edges of its column."""
    ordered: list[Line] = []
    plain: list[Line] = []
    for section, gutter in _sections(_bands(pieces)):
        sides = _sides(section, gutter) if gutter and depth < _MAX_DEPTH else None
        if sides and all(map(_is_prose, sides)):
            ordered += [line for side in sides for line in reading_order(side, depth + 1)]
        else:
            lines = _cells(section) if sides else _lines(section)
            ordered += lines
            plain += lines
    edges = _edges(plain)
    for line in plain:
        if line.column == (0.0, 0.0):
            line.column = edges
    return ordered


def _bands(pieces: list[Line]) -> list[list[Line]]:
    """Groups of pieces with clear paper between one group and the next."""
    bands: list[list[Line]] = []
    bottom = float("-inf")
    for piece in sorted(pieces, key=lambda piece: piece.top):
        if piece.top >= bottom:
            bands.append([])
        bands[-1].append(piece)
        bottom = max(bottom, piece.bottom)
    return bands


def _sections(bands: list[list[Line]]) -> list[tuple[list[Line], Span | None]]:
    """Runs of bands through which one gutter passes, and the bands in between."""
    sections: list[tuple[list[Line], Span | None]] = []
    index = 0
    while index < len(bands):
        start, gutters = index, _gaps(bands[index])
        index += 1
        while index < len(bands) and (narrowed := _narrowed(gutters, bands[index])):
            gutters = narrowed
            index += 1
        section = [piece for band in bands[start:index] for piece in band]
        # One column may start a few lines above its neighbour.
        while len(section) > 8 and sections and sections[-1][1] is None:
            above = sections[-1][0]
            near = min(piece.top for piece in section) - above[0].bottom < 2 * above[0].size
            if not near or not (narrowed := _narrowed(gutters, above)):
                break
            gutters, section = narrowed, sections.pop()[0] + section
        sections.append((section, max(gutters, key=lambda g: _worth(section, g), default=None)))
    return sections


def _gaps(band: list[Line]) -> list[Span]:
    pieces = sorted(band, key=lambda piece: piece.left)
    gaps, reach, before = [], pieces[0].right, pieces[0]
    for piece in pieces[1:]:
        if piece.left - reach > _GUTTER * piece.size and not MARKER.fullmatch(before.text):
            gaps.append((reach, piece.left))
        reach, before = max(reach, piece.right), piece
    return gaps[:32]


def _narrowed(gutters: list[Span], band: list[Line]) -> list[Span]:
    for piece in band:
        parts = [
            part
            for left, right in gutters
            for part in ((left, min(right, piece.left)), (max(left, piece.right), right))
        ]
        gutters = [part for part in parts if part[1] - part[0] > _GUTTER * min(piece.size, 10)]
    return gutters


def _sides(pieces: list[Line], gutter: Span) -> tuple[list[Line], list[Line]]:
    left = [piece for piece in pieces if piece.left < gutter[0]]
    return left, [piece for piece in pieces if piece.left >= gutter[0]]


def _worth(pieces: list[Line], gutter: Span) -> tuple[bool, float]:
    return all(map(_is_prose, _sides(pieces, gutter))), gutter[1] - gutter[0]


def _is_prose(pieces: list[Line]) -> bool:
    wide = [piece for piece in pieces if piece.width > _PROSE_WIDTH * piece.size]
    return len(wide) >= 4 and sum(p.width for p in wide) > 0.7 * sum(p.width for p in pieces)


def _lines(pieces: list[Line]) -> list[Line]:
    return [line for row in rows_of(pieces) for line in _split(row)]


def _cells(pieces: list[Line]) -> list[Line]:
    """A table is drawn cell by cell, which keeps together the lines of each."""
    lines = _lines(pieces)
    if not any(line.in_row for line in lines) and len(lines) < 3:
        return lines
    lines.sort(key=lambda line: line.drawn)
    return lines


def _split(row: list[Line]) -> list[Line]:
    """Join the pieces of a row, except across the gaps between cells."""
    if len(row) == 1:
        return row
    gaps = [after.left - before.right for before, after in zip(row, row[1:], strict=False)]
    stretched = len(gaps) >= 3 and sum(" " not in piece.text for piece in row) > 0.7 * len(row)
    word_gap = median(gaps) if stretched else 0.0
    cells = [[row[0]]]
    for gap, piece in zip(gaps, row[1:], strict=True):
        before = cells[-1][-1]
        size = max(before.size, piece.size)
        limit = max(_CELL_GAP * size, min(1.3 * word_gap, 4 * size))
        if len(cells[-1]) == 1 and MARKER.fullmatch(before.text):
            limit = 6 * size
        if -0.5 * size < gap < limit and level(before, piece):
            cells[-1].append(piece)
        else:
            cells.append([piece])
    lines = [merged(cell) for cell in cells]
    for line in lines:
        line.in_row = len(lines) > 1
    return lines


def _edges(lines: list[Line]) -> Span:
    """The edges of a column. A stray line may stick out past them."""
    if not lines:
        return (0.0, 0.0)
    stray = len(lines) // 15
    return (
        sorted(line.left for line in lines)[stray],
        sorted(line.right for line in lines)[-1 - stray],
    )
