"""The printed characters of a page, as arrays."""

import ctypes
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.formats.pdf.artwork import is_pale
from legal_tagger_gui.formats.pdf.calls import answers, asked_of, filled
from legal_tagger_gui.formats.pdf.spelling import is_chinese, mend_codes

# What precedes a glyph: nothing, a gap that pdfium took for a space, or a space in the file.
TIGHT, GAP, SPACE = 0, 1, 2
BOLD, ITALIC, PALE, INVISIBLE, RECOGNISED, REDACTED = 1, 2, 4, 8, 16, 32

_SPACES = [0x09, 0x0A, 0x0D, 0x20, 0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000]
_ZERO_WIDTH = [0x200B, 0x200C, 0x200D, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, 0xFEFF]
_PDFIUM_HYPHEN = 2  # stands for a hyphen at the end of a line
_FontName = ctypes.c_char * 256
_BOLD_FONT = re.compile(rb"bold|black|demi|cmbx", re.IGNORECASE)
_ITALIC_FONT = re.compile(rb"ital|oblique|cmti", re.IGNORECASE)


@dataclass(frozen=True, slots=True, eq=False)
class Glyphs:
    """One row for each character other than a space, in the order in which they are drawn."""

    codes: NDArray[np.uint32]
    boxes: NDArray[np.float32]  # in user space, as are the origins
    origins: NDArray[np.float64]  # where each stands on its baseline
    angles: NDArray[np.float64]  # of the baseline, in degrees anticlockwise
    sizes: NDArray[np.float64]  # of the type, in points
    spacing: NDArray[np.uint8]
    styles: NDArray[np.uint8]
    objects: NDArray[np.uint64]  # the address of pdfium's text object

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: NDArray[Any]) -> Self:
        if rows.dtype == bool:
            rows = np.flatnonzero(rows)
        columns = (getattr(self, column.name) for column in fields(self))
        return type(self)(*(column.take(rows, axis=0) for column in columns))

    @classmethod
    def none(cls) -> Self:
        boxes, origins = np.empty((0, 4), np.float32), np.empty((0, 2))
        measures, flags = np.empty(0), np.empty(0, np.uint8)
        codes, objects = np.empty(0, np.uint32), np.empty(0, np.uint64)
        return cls(codes, boxes, origins, measures, measures, flags, flags, objects)

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        columns = ([getattr(part, column.name) for part in parts] for column in fields(cls))
        return cls(*map(np.concatenate, columns))

    @property
    def centres(self) -> NDArray[np.float32]:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / np.float32(2)

    def inside(self, boxes: Sequence[Box]) -> NDArray[np.bool_]:
        x, y = self.centres.T
        within = np.zeros(len(self), bool)
        for left, bottom, right, top in boxes:
            within |= (x >= left) & (y >= bottom) & (x <= right) & (y <= top)
        return within


def glyphs_of(page: pdfium.PdfPage) -> Glyphs:
    with closing(page.get_textpage()) as text_page:
        glyphs = _read(text_page.raw, text_page.count_chars())
    measures = np.column_stack((glyphs.boxes, glyphs.origins, glyphs.sizes, glyphs.angles))
    glyphs = glyphs[(np.abs(measures) < 1e7).all(axis=1) & (glyphs.sizes > 0)]
    return glyphs[mend_codes(glyphs.codes, glyphs.boxes)]


def _read(text: Any, count: int) -> Glyphs:
    codes = answers(raw.FPDFText_GetUnicode, ctypes.c_uint32, text, list(range(count)))
    _join_surrogates(codes)
    codes[codes == _PDFIUM_HYPHEN] = ord("-")
    spaces = np.isin(codes, _SPACES)
    printed = ~spaces & ~np.isin(codes, _ZERO_WIDTH)
    indexes = np.flatnonzero(printed)
    listed = indexes.tolist()
    left, top, right, bottom = filled(raw.FPDFText_GetLooseCharBox, "f4", (1, 4), text, listed).T
    objects = answers(raw.FPDFText_GetTextObject, ctypes.c_size_t, text, listed).astype(np.uint64)
    sizes, angles, styles = _type_of(text, indexes, objects)
    # A bitmap font scales its own letters, and then the size that the page sets means nothing.
    extents = np.maximum(np.abs(top - bottom), right - left)
    if len(sizes) and np.median(extents) > 3 * np.median(np.abs(sizes)):
        sizes = np.full(len(sizes), 1.3 * np.median(extents))
    return Glyphs(
        codes=codes[indexes],
        boxes=np.column_stack((left, np.minimum(bottom, top), right, np.maximum(bottom, top))),
        origins=filled(raw.FPDFText_GetCharOrigin, "f8", (2, 1), text, listed),
        angles=angles + 180 * (sizes < 0),
        sizes=np.abs(sizes),
        spacing=_spacing(text, codes, spaces, ~printed)[indexes],
        styles=styles,
        objects=objects,
    )


def _join_surrogates(codes: NDArray[np.uint32]) -> None:
    """pdfium gives a rare Chinese character as two UTF-16 units."""
    high = np.flatnonzero((codes[:-1] >> 10 == 0x36) & (codes[1:] >> 10 == 0x37))
    codes[high] = 0x10000 + ((codes[high] & 0x3FF) << 10) + (codes[high + 1] & 0x3FF)
    codes[high + 1] = _ZERO_WIDTH[0]
    codes[(codes >> 11 == 0x1B) | (codes > 0x10FFFF)] = 0xFFFD


def _spacing(
    text: Any, codes: NDArray[np.uint32], spaces: NDArray[np.bool_], passed_over: NDArray[np.bool_]
) -> NDArray[np.uint8]:
    kinds = np.where(spaces, SPACE, TIGHT).astype(np.uint8)
    kinds[(codes == 0x0A) | (codes == 0x0D)] = TIGHT
    # Only beside Chinese characters does it matter who put a space there.
    chinese = is_chinese(codes)
    beside = np.flatnonzero((codes == 0x20) & (np.roll(chinese, 1) | np.roll(chinese, -1)))
    generated = answers(raw.FPDFText_IsGenerated, ctypes.c_int, text, beside.tolist())
    kinds[beside[generated > 0]] = GAP
    following = np.cumsum(~passed_over)
    before = np.zeros(len(codes) + 1, np.uint8)
    np.maximum.at(before, following[passed_over], kinds[passed_over])
    return np.asarray(before[following - 1])


def _type_of(
    text: Any, indexes: NDArray[np.intp], objects: NDArray[np.uint64]
) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.uint8]]:
    """Size, angle and style, asked once for each run of characters that is drawn in one go."""
    drawn, places, run = np.unique(objects, return_index=True, return_inverse=True)
    firsts = indexes[places].tolist()
    a, b, c, d, _, _ = filled(raw.FPDFText_GetMatrix, "f4", (1, 6), text, firsts).astype(float).T
    sizes = answers(raw.FPDFText_GetFontSize, ctypes.c_double, text, firsts) * np.hypot(c, d)
    colours = filled(raw.FPDFText_GetFillColor, "u4", (4, 1), text, firsts)
    fonts = asked_of(raw.FPDFTextObj_GetFont, ctypes.c_size_t, drawn).tolist()
    examples = dict(zip(fonts, firsts, strict=True))
    style_of = {font: _style(text, index) for font, index in examples.items()}
    styles = np.array([style_of[font] for font in fonts], np.uint8)
    modes = asked_of(raw.FPDFTextObj_GetTextRenderMode, ctypes.c_int, drawn)
    styles[modes == raw.FPDF_TEXTRENDERMODE_INVISIBLE] |= INVISIBLE
    styles[is_pale(colours)] |= PALE
    return sizes[run], np.degrees(np.arctan2(b, a))[run], styles[run]


def _style(text: Any, index: int) -> int:
    name = _FontName()
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    bold, italic = _BOLD_FONT.search(name.value), _ITALIC_FONT.search(name.value)
    return (BOLD if bold else 0) | (ITALIC if italic else 0)
