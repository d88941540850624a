"""Turn the words that OCR found into glyphs, so that a scan is laid out like any other page."""

import re
from dataclasses import replace
from itertools import islice
from statistics import median

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.formats.ocr.hocr import Word, WordLine, Words
from legal_tagger_gui.formats.pdf.glyphs import GAP, RECOGNISED, TIGHT, Glyphs
from legal_tagger_gui.formats.pdf.picture import Picture
from legal_tagger_gui.formats.pdf.spelling import IDEOGRAPH, is_chinese

# In units of the type size.
_ASCENT, _DESCENT = 0.85, 0.22
_CHINESE_DESCENT = 0.1  # OCR takes the foot of the characters for their baseline
_SAME_SIZE = 0.22

_IDEOGRAPH = re.compile(IDEOGRAPH)
# Tesseract writes Chinese punctuation as its Latin look-alike, and "（" also as "〈".
_LOOK_ALIKE = re.compile(
    rf"(?<={IDEOGRAPH})[,:;?!(〈)]|[,:;)](?={IDEOGRAPH})|[(〈](?={IDEOGRAPH}|\d{{4}}[)）])"
)
_FULL_WIDTH = str.maketrans(",:;?!(〈)", "，：；？！（（）")
_THIN_LETTERS = [ord(letter) for letter in ".,:;'’!iıl()"]


def glyphs_in(words: Words, picture: Picture) -> Glyphs:
    lines = [_as_chinese(line) if _is_chinese(line) else line for line in words.lines]
    if not lines:
        return Glyphs.none()
    # Measured sizes waver, and a change of size would be taken for a heading or a footnote.
    usual = median(line.size for line in lines for _ in line.words)
    lines = [
        replace(line, size=usual) if abs(line.size / usual - 1) < _SAME_SIZE else line
        for line in lines
    ]
    to_user = np.linalg.inv(picture.to_pixels)[:2].astype(float)
    return Glyphs.join([_glyphs(line, to_user) for line in lines])


def _is_chinese(line: WordLine) -> bool:
    return any(_IDEOGRAPH.search(word.text) for word in line.words)


def _as_chinese(line: WordLine) -> WordLine:
    """Tesseract places single characters badly. They are all as wide, so place whole runs."""
    runs: list[Word] = []
    letters = iter(_full_width("".join(word.text for word in line.words)))
    for word in line.words:
        word = replace(word, text="".join(islice(letters, len(word.text))))
        if runs and word.left - runs[-1].right < 0.4 * line.size:
            last = runs.pop()
            word = Word(last.text + word.text, last.left, max(last.right, word.right), 0)
        runs.append(word)
    size = sum(run.right - run.left for run in runs) / sum(_widths(run.text).sum() for run in runs)
    size = max(size, 0.5 * line.size)
    baseline = line.baseline - _CHINESE_DESCENT * size
    return WordLine(tuple(runs), size, baseline, line.slope)


def _full_width(text: str) -> str:
    if "〉" in text:  # real angle brackets, around a title inside a title
        return text
    return _LOOK_ALIKE.sub(lambda sign: sign[0].translate(_FULL_WIDTH), text)


def _codes(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def _widths(text: str) -> NDArray[np.float64]:
    """Roughly, in units of the type size. A stop's blank half is no part of a word's box."""
    codes = _codes(text)
    widths = np.select([is_chinese(codes), np.isin(codes, _THIN_LETTERS)], [1.0, 0.27], 0.52)
    widths[-1] *= 0.4 if text[-1] in "，。、：；）》" else 1
    widths[0] *= 0.4 if text[0] in "（《" else 1
    return widths


def _edges(word: Word) -> NDArray[np.float64]:
    """The columns at which each letter starts, and the last one ends."""
    shares = np.cumsum([0, *_widths(word.text)])
    return np.asarray(word.left + (word.right - word.left) * shares / shares[-1])


def _glyphs(line: WordLine, to_user: NDArray[np.float64]) -> Glyphs:
    edges = [_edges(word) for word in line.words]
    lefts = np.concatenate([word[:-1] for word in edges])
    rights = np.concatenate([word[1:] for word in edges])
    count = len(lefts)

    def placed(columns: NDArray[np.float64], rise: float) -> NDArray[np.float64]:
        rows = line.baseline + line.slope * lefts - rise * line.size
        points: NDArray[np.float64] = np.column_stack((columns, rows, np.ones(count))) @ to_user.T
        return points

    one, other = placed(lefts, -_DESCENT), placed(rights, _ASCENT)
    across, up = to_user[:, :2] @ (1, line.slope)
    spacing = np.full(count, TIGHT, np.uint8)
    spacing[np.cumsum([0, *(len(word.text) for word in line.words[:-1])])] = GAP
    return Glyphs(
        codes=_codes("".join(word.text for word in line.words)),
        boxes=np.hstack((np.minimum(one, other), np.maximum(one, other))).astype(np.float32),
        origins=placed(lefts, 0),
        angles=np.full(count, np.degrees(np.arctan2(up, across))),
        sizes=np.full(count, max(line.size, 1) * np.hypot(across, up)),
        spacing=spacing,
        styles=np.full(count, RECOGNISED, np.uint8),
        objects=np.zeros(count, np.uint64),
    )
