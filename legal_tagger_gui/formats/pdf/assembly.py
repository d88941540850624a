"""Write paragraphs out as one reading text, with the place of every character."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Layout
from legal_tagger_gui.document.model import Block, Emphasis
from legal_tagger_gui.formats.pdf.glyphs import BOLD, ITALIC
from legal_tagger_gui.formats.pdf.joins import Vocabulary, joint
from legal_tagger_gui.formats.pdf.lines import ADDED, Sheet
from legal_tagger_gui.formats.pdf.paragraphs import Paragraph, alignment_of

_ONE_ADDED = np.array([ADDED], np.intp)


@dataclass(frozen=True, slots=True)
class Assembled:
    text: str
    blocks: tuple[Block, ...]
    emphases: tuple[Emphasis, ...]
    layout: Layout


def assemble(sheets: list[Sheet], paragraphs: list[Paragraph]) -> Assembled:
    vocabulary = Vocabulary.of(line.text for each in paragraphs for _, line in each.lines)
    texts: list[str] = []
    rows: list[NDArray[np.intp]] = [_ONE_ADDED[:0]]
    pages, blocks, numbers, length = [], [], {}, 0
    for paragraph in paragraphs:
        start = length
        followers = [line.text for _, line in paragraph.lines[1:]]
        for (page, line), following in zip(paragraph.lines, [*followers, None], strict=True):
            text, gap = joint(line.text, following, vocabulary) if following else (line.text, "\n")
            if line.number is not None:
                numbers[len(texts)] = line.number
            texts.append(text + gap)
            rows += [line.rows[: len(text)], _ONE_ADDED[: len(gap)]]
            pages.append(page)
            length += len(texts[-1])
        blocks.append(
            Block(start, length - 1, paragraph.kind, paragraph.number, alignment_of(paragraph))
        )
    line_of = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])[:-1]
    page_of = np.array(pages, np.int32)[line_of]
    glyph_of = np.concatenate(rows)[:-1]
    firsts = np.cumsum([0, *(len(sheet.glyphs) for sheet in sheets)])
    glyph_of = np.where(glyph_of == ADDED, ADDED, glyph_of + firsts[page_of])
    nowhere = np.full((1, 4), np.nan, np.float32)
    boxes = np.concatenate([*(sheet.glyphs.boxes for sheet in sheets), nowhere])[glyph_of]
    styles = np.concatenate([*(sheet.glyphs.styles for sheet in sheets), [0]])[glyph_of]
    _span_spaces(boxes, styles, line_of)
    layout = Layout(tuple(sheet.page for sheet in sheets), page_of, line_of, boxes, numbers)
    return Assembled(
        "".join(texts)[:-1], tuple(blocks) or (Block(0, 0),), _emphases(styles), layout
    )


def _span_spaces(
    boxes: NDArray[np.float32], styles: NDArray[np.int64], line_of: NDArray[np.int32]
) -> None:
    """Give a space inside a line the paper between its neighbours, so that it can be pointed at."""
    added = np.isnan(boxes[:, 0])
    spaces = 1 + np.flatnonzero(added[1:-1] & (line_of[:-2] == line_of[2:]))
    before, after = boxes[spaces - 1], boxes[spaces + 1]
    low, high = np.maximum(before[:, :2], after[:, :2]), np.minimum(before[:, 2:], after[:, 2:])
    boxes[spaces] = np.hstack((np.minimum(low, high), np.maximum(low, high)))
    styles[spaces] = styles[spaces - 1] & styles[spaces + 1]


def _emphases(styles: NDArray[np.int64]) -> tuple[Emphasis, ...]:
    looks = styles & (BOLD | ITALIC)
    edges = np.flatnonzero(np.diff(looks, prepend=0, append=0)).tolist()
    return tuple(
        Emphasis(start, end, bold=bool(looks[start] & BOLD), italic=bool(looks[start] & ITALIC))
        for start, end in zip(edges, edges[1:], strict=False)
        if looks[start]
    )
