"""What a page draws besides its text: strokes, pictures, and shapes that may cover words."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import ArrayLike, NDArray

from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.formats.pdf.calls import address_of

_THIN = 3.0  # points; nothing thinner can hide a letter
_PALE = 235
_MAX_FORM_DEPTH = 16


@dataclass(frozen=True, slots=True)
class Cover:
    box: Box
    depth: float  # its place in the order of drawing; an annotation lies over everything
    solid: bool  # an opaque rectangle
    handle: Any = None  # pdfium's object, unless it is an annotation


@dataclass(slots=True)
class Artwork:
    strokes: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    outlines: list[Box] = field(default_factory=list)  # shapes that may be letters drawn as curves
    covers: list[Cover] = field(default_factory=list)
    depths: dict[int, int] = field(default_factory=dict)  # of each text object, by its address


def artwork_of(page: pdfium.PdfPage) -> Artwork:
    artwork = Artwork()
    for depth, (item, kind, matrix) in enumerate(_objects(page.raw, None, 0)):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            artwork.depths[address_of(item)] = depth
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            _add_path(artwork, item, _bounds(item, matrix), depth)
        else:
            box = _bounds(item, matrix)
            if kind == raw.FPDF_PAGEOBJ_IMAGE:
                artwork.pictures.append(box)
            if shorter_side(box) >= _THIN:
                artwork.covers.append(Cover(box, depth, False, item))
    return artwork


def shorter_side(box: Box) -> float:
    return min(box[2] - box[0], box[3] - box[1])


def longer_side(box: Box) -> float:
    return max(box[2] - box[0], box[3] - box[1])


def is_pale(colours: ArrayLike) -> NDArray[np.bool_]:
    """Which colours, each red, green, blue and opacity, would not show on white paper."""
    channels = np.asarray(colours)
    return np.asarray((channels[..., :3].min(axis=-1) > _PALE) | (channels[..., 3] < 255 - _PALE))


def _fill_colour(item: Any) -> list[int]:
    channels = [ctypes.c_uint(value) for value in (0, 0, 0, 255)]
    raw.FPDFPageObj_GetFillColor(item, *channels)
    return [channel.value for channel in channels]


def _objects(
    holder: Any, matrix: pdfium.PdfMatrix | None, level: int
) -> Iterator[tuple[Any, int, pdfium.PdfMatrix | None]]:
    """Each object with its kind, and the matrix of the forms that it lies in."""
    count = raw.FPDFFormObj_CountObjects if level else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if level else raw.FPDFPage_GetObject
    for index in range(count(holder)):
        item = get(holder, index)
        kind = raw.FPDFPageObj_GetType(item)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield item, kind, matrix
        elif level < _MAX_FORM_DEPTH:
            own = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(item, own)
            inner = pdfium.PdfMatrix.from_raw(own)
            yield from _objects(item, inner.multiply(matrix) if matrix else inner, level + 1)


def _bounds(item: Any, matrix: pdfium.PdfMatrix | None) -> Box:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *sides)
    left, bottom, right, top = (side.value for side in sides)
    if matrix:
        left, bottom, right, top = matrix.on_rect(left, bottom, right, top)
    return left, bottom, right, top


def _add_path(artwork: Artwork, path: Any, box: Box, depth: int) -> None:
    if shorter_side(box) < _THIN:
        if longer_side(box) > 2 * _THIN:
            artwork.strokes.append(box)
        return
    filled, stroked, pen = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    raw.FPDFPageObj_GetStrokeWidth(path, pen)
    segments, colour = raw.FPDFPath_CountSegments(path), _fill_colour(path)
    if filled.value and segments > 8:
        artwork.outlines.append(box)
    # White laid down before any text is only paper.
    paper = not artwork.depths and is_pale(colour)
    if (filled.value and not paper) or (stroked.value and pen.value >= _THIN):
        opaque = colour[3] == 255
        solid = bool(filled.value) and opaque and segments <= 5
        artwork.covers.append(Cover(box, depth, solid, path))
