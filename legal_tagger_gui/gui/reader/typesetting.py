"""Set the blocks of a document as paragraphs and table rows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from legal_tagger_gui.document.model import Block, Document, Emphasis
from legal_tagger_gui.gui.reader.utf16 import Utf16
from legal_tagger_gui.gui.spans import Span, overlapping
from legal_tagger_gui.gui.theme import reading_font

type Weights = Mapping[tuple[int, int], float]  # by table and column

LEADING = 1.65  # like the next two, in multiples of the size of the type
SPACE_AFTER = 0.65
_NUMBER_INDENT = 2.6
_SIZES = {"heading": 1.1, "note": 0.87, "margin": 0.8, "cell": 0.94}
_ALIGNMENTS = {"centre": Qt.AlignmentFlag.AlignHCenter, "right": Qt.AlignmentFlag.AlignRight}
# A row is set all at once, so a longer one would hold up the window.
_LONGEST_ROW = 5000


class Paragraph:
    def __init__(self, document: Document, block: Block, size: float, frame: QRectF) -> None:
        """Set a block from the frame's top downwards."""
        self.block = block
        self.font = reading_font(size * _SIZES.get(block.kind, 1.0))
        self.font.setBold(block.kind == "heading")
        self.leading = round(self.font.pixelSize() * LEADING)
        text = document.text[block.start : block.end].replace("\n", "\u2028")
        self._units = Utf16(text)
        self.layout = QTextLayout(text, self.font)
        self.layout.setCacheEnabled(True)
        option = QTextOption(_ALIGNMENTS.get(block.alignment, Qt.AlignmentFlag.AlignLeft))
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTabStopDistance(size * _NUMBER_INDENT)
        self.layout.setTextOption(option)
        emphases = overlapping(document.emphases, (block.start, block.end))
        self.layout.setFormats([self._format(emphasis) for emphasis in emphases])
        indent = size * max(_NUMBER_INDENT, 0.62 * len(block.number)) if block.number else 0
        self._break_lines(frame.adjusted(min(indent, frame.width() / 2), 0, 0, 0))
        lines = self.layout.lineCount() if text.strip() or block.number else 0
        self.frame = QRectF(frame.x(), frame.y(), frame.width(), lines * self.leading)

    def baseline(self, line: int) -> float:
        return self._top + (line + 0.72) * self.leading

    def boxes(self, span: Span) -> Iterator[QRectF]:
        first, last = self._unit(span[0]), self._unit(span[1])
        size = self.font.pixelSize()
        start = max(self.layout.lineForTextPosition(first).lineNumber(), 0)
        for index in range(start, self.layout.lineCount()):
            line = self.layout.lineAt(index)
            if line.textStart() >= last:
                break
            low = _x(line, max(first, line.textStart()))
            high = _x(line, min(last, line.textStart() + line.textLength()))
            yield QRectF(min(low, high), self.baseline(index) - size, abs(high - low), size * 1.32)

    def character_at(self, point: QPointF) -> int:
        index = int((point.y() - self._top) // self.leading)
        line = self.layout.lineAt(min(max(index, 0), self.layout.lineCount() - 1))
        unit = line.xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
        return min(self.block.start + self._units.offset(unit), self.block.end)

    def _break_lines(self, frame: QRectF) -> None:
        self._top = frame.y()
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(frame.width())
            line.setPosition(QPointF(frame.x(), self.baseline(line.lineNumber()) - line.ascent()))
        self.layout.endLayout()

    def _unit(self, offset: int) -> int:
        block = self.block
        return self._units.unit(min(max(offset, block.start), block.end) - block.start)

    def _format(self, emphasis: Emphasis) -> QTextLayout.FormatRange:
        look = QTextCharFormat()
        if emphasis.bold:
            look.setFontWeight(QFont.Weight.Bold)
        look.setFontItalic(emphasis.italic)
        look.setFontUnderline(emphasis.underline)
        if emphasis.superscript:
            look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
        result = QTextLayout.FormatRange()
        result.start = self._unit(emphasis.start)
        result.length = self._unit(emphasis.end) - result.start
        result.format = look
        return result


@dataclass(frozen=True, slots=True)
class SetRow:
    """A paragraph, or a row of a table. Positions are from its own top left corner."""

    paragraphs: list[Paragraph]
    height: float
    cells: list[QRectF] = field(default_factory=list)


def rows_of(blocks: Sequence[Block], text: str) -> list[Sequence[Block]]:
    rows: list[Sequence[Block]] = []
    for table_row, group in groupby(blocks, key=lambda block: block.cell and block.cell[:2]):
        run = list(group)
        if table_row and run[0].cell != run[-1].cell and run[-1].end - run[0].start < _LONGEST_ROW:
            rows.append(run)
        else:
            rows += [(part,) for block in run for part in _parts(block, text)]
    return rows or [(Block(0, 0),)]


def column_weights(blocks: Sequence[Block]) -> Weights:
    """A column with longer texts is wider, though not in proportion."""
    longest: dict[tuple[int, int], int] = defaultdict(int)
    for block in blocks:
        if block.cell:
            column = block.cell[0], block.cell[2]
            longest[column] = max(longest[column], block.end - block.start)
    return {column: (min(length, 120) + 6) ** 0.6 for column, length in longest.items()}


def set_row(
    document: Document, blocks: Sequence[Block], size: float, width: float, weights: Weights
) -> SetRow:
    if len(blocks) > 1:
        return _set_table_row(document, blocks, size, width, weights)
    above = size * SPACE_AFTER * (1.6 if blocks[0].kind == "heading" else 0.5)
    paragraph = Paragraph(document, blocks[0], size, QRectF(0, round(above), width, 0))
    return SetRow([paragraph], round(paragraph.frame.bottom() + size * SPACE_AFTER / 2))


def _set_table_row(
    document: Document, blocks: Sequence[Block], size: float, width: float, weights: Weights
) -> SetRow:
    columns = [(cell, list(run)) for cell, run in groupby(blocks, lambda each: each.cell) if cell]
    shares = [weights[table, column] for (table, _, column), _ in columns]
    edges = [round(width * edge / sum(shares)) for edge in accumulate(shares, initial=0)]
    padding = min(size * 0.45, width / len(columns) / 8)
    paragraphs = []
    for (_, column), (left, right) in zip(columns, pairwise(edges), strict=True):
        frame = QRectF(left + padding, padding, right - left - 2 * padding, 0)
        for block in column:
            paragraphs.append(Paragraph(document, block, size, frame))
            frame.moveTop(paragraphs[-1].frame.bottom())
    height = round(max(paragraph.frame.bottom() for paragraph in paragraphs) + padding)
    cells = [QRectF(left, 0, right - left, height) for left, right in pairwise(edges)]
    return SetRow(paragraphs, height, cells)


def _parts(block: Block, text: str) -> Iterator[Block]:
    while block.end - block.start > _LONGEST_ROW:
        limit = block.start + _LONGEST_ROW
        cut = max(text.rfind(stop, limit - 500, limit) for stop in (". ", "。")) + 1
        cut = cut or text.rfind(" ", limit - 500, limit) + 1 or limit
        yield replace(block, end=cut)
        block = replace(block, start=cut, number="")
    yield block


def _x(line: QTextLine, unit: int) -> float:
    x: float = line.cursorToX(unit)[0]  # type: ignore[index]
    return x
