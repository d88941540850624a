"""Measure a text and break it into lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.export import fonts
from legal_tagger_gui.formats.export.structure import (
    BOLD,
    ITALIC,
    SUPERSCRIPT,
    Spans,
    stretches_of,
)

SUPERSCRIPT_SCALE = 0.68
_FORCED_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")
_BREAK_AFTER = " \t\u2002\u2003\u2009\u200b\u3000–—"
_NO_LINE_START = " ，。、；：？！）》〉」』】〕］”’…％,.;:?!)]%"
_NO_LINE_END = "（《〈「『【〔［“‘(["
_FIRST_CHINESE = "\u2e80"
_MAX_LETTERS = 65_535


class Alphabet:
    """The different characters of a copy. A character's place here is its code in the PDF."""

    def __init__(self, text: str) -> None:
        self.letters = sorted(set(text) | {" "})
        if len(self.letters) > _MAX_LETTERS:
            raise UserError("the text has too many different characters for a PDF")
        self.space = self.letters.index(" ")
        self._codes = np.zeros(ord(self.letters[-1]) + 1, np.uint16)
        self._codes[[ord(letter) for letter in self.letters]] = np.arange(len(self.letters))
        # By Latin face, then by code.
        self.glyphs = [
            [fonts.glyph_of(letter, latin) for letter in self.letters]
            for latin in range(len(fonts.LATIN))
        ]
        self._fonts = np.array([[glyph.font for glyph in face] for face in self.glyphs], np.uint8)
        self._widths = np.array([[glyph.width for glyph in face] for face in self.glyphs])
        chinese = np.array([letter >= _FIRST_CHINESE for letter in self.letters])
        self._break_after = chinese | self._among(_BREAK_AFTER)
        self._break_before = chinese
        self._may_end = ~self._among(_NO_LINE_END)
        self._may_start = ~self._among(_NO_LINE_START)

    def _among(self, characters: str) -> NDArray[np.bool_]:
        return np.array([letter in characters for letter in self.letters])

    def measure(self, text: str, styles: NDArray[np.uint8] | None = None) -> Measured:
        codes = self._codes[np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")]
        styles = np.zeros(len(text), np.uint8) if styles is None else styles
        latin = styles & (BOLD | ITALIC)
        widths = self._widths[latin, codes]
        widths[styles & SUPERSCRIPT > 0] *= SUPERSCRIPT_SCALE
        edges = np.zeros(len(text) + 1)
        np.cumsum(widths, out=edges[1:])
        before, after = codes[:-1], codes[1:]
        breaks = self._break_after[before] | self._break_before[after]
        breaks &= self._may_end[before] & self._may_start[after]
        looks = stretches_of(self._fonts[latin, codes] << 4 | styles)
        return Measured(text, codes, edges, np.flatnonzero(breaks) + 1, looks)


@dataclass(frozen=True, slots=True, eq=False)
class Measured:
    text: str
    codes: NDArray[np.uint16]
    edges: NDArray[np.float64]  # the width in ems of all that comes before each offset
    breaks: NDArray[np.intp]  # the offsets at which a line may start
    looks: Spans[int]  # the font in the upper four bits, the style in the lower

    def width(self, start: int, end: int) -> float:
        return float(self.edges[end] - self.edges[start])

    def lines(self, start: int, end: int, room: float) -> Iterator[tuple[int, int, bool]]:
        """Each line's start and end, without its last spaces, and whether it was full."""
        for forced in [*(m.start() for m in _FORCED_BREAK.finditer(self.text, start, end)), end]:
            while (following := self._next_line(start, forced, room)) < forced:
                yield start, start + len(self.text[start:following].rstrip()), True
                start = following
            yield start, start + len(self.text[start:forced].rstrip()), False
            start = forced + 1

    def _next_line(self, start: int, end: int, room: float) -> int:
        fits = int(self.edges.searchsorted(self.edges[start] + room, "right")) - 1
        while fits < end and self.text[fits] == " ":  # spaces may hang in the margin
            fits += 1
        if fits >= end:
            return end
        last = bisect_right(self.breaks, fits) - 1
        if last >= 0 and self.breaks[last] > start:
            return int(self.breaks[last])
        return max(fits, start + 1)  # a word longer than the line is cut
