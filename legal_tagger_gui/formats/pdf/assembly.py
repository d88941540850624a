"""Write paragraphs out as one reading text, with the place of every character."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Layout
from legal_tagger_gui.document.model import Block, Emphasis
from legal_tagger_gui.formats.pdf.glyphs import BOLD, ITALIC, REDACTED
from legal_tagger_gui.formats.pdf.joins import joint
from legal_tagger_gui.formats.pdf.lines import ADDED, Sheet
from legal_tagger_gui.formats.pdf.paragraphs import Paragraph, alignment_of
from legal_tagger_gui.languages.hyphens import Vocabulary

_ONE_ADDED = np.array([ADDED], np.intp)


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    blocks: tuple[Block, ...]
    emphases: tuple[Emphasis, ...]
    layout: Layout
    redactions: list[int]  # the offset of each sign that stands for covered text


def assemble(sheets: list[Sheet], paragraphs: list[Paragraph]) -> Reading:
    lines = [line for paragraph in paragraphs for line in paragraph.lines]
    vocabulary = Vocabulary.of([line.text for line in lines])
    texts: list[str] = []
    rows: list[NDArray[np.intp]] = [_ONE_ADDED[:0]]
    blocks, length = [], 0
    for paragraph in paragraphs:
        start = length
        parts = [joint(a.text, b.text, vocabulary) for a, b in pairwise(paragraph.lines)]
        parts.append((paragraph.lines[-1].text, "\n"))
        for line, (text, gap) in zip(paragraph.lines, parts, strict=True):
            texts.append(text + gap)
            rows += [line.rows[: len(text)], _ONE_ADDED[: len(gap)]]
            length += len(texts[-1])
        alignment = alignment_of(paragraph)
        blocks.append(Block(start, length - 1, paragraph.kind, paragraph.number, alignment))
    line_of = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])[:-1]
    page_of = np.array([page for each in paragraphs for page in each.pages], np.int32)[line_of]
    boxes, styles = _places(sheets, page_of, np.concatenate(rows, dtype=np.int32)[:-1])
    redactions = np.flatnonzero(styles & REDACTED).tolist()
    _span_spaces(boxes, styles, line_of)
    numbers = {index: line.number for index, line in enumerate(lines) if line.number is not None}
    layout = Layout(tuple(sheet.page for sheet in sheets), page_of, line_of, boxes, numbers)
    whole = "".join(texts)[:-1]
    return Reading(whole, tuple(blocks) or (Block(0, 0),), _emphases(styles), layout, redactions)


def _places(
    sheets: list[Sheet], page_of: NDArray[np.int32], rows: NDArray[np.int32]
) -> tuple[NDArray[np.float32], NDArray[np.uint8]]:
    """The box and the style of each character. ADDED picks the blank row put at the end."""
    firsts = np.cumsum([0, *(len(sheet.boxes) for sheet in sheets)], dtype=np.int32)
    rows = np.where(rows == ADDED, ADDED, rows + firsts[page_of])
    nowhere, plain = np.full((1, 4), np.nan, np.float32), np.zeros(1, np.uint8)
    boxes = np.concatenate([*(sheet.boxes for sheet in sheets), nowhere])
    styles = np.concatenate([*(sheet.styles for sheet in sheets), plain])
    return boxes[rows], styles[rows]


def _span_spaces(
    boxes: NDArray[np.float32], styles: NDArray[np.uint8], line_of: NDArray[np.int32]
) -> None:
    """Give a space inside a line the paper between its neighbours, so that it can be pointed at."""
    added = np.isnan(boxes[:, 0])
    spaces = 1 + np.flatnonzero(added[1:-1] & (line_of[:-2] == line_of[2:]))
    before, after = boxes[spaces - 1], boxes[spaces + 1]
    low, high = np.maximum(before[:, :2], after[:, :2]), np.minimum(before[:, 2:], after[:, 2:])
    boxes[spaces] = np.hstack((np.minimum(low, high), np.maximum(low, high)))
    styles[spaces] = styles[spaces - 1] & styles[spaces + 1]


def _emphases(styles: NDArray[np.uint8]) -> tuple[Emphasis, ...]:
    looks = styles & (BOLD | ITALIC)
    edges = np.flatnonzero(np.diff(np.pad(looks, 1))).tolist()
    return tuple(
        Emphasis(start, end, bold=bool(looks[start] & BOLD), italic=bool(looks[start] & ITALIC))
        for start, end in pairwise(edges)
        if looks[start]
    )
