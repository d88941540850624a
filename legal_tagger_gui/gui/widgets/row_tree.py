"""A tree of rows that makes only those that are unfolded, a few dozen at a time."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QTreeWidget, QTreeWidgetItem

from legal_tagger_gui.gui.widgets.plain import tooltip
from legal_tagger_gui.gui.widgets.rows import ARROW, Item, Row, RowDelegate
from legal_tagger_gui.gui.words import tr

_BATCH = 60
_FEW = 2  # so few rows take hardly more room than "Show more"
_LONG_TITLE = 60  # a longer one may be cut, so it gets a tooltip


class RowTree(QTreeWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.first_batch = _BATCH  # how many children a row shows when it is unfolded
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setItemDelegate(RowDelegate(self))
        self.setMouseTracking(True)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._unfolded: dict[tuple[str, ...], bool] = {}
        self._sought: tuple[str, ...] | None = None  # the current row, during a refresh
        self.itemExpanded.connect(self._unfold)
        self.itemCollapsed.connect(lambda item: self._unfolded.update({item.path: False}))
        self.itemChanged.connect(lambda item: item.row.switch and item.row.switch(item.on))

    def show_rows(self, rows: Iterable[Row], afresh: bool = False) -> None:
        """Unless `afresh`, what was unfolded stays so, and the list stays where it was."""
        position = 0 if afresh else self.verticalScrollBar().value()
        current = self.currentItem()
        if afresh:
            self._unfolded.clear()
        self._sought = current.path if isinstance(current, Item) and not afresh else None
        self.clear()
        self._add(self.invisibleRootItem(), iter(rows), _BATCH)
        self._sought = None
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(position)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        if not isinstance(item, Item) or event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
            return
        x = event.position().x() - item.indent
        if item.row.switch and ARROW <= x < 2 * ARROW:
            item.setCheckState(0, Qt.CheckState.Unchecked if item.on else Qt.CheckState.Checked)
        elif item.row.children and (x < ARROW or not item.row.choose):
            item.setExpanded(not item.isExpanded())
        else:
            self.setCurrentItem(item)
            self._choose(item)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.currentItem()
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and isinstance(item, Item) and item.row.choose:
            self._choose(item)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()  # the details wrap anew

    def _choose(self, item: Item) -> None:
        if item.row.choose:  # later, since it may replace the rows while Qt is still using this one
            QTimer.singleShot(0, self, item.row.choose)

    def _unfold(self, item: Item) -> None:
        self._unfolded[item.path] = True
        if item.row.children and not item.childCount():
            self._add(item, iter(item.row.children()), self.first_batch)

    def _add(self, parent: QTreeWidgetItem, rows: Iterator[Row], count: int) -> None:
        path = parent.path if isinstance(parent, Item) else ()
        taken = list(islice(rows, count + _FEW + 1))
        count = count if len(taken) > count + _FEW else len(taken)
        for row in taken[:count]:
            item = Item(row, (*path, row.title))
            if len(row.title) > _LONG_TITLE:
                item.setToolTip(0, tooltip(row.title))
            parent.addChild(item)
            if item.path == self._sought:
                self.setCurrentItem(item)
                self._sought = None
            if row.children and self._unfolded.get(item.path, row.heading and row.on):
                item.setExpanded(True)
        if following := taken[count:]:
            more = partial(self._add_more, parent, chain(following, rows))
            parent.addChild(Item(Row(detail=tr("Show more…"), choose=more), (*path, "")))

    def _add_more(self, parent: QTreeWidgetItem, rows: Iterator[Row]) -> None:
        parent.takeChild(parent.childCount() - 1)
        self._add(parent, rows, _BATCH)
