"""What can be done with the current row of a list: as buttons under it, and as its menu."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QPushButton, QSizePolicy

from legal_tagger_gui.gui.widgets.plain import button
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Item

_COLUMNS, _MOST = 2, 4


class RowCommands(QFrame):
    def __init__(self, tree: RowTree) -> None:
        super().__init__()
        self.setObjectName("commands")
        self._tree = tree
        self._buttons: list[QPushButton] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 8, 10, 8)
        for place in range(_MOST):
            self._buttons.append(each := button("", partial(self._run, place)))
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(each, *divmod(place, _COLUMNS))
        tree.currentItemChanged.connect(self._follow)
        tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tree.customContextMenuRequested.connect(self._show_menu)
        self.hide()

    @property
    def _commands(self) -> Mapping[str, Callable[[], object]]:
        item = self._tree.currentItem()
        return item.row.commands if isinstance(item, Item) else {}

    def _follow(self) -> None:
        titles = list(self._commands)
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(titles))
            each.setText(titles[place] if place < len(titles) else "")
        self.setVisible(bool(titles))

    def _run(self, place: int) -> None:
        list(self._commands.values())[place]()

    def _show_menu(self, point: QPoint) -> None:
        if commands := self._commands:
            menu = QMenu(self._tree)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for title, run in commands.items():
                menu.addAction(title).triggered.connect(lambda _=0, run=run: run())
            menu.popup(self._tree.viewport().mapToGlobal(point))
