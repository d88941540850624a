"""Put the pieces of a page into reading order, through columns and tables."""

from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.formats.pdf.captions import parts_around_caption
from legal_tagger_gui.formats.pdf.lines import Line, Span, rows_of
from legal_tagger_gui.formats.pdf.tables import MARKER, cells_in_order, lines_of_row

# In units of the type size.
_GUTTER = 0.7
_PROSE_WIDTH = 11

_MAX_DEPTH = 8
_MAX_GUTTERS = 32


def columns_of(pieces: list[Line], rules: list[Box], depth: int = 0) -> list[list[Line]]:
    """Whole lines in order, one list for each stretch that is read straight down."""
    if depth == 0 and (parts := parts_around_caption(pieces)):
        return [column for part in parts for column in columns_of(part, rules, depth + 1)]
    columns: list[list[Line]] = [[]]
    plain: list[Line] = []
    for section, gutters in _sections(_bands(pieces), rules):
        splits = (_sides(section, gutter) for gutter in gutters if depth < _MAX_DEPTH)
        if sides := next((sides for sides in splits if all(map(_is_prose, sides))), None):
            columns += [each for side in sides for each in columns_of(side, rules, depth + 1)]
            columns.append([])
            continue
        rows = rows_of(section)
        walls = gutters if sum(len(row) > 1 for row in rows) >= 3 else []
        lines = [line for row in rows for line in lines_of_row(row, walls)]
        # The gap after a list's number, or in a stretched line, is no border once a line spans it.
        gutters = [gutter for gutter in gutters if not any(_spans(line, gutter) for line in lines)]
        beside = len(lines) > len(rows) or len(gutters) > 0 < len(rows) - 1
        columns[-1] += cells_in_order(lines, gutters) if beside else lines
        plain += lines
    edges = _edges(plain)
    for line in plain:
        if not line.cell:
            line.column = edges
    return [column for column in columns if column]


def _spans(line: Line, gutter: Span) -> bool:
    return line.left < gutter[0] and gutter[1] < line.right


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


def _sections(bands: list[list[Line]], rules: list[Box]) -> list[tuple[list[Line], list[Span]]]:
    """Runs of bands through which a gutter passes, and the single bands in between."""
    sections: list[tuple[list[Line], list[Span]]] = []
    index = 0
    while index < len(bands):
        section, gutters = list(bands[index]), _gaps(bands[index])
        index += 1
        while gutters and index < len(bands):
            narrowed = _narrowed(gutters, bands[index - 1], bands[index], rules)
            # A title that fits in one column must not end the gutter of the columns under it.
            if not narrowed or (len(section) < 4 and _far(bands[index - 1], bands[index], 4)):
                break
            section += bands[index]
            gutters, index = narrowed, index + 1
        # One column may start a few lines above its neighbour.
        above: list[Line] = []
        while gutters and sections and not sections[-1][1]:
            band, below = sections[-1][0], above[-1:] or section[:1]
            narrowed = _narrowed(gutters, band, below, rules)
            if not narrowed or _far(band, below, 1.5 if len(section) > 12 else 0.6):
                break
            gutters = narrowed
            above += reversed(sections.pop()[0])
        sections.append((above + section, gutters))
    return sections


def _far(upper: list[Line], lower: list[Line], sizes: float) -> bool:
    return lower[0].top - max(piece.bottom for piece in upper) > sizes * lower[0].size


def _gaps(band: list[Line]) -> list[Span]:
    before, *pieces = sorted(band, key=lambda piece: piece.left)
    gaps, reach = [], before.right
    for piece in pieces:
        parted = piece.left - reach > _GUTTER * piece.size and not MARKER.fullmatch(before.text)
        if parted or (piece.wall > before.wall and piece.left > reach):
            gaps.append((reach, piece.left))
        reach, before = max(reach, piece.right), piece
    return gaps[:_MAX_GUTTERS]


def _narrowed(
    gutters: list[Span], upper: list[Line], lower: list[Line], rules: list[Box]
) -> list[Span]:
    """What is left of the gutters once they have passed two bands and any rule between them."""
    top, bottom = max(piece.baseline for piece in upper), lower[0].top
    obstacles = [(piece.left, piece.right) for piece in upper + lower]
    obstacles += [(rule[0], rule[2]) for rule in rules if top < rule[1] < bottom]
    least = _GUTTER * min(lower[0].size, 10)
    for start, end in obstacles:
        if not any(start < right and left < end for left, right in gutters):
            continue
        parts = [
            part
            for left, right in gutters
            for part in ((left, min(right, start)), (max(left, end), right))
        ]
        gutters = [part for part in parts if part[1] - part[0] > least][:_MAX_GUTTERS]
    return [gutter for gutter in gutters if gutter[1] - gutter[0] > least]


def _sides(pieces: list[Line], gutter: Span) -> tuple[list[Line], list[Line]]:
    left = [piece for piece in pieces if piece.left < gutter[0]]
    return left, [piece for piece in pieces if piece.left >= gutter[0]]


def _is_prose(pieces: list[Line]) -> bool:
    wide = [piece for piece in pieces if piece.width > _PROSE_WIDTH * piece.size]
    return len(wide) >= 4 and sum(p.width for p in wide) > 0.7 * sum(p.width for p in pieces)


def _edges(lines: list[Line]) -> Span:
    """The edges of a column. A stray line may stick out past them."""
    if not lines:
        return (0.0, 0.0)
    stray = len(lines) // 15
    return (
        sorted(line.left for line in lines)[stray],
        sorted(line.right for line in lines)[-1 - stray],
    )
