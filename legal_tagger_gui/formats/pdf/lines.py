"""Gather a page's glyphs into pieces of lines, in a frame where the text stands upright."""

import re
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Box, Page
from legal_tagger_gui.formats.pdf.glyphs import BOLD, GAP, RECOGNISED, SPACE, Glyphs
from legal_tagger_gui.formats.pdf.spelling import CHINESE, is_chinese, spelled

ADDED = -1  # the row of a character that no glyph prints

# Lengths in units of the type size.
_WORD_GAP = 0.2
_WIDE_GAP = 0.95
_RAISED = 0.2
_NEXT_LINE = 0.6
_SPACED_OUT = re.compile(f"(?<![{CHINESE}])[{CHINESE}](?: [{CHINESE}])+(?![{CHINESE}])")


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
    recognised: bool
    drawn: int  # its place in the order of drawing
    first_word: float  # the width of its first word
    raised: list[tuple[int, int]] = field(default_factory=list)  # superscripts, as offsets
    number: int | None = None  # printed in the margin
    column: tuple[float, float] = (0.0, 0.0)  # the left and right edges of the text around it
    in_row: bool = False  # it shares its baseline with other cells

    @property
    def top(self) -> float:
        return self.baseline - 0.7 * self.size

    @property
    def bottom(self) -> float:
        return self.baseline + 0.1 * self.size

    @property
    def width(self) -> float:
        return self.right - self.left


@dataclass(slots=True, eq=False)
class Sheet:
    """A page whose lines are sorted, step by step, into body, notes and margins."""

    page: Page
    glyphs: Glyphs
    frame: Box  # left, top, right and bottom of the paper
    rules: list[Box]  # thin horizontal strokes, in the same frame
    body: list[Line]
    aside: list[Line]  # runs in another direction, as a stamp or a watermark does
    head: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)


def sheet_of(page: Page, paper: Box, glyphs: Glyphs, rules: list[Box]) -> Sheet:
    directions = np.round(glyphs.angles / 30).astype(int) % 12
    counts = np.bincount(directions, minlength=12)
    body: list[Line] = []
    aside: list[Line] = []
    upright = 0.0
    for direction in np.flatnonzero(counts).tolist():
        rows = np.flatnonzero(directions == direction)
        skew = (glyphs.angles[rows] - 30 * direction + 180) % 360 - 180
        angle = 30 * direction + float(np.median(skew))
        if direction == counts.argmax():
            body, upright = _pieces(glyphs, rows, angle), angle
        else:
            aside += _pieces(glyphs, rows, angle)
    frame, *turned = (tuple(box) for box in _turn(np.array([paper, *rules]), upright).tolist())
    level = [box for box in turned if box[3] - box[1] < 3]
    return Sheet(page, glyphs, frame, level, body, aside)


def _turn(boxes: NDArray[np.floating], angle: float) -> NDArray[np.float64]:
    """Boxes of user space in the frame of text that runs at an angle."""
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
    wide, high = (boxes[:, 2:] - boxes[:, :2]).T / 2
    if abs(sin) > abs(cos):
        wide, high = high, wide
    across, down = x * cos + y * sin, x * sin - y * cos
    return np.column_stack((across - wide, down - high, across + wide, down + high))


def _pieces(glyphs: Glyphs, rows: NDArray[np.intp], angle: float) -> list[Line]:
    """Runs of glyphs that follow one another closely on one baseline."""
    part = glyphs[rows]
    left, _, right, _ = _turn(part.boxes, angle).T
    baseline = _turn(np.tile(part.origins, 2), angle)[:, 1]
    size = np.maximum(part.sizes, np.roll(part.sizes, 1))
    gap = (left - np.roll(right, 1)) / size
    drop = np.abs(baseline - np.roll(baseline, 1)) / size
    starts = (gap > _WIDE_GAP) | (left - np.roll(left, 1) < -size) | (drop > _NEXT_LINE)
    starts[0] = True
    spaced = _spaced(part, gap) & ~starts
    firsts = np.flatnonzero(starts)
    piece = np.cumsum(starts) - 1
    sizes, baselines = _medians(part.sizes, piece, firsts), _medians(baseline, piece, firsts)
    raised = (baselines[piece] - baseline > _RAISED * sizes[piece]) & (
        part.sizes < 0.9 * sizes[piece]
    )
    words = np.flatnonzero(starts | spaced | is_chinese(part.codes))
    first_word_ends = np.append(words, len(rows))[np.searchsorted(words, firsts) + 1] - 1
    lefts = np.minimum.reduceat(left, firsts)
    bold = np.add.reduceat(part.styles & BOLD > 0, firsts) > 0.9 * np.bincount(piece)

    places = np.arange(len(rows)) + np.cumsum(spaced)
    codes = np.full(places[-1] + 1, 0x20, np.uint32)
    sources = np.full(len(codes), ADDED, np.intp)
    codes[places], sources[places] = part.codes, rows
    text = codes.tobytes().decode("utf-32-le")
    bounds = [*places[firsts].tolist(), len(text)]
    measures = zip(
        lefts.tolist(),
        np.maximum.reduceat(right, firsts).tolist(),
        baselines.tolist(),
        sizes.tolist(),
        bold.tolist(),
        (part.styles[firsts] & RECOGNISED > 0).tolist(),
        rows[firsts].tolist(),
        (right[first_word_ends] - lefts).tolist(),
        strict=True,
    )
    lines = [
        Line(*spelled(text[start:end], sources[start:end]), *measure)
        for start, end, measure in zip(bounds, bounds[1:], measures, strict=False)
    ]
    for index in np.unique(piece[raised]).tolist():
        flags = np.isin(lines[index].rows, rows[raised])
        edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
        lines[index].raised = list(zip(edges[::2], edges[1::2], strict=True))
    return [line for line in lines if line.text]


def _spaced(glyphs: Glyphs, gap: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Where a space goes. Chinese is justified by gaps, so there only the file's own count."""
    chinese = is_chinese(glyphs.codes)
    chinese |= np.roll(chinese, 1)
    # pdfium sees no space after a jump in the baseline, such as that of a superscript.
    seen = (glyphs.spacing >= GAP) | (
        (gap > _WORD_GAP) & (glyphs.sizes != np.roll(glyphs.sizes, 1))
    )
    return np.where(chinese, (glyphs.spacing == SPACE) & (gap > _WORD_GAP), seen)


def _medians(
    values: NDArray[np.float64], groups: NDArray[np.intp], firsts: NDArray[np.intp]
) -> NDArray[np.float64]:
    return values[np.lexsort((values, groups))][firsts + np.bincount(groups) // 2]


def merged(pieces: list[Line]) -> Line:
    """One line from the pieces of a baseline, given from left to right."""
    if len(pieces) == 1:
        return pieces[0]
    first, main = pieces[0], max(pieces, key=lambda piece: len(piece.text))
    text, rows, raised = "", [], []
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and piece.left - before.right > 0.15 * main.size:
            text += " "
            rows.append(np.array([ADDED]))
        if main.baseline - piece.baseline > _RAISED * main.size and piece.size < 0.9 * main.size:
            raised.append((len(text), len(text) + len(piece.text)))
        else:
            raised += [(len(text) + start, len(text) + end) for start, end in piece.raised]
        text += piece.text
        rows.append(piece.rows)
    return Line(
        text,
        np.concatenate(rows),
        first.left,
        max(piece.right for piece in pieces),
        main.baseline,
        main.size,
        all(piece.bold for piece in pieces),
        main.recognised,
        first.drawn,
        first.first_word,
        raised,
        main.number,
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
