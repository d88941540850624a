"""What a side panel lists, and how one row is drawn."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import (
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.reader.utf16 import Utf16
from legal_tagger_gui.gui.spans import Span

ARROW = 22  # the width of the arrow that unfolds a row, and of a swatch
_INDENT = 12
_PADDING = 4
_MOST_TITLE_LINES = 3
_FOUND = "#FFD43B"
_WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True, slots=True)
class Row:
    title: str = ""  # cut after a few lines
    detail: str = ""  # under the title, wrapped
    note: str = ""  # at the right: a count or a pinpoint
    colour: str = ""  # of a swatch before the title
    heading: bool = False  # bold, and unfolded at first
    choose: Callable[[], object] | None = None
    children: Callable[[], Iterable[Row]] | None = None  # called when the row is unfolded
    switch: Callable[[bool], object] | None = None  # makes the swatch a check box
    on: bool = True
    marks: tuple[Span, ...] = ()  # what a search found in the detail
    # By title: the buttons under a panel while this row is the current one, and its menu.
    commands: Mapping[str, Callable[[], object]] = field(default_factory=dict)


class Item(QTreeWidgetItem):
    def __init__(self, row: Row, path: tuple[str, ...]) -> None:
        super().__init__([", ".join(filter(None, (row.title, row.note, row.detail)))])
        self.row = row
        self.path = path  # the titles down to this row: they find it again after a refresh
        if row.children:
            self.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        if row.switch:
            self.setCheckState(0, Qt.CheckState.Checked if row.on else Qt.CheckState.Unchecked)

    @property
    def indent(self) -> int:
        return _PADDING + _INDENT * (len(self.path) - 1)

    @property
    def text_indent(self) -> int:
        return self.indent + ARROW * (2 if self.row.colour else 1)

    @property
    def on(self) -> bool:
        return self.checkState(0) == Qt.CheckState.Checked


class RowDelegate(QStyledItemDelegate):
    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree
        self._plain, self._bold = theme.interface_font(), theme.interface_font(bold=True)
        self._small = theme.interface_font(0.92)
        self._line = QFontMetrics(self._plain).height() + 2

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        item = self._item(index)
        row, height = item.row, 2 * _PADDING
        height += self._line * len(self._title_lines(item)) + (6 if row.heading else 0)
        if row.detail:
            room = QRect(0, 0, self._width(item), 0)
            height += QFontMetrics(self._small).boundingRect(room, _WRAPPED, row.detail).height()
        return QSize(0, height)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        item, colours = self._item(index), theme.current()
        row, frame = item.row, QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._ground(painter, option, item)
        top = frame.top() + _PADDING + (3 if row.heading else 0)
        centre = QPointF(item.indent + ARROW / 2 + 2, top + self._line / 2)
        if row.children:
            _arrow(painter, centre, item.isExpanded(), colours.muted)
        if row.colour:
            _swatch(painter, centre + QPointF(ARROW - 4, 0), item)
        line = QRectF(item.text_indent, top, self._width(item), self._line)
        _write(painter, line, row.note, self._small, colours.muted, right=True)
        for words in self._title_lines(item):
            _write(painter, line, words, self._bold if row.heading else self._plain, colours.text)
            line.translate(0, self._line)
        line.setBottom(frame.bottom())
        painter.setFont(self._small)
        painter.setPen(QColor(colours.muted))
        if row.marks:
            _write_marked(painter, line, row)
        else:
            painter.drawText(line, _WRAPPED, row.detail)
        painter.restore()

    def _width(self, item: Item) -> int:
        return self._tree.viewport().width() - item.text_indent - 12

    def _title_lines(self, item: Item) -> list[str]:
        """The end of a title tells cases apart, so it wraps. Its first line shares the note's."""
        row, width = item.row, self._width(item)
        note = QFontMetrics(self._small).horizontalAdvance(row.note) + 8 if row.note else 0
        font = self._bold if row.heading else self._plain
        lines, rest = [], row.title
        for room in (width - note, *[width] * (_MOST_TITLE_LINES - 2)):
            cut = _line_end(rest, font, room)
            lines.append(rest[:cut].rstrip())
            if not (rest := rest[cut:]):
                return lines if row.title or row.note else []
        return [*lines, rest]

    def _item(self, index: QModelIndex | QPersistentModelIndex) -> Item:
        item = self._tree.itemFromIndex(index)
        assert isinstance(item, Item)
        return item

    def _ground(self, painter: QPainter, option: QStyleOptionViewItem, item: Item) -> None:
        colours, state = theme.current(), type(option.state)
        if item.isSelected() or option.state & state.State_MouseOver:
            focused = item.isSelected() and self._tree.hasFocus()
            painter.setPen(theme.faded(colours.accent, 0.6 if focused else 0))
            painter.setBrush(QColor(colours.chosen if item.isSelected() else colours.hover))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(5.5, 0.5, -4.5, -0.5), 5, 5)


def _line_end(text: str, font: QFont, width: int) -> int:
    if QFontMetrics(font).horizontalAdvance(text) <= width or not text:
        return len(text)
    layout, option = QTextLayout(text, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(width)
    layout.endLayout()
    return Utf16(text).offset(line.textLength())


def _write(
    painter: QPainter, line: QRectF, text: str, font: QFont, colour: str, right: bool = False
) -> None:
    """Draw as much as fits."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(line, side | Qt.AlignmentFlag.AlignVCenter, text)


def _write_marked(painter: QPainter, room: QRectF, row: Row) -> None:
    found = QTextCharFormat()
    found.setForeground(QColor(theme.current().text))
    found.setBackground(theme.faded(_FOUND, 0.45))
    layout = QTextLayout(row.detail.replace("\n", "\u2028"), painter.font())
    ranges = [QTextLayout.FormatRange() for _ in row.marks]
    for each, span in zip(ranges, row.marks, strict=True):
        start, end = map(Utf16(row.detail).unit, span)
        each.start, each.length, each.format = start, end - start, found
    layout.setFormats(ranges)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(room.width())
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    layout.draw(painter, room.topLeft())


def _stroke(painter: QPainter, centre: QPointF, colour: str, *points: tuple[float, float]) -> None:
    painter.setPen(QPen(QColor(colour), 1.5, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([centre + QPointF(*point) for point in points])


def _arrow(painter: QPainter, centre: QPointF, unfolded: bool, colour: str) -> None:
    points = [(-3.5, -1.5), (0, 2), (3.5, -1.5)]
    _stroke(painter, centre, colour, *(points if unfolded else [(y, x) for x, y in points]))


def _swatch(painter: QPainter, centre: QPointF, item: Item) -> None:
    colour, box = QColor(item.row.colour), QRectF(centre.x() - 7, centre.y() - 7, 14, 14)
    painter.setPen(colour.darker(135))
    painter.setBrush(theme.faded(item.row.colour, 1 if item.on or not item.row.switch else 0.15))
    radius = 3.5 if item.row.switch else 7
    painter.drawRoundedRect(box, radius, radius)
    if item.row.switch and item.on:
        _stroke(painter, centre, theme.LIGHT.text, (-3.2, 0), (-1, 2.4), (3.2, -2.4))
