"""Gather a page's glyphs into pieces of lines: runs that follow closely on one baseline."""

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Box, Page
from legal_tagger_gui.formats.pdf.glyphs import BOLD, GAP, INVISIBLE, RECOGNISED, SPACE, Glyphs
from legal_tagger_gui.formats.pdf.lines import ADDED, RAISED, Line, Sheet
from legal_tagger_gui.formats.pdf.spelling import is_chinese, spelled

# Lengths in units of the type size.
_WORD_GAP = 0.2
_WIDE_GAP = 0.95
_NEXT_LINE = 0.6

_DIRECTION = 30  # degrees; text within half of this of other text runs the same way
_MAX_STROKES = 600  # more make a drawing, not a table
_WIDER_THAN_A_PAGE = 1e6

type Floats = NDArray[np.float64]


def sheet_of(page: Page, paper: Box, glyphs: Glyphs, strokes: list[Box]) -> Sheet:
    directions = np.round(glyphs.angles / _DIRECTION).astype(int) % (360 // _DIRECTION)
    counts = np.bincount(directions)
    body: list[Line] = []
    aside: list[Line] = []
    frame, rules = paper, []
    for direction in np.flatnonzero(counts).tolist():
        rows = np.flatnonzero(directions == direction)
        skews = (glyphs.angles[rows] - _DIRECTION * direction + 180) % 360 - 180
        angle = _DIRECTION * direction + float(np.median(skews))
        if direction != counts.argmax():
            aside += _pieces(glyphs, rows, angle, np.empty((0, 4)))
            continue
        frame = tuple(_turn(np.array([paper]), angle)[0].tolist())
        turned = _turn(np.array(strokes).reshape(-1, 4), angle)
        wide, high = (turned[:, 2:] - turned[:, :2]).T
        rules = [tuple(rule) for rule in turned[wide > high][:_MAX_STROKES].tolist()]
        body = _pieces(glyphs, rows, angle, turned[wide < high][:_MAX_STROKES])
    return Sheet(page, glyphs.boxes, glyphs.styles, frame, rules, body, aside)


def _turn(boxes: NDArray[np.floating], angle: float) -> Floats:
    """Boxes of user space in the frame of text that runs at an angle."""
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
    wide, high = (boxes[:, 2:] - boxes[:, :2]).T / 2
    if abs(sin) > abs(cos):
        wide, high = high, wide
    across, down = x * cos + y * sin, x * sin - y * cos
    return np.column_stack((across - wide, down - high, across + wide, down + high))


def _pieces(glyphs: Glyphs, rows: NDArray[np.intp], angle: float, walls: Floats) -> list[Line]:
    part = glyphs[rows]
    left, _, right, _ = _turn(part.boxes, angle).T
    baseline = _turn(np.tile(part.origins, 2), angle)[:, 1]
    wall = _walls_on_left(walls, (left + right) / 2, baseline - 0.3 * part.sizes)
    size = np.maximum(part.sizes, np.roll(part.sizes, 1))
    gap = (left - np.roll(right, 1)) / size
    starts = (
        (gap > _WIDE_GAP)
        | (left - np.roll(left, 1) < -size)
        | (np.abs(baseline - np.roll(baseline, 1)) > _NEXT_LINE * size)
        | (((wall != np.roll(wall, 1)) | _skips_a_glyph(left, right, baseline)) & (gap > _WORD_GAP))
    )
    starts[0] = True
    spaced = _spaced(part, gap) & ~starts
    firsts, piece = np.flatnonzero(starts), np.cumsum(starts) - 1
    sizes, baselines = _medians(part.sizes, piece, firsts), _medians(baseline, piece, firsts)
    words = np.flatnonzero(starts | spaced | is_chinese(part.codes))
    first_word_ends = np.append(words, len(rows))[np.searchsorted(words, firsts) + 1] - 1
    columns = (
        np.minimum.reduceat(left, firsts),
        np.maximum.reduceat(right, firsts),
        baselines,
        sizes,
        np.bincount(piece, part.styles & BOLD > 0) > 0.9 * np.bincount(piece),
        part.styles[firsts] & (RECOGNISED | INVISIBLE) > 0,
        rows[firsts],
        right[first_word_ends] - left[firsts],
        wall[firsts],
    )
    measures = zip(*(column.tolist() for column in columns), strict=True)
    texts = _texts(part.codes, rows, spaced, firsts)
    lines = [Line(*text, *measure) for text, measure in zip(texts, measures, strict=True)]
    raised = (baselines[piece] - baseline > RAISED * sizes[piece]) & (
        part.sizes < 0.9 * sizes[piece]
    )
    is_raised = np.zeros(len(glyphs) + 1, bool)  # the last stands for ADDED
    is_raised[rows[raised]] = True
    for line in (lines[index] for index in np.unique(piece[raised])):
        edges = np.flatnonzero(np.diff(is_raised[line.rows], prepend=False, append=False)).tolist()
        line.raised = list(zip(edges[::2], edges[1::2], strict=True))
    return [line for line in lines if line.text]


def _skips_a_glyph(left: Floats, right: Floats, baseline: Floats) -> NDArray[np.bool_]:
    """Some programs draw a line's Chinese first, and then fill in its quotes and digits."""
    line = np.round(baseline) * _WIDER_THAN_A_PAGE
    middles = np.sort(line + (left + right) / 2)
    between = middles.searchsorted(line + left) - middles.searchsorted(line + np.roll(right, 1))
    return np.asarray(between > 0)


def _texts(
    codes: NDArray[np.uint32],
    rows: NDArray[np.intp],
    spaced: NDArray[np.bool_],
    firsts: NDArray[np.intp],
) -> list[tuple[str, NDArray[np.intp]]]:
    places = np.arange(len(rows)) + np.cumsum(spaced)
    letters = np.full(places[-1] + 1, ord(" "), "<u4")
    sources = np.full(len(letters), ADDED, np.intp)
    letters[places], sources[places] = codes, rows
    text = letters.tobytes().decode("utf-32-le")
    starts = places[firsts].tolist()
    ends = [*starts[1:], len(text)]
    return [spelled(text[a:b], sources[a:b]) for a, b in zip(starts, ends, strict=True)]


def _walls_on_left(walls: Floats, x: Floats, y: Floats) -> Floats:
    nearest = np.full(len(x), -np.inf)
    for left, top, _, bottom in walls[np.argsort(walls[:, 0])].tolist():
        nearest[(x > left) & (y > top) & (y < bottom)] = round(left)
    return nearest


def _spaced(glyphs: Glyphs, gap: Floats) -> NDArray[np.bool_]:
    """Where a space goes. Chinese is justified by gaps, so there only the file's own count."""
    chinese = is_chinese(glyphs.codes)
    chinese |= np.roll(chinese, 1)
    # pdfium misses spaces where the type changes, and sees none where text was left out.
    resized = glyphs.sizes != np.roll(glyphs.sizes, 1)
    seen = (glyphs.spacing >= GAP) | (gap > np.where(resized, _WORD_GAP, 2.5 * _WORD_GAP))
    accent = (glyphs.codes >= 0x300) & (glyphs.codes < 0x370)
    spaced = np.where(chinese, (glyphs.spacing == SPACE) & (gap > _WORD_GAP), seen)
    return np.asarray(spaced & ~accent)


def _medians(values: Floats, groups: NDArray[np.intp], firsts: NDArray[np.intp]) -> Floats:
    return np.asarray(values[np.lexsort((values, groups))][firsts + np.bincount(groups) // 2])
