"""Tell cells from stretched lines, and keep the lines of each cell together."""

import re
from bisect import bisect_right
from itertools import pairwise
from statistics import median

from legal_tagger_gui.formats.pdf.lines import Line, Span, level, merged
from legal_tagger_gui.formats.pdf.spelling import IDEOGRAPH, spelled

BULLET = "[•·▪■●○◦➢✓□]"
_NUMERAL = r"\d{1,3}(?:\.\d{1,2}){0,4}|[a-zA-ZçğıöşüÇĞİÖŞÜ]|[ivxIVX]{1,5}"
MARKER = re.compile(rf"{BULLET}|[-–—*o]|\(?(?:{_NUMERAL})[.)]|\[\d{{1,3}}\]")

_LONE_IDEOGRAPH = re.compile(IDEOGRAPH)
_CELL_GAP = 2.0  # in units of the type size


def lines_of_row(row: list[Line], gutters: list[Span]) -> list[Line]:
    """Join the pieces of a row, except across the gaps between cells."""
    if len(row) == 1:
        return row
    gaps = [after.left - before.right for before, after in pairwise(row)]
    stretched = len(gaps) >= 3 and sum(" " not in piece.text for piece in row) > 0.7 * len(row)
    word_gap = median(gaps) if stretched else 0.0
    cells = [[row[0]]]
    for gap, piece in zip(gaps, row[1:], strict=True):
        before = cells[-1][-1]
        size = max(before.size, piece.size)
        limit = max(_CELL_GAP * size, min(1.3 * word_gap, 4 * size))
        if _LONE_IDEOGRAPH.fullmatch(before.text) or (
            len(cells[-1]) == 1 and MARKER.fullmatch(before.text)
        ):
            limit = 6 * size
        elif any(before.right <= left and right <= piece.left for left, right in gutters):
            limit = 0
        if -0.5 * size < gap < limit and level(before, piece) and piece.wall == before.wall:
            cells[-1].append(piece)
        else:
            cells.append([piece])
    lines = [merged(cell) for cell in cells]
    for line in lines:
        if not line.raised:
            line.text, line.rows = spelled(line.text, line.rows)
    return lines


def cells_in_order(lines: list[Line], gutters: list[Span]) -> list[Line]:
    """Row by row. A cell is drawn in one go, but the cells may be drawn in any order."""
    borders = sorted(left for left, _ in gutters)
    places = {line: bisect_right(borders, line.left) for line in lines}
    edges: dict[int, Span] = {}
    for line, place in places.items():
        left, right = edges.get(place, (line.left, line.right))
        edges[place] = min(left, line.left), max(right, line.right)
    cells: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.drawn):
        last = cells[-1][-1] if cells else None
        if last and places[last] == places[line] and 0 < line.top - last.top < 2.6 * line.size:
            cells[-1].append(line)
        else:
            cells.append([line])
        line.cell, line.column = cells[-1][0].drawn + 1, edges[places[line]]
    row, bottom, keys = 0, float("-inf"), {}
    for cell in sorted(cells, key=lambda cell: cell[0].top):
        row += cell[0].top >= bottom
        bottom = max(bottom, cell[-1].bottom)
        keys[cell[0]] = (row, places[cell[0]], cell[0].top, cell[0].left)
    return [line for cell in sorted(cells, key=lambda cell: keys[cell[0]]) for line in cell]
