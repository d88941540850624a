"""The frame of the window. It knows no feature: each adds its own commands and panel."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, get_args

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QToolBar,
    QWidget,
)

from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.history import History
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.panes import Panes
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.services import Services
from legal_tagger_gui.gui.sidebar import Sidebar
from legal_tagger_gui.gui.tab import Tab
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import confirm
from legal_tagger_gui.gui.words import tr

type Menu = Literal["file", "edit", "correct", "view", "go", "library", "help"]
type Section = Literal["follow", "copy", "label", "correct"]
type Keys = str | QKeySequence.StandardKey
_MESSAGE_MILLISECONDS = 8000


class Window(QMainWindow):
    changed = Signal()  # another tab is in front, or its document or annotations were replaced
    selected = Signal()  # in a reader, as are the next two
    moved = Signal()
    reader_added = Signal(object)
    document_added = Signal(object)  # an OpenDocument, not yet loaded
    library_changed = Signal()  # its folders, or what is known of their files
    closing = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setWindowIcon(theme.icon("legal-tagger"))
        self.services = services
        self.panes, self.sidebar = Panes(), Sidebar()
        self.history = History(self.panes, self.open)
        # By section. Those that are enabled make a reader's menu.
        self.context_actions: dict[Section, list[QAction]] = {
            name: [] for name in get_args(Section.__value__)
        }
        self._conditions: list[tuple[QAction, Callable[[], object]]] = []
        titles = {
            "file": tr("&File"), "edit": tr("&Edit"), "correct": tr("&Correct"),
            "view": tr("&View"), "go": tr("&Go"), "library": tr("&Library"), "help": tr("&Help"),
        }  # fmt: skip
        self.menus = {name: self.menuBar().addMenu(title) for name, title in titles.items()}
        self._build_tool_bar()
        self._build_body()
        self.statusBar().setSizeGripEnabled(False)
        self.resize(QSize(1240, 800).boundedTo(self.screen().availableSize() * 0.94))
        self.panes.switched.connect(self.changed)
        self.changed.connect(self._follow)
        self.selected.connect(self.update_commands)

    @property
    def reader(self) -> Reader | None:
        return tab.reader if (tab := self.panes.current) else None

    def open(self, path: Path, side: int | None = None) -> Tab:
        """Bring the file's tab forward, adding one if there is none in that pane, or in either."""
        path = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps the name that the user knows)
        tab = next((tab for tab in self.panes.tabs(side) if tab.opened.path == path), None)
        tab = tab or self.add_tab(path, self.panes.active if side is None else side)
        self.panes.bring_forward(tab)
        return tab

    def add_tab(self, path: Path, side: int) -> Tab:
        opened = next((tab.opened for tab in self.panes.tabs() if tab.opened.path == path), None)
        if opened is None:
            opened = OpenDocument(path, self.services)
            self.document_added.emit(opened)
        tab = Tab(opened, self.services)
        tab.reader_added.connect(self._adopt)
        tab.changed.connect(self._tab_changed)
        self.panes.add(tab, side)
        return tab

    def command(
        self,
        text: str,
        run: Callable[[], object],
        keys: Keys = "",
        icon: str = "",
        when: Callable[[], object] | None = None,
    ) -> QAction:
        """An action that is enabled `when` the condition holds, checked at every change."""
        action = QAction(text, self, iconVisibleInMenu=False)
        if keys:  # of an empty string Qt would make one empty shortcut
            action.setShortcuts(
                QKeySequence.listFromString(keys) if isinstance(keys, str) else keys
            )
        if icon:
            action.setIcon(theme.icon(icon))
        if shortcut := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(f"{action.iconText()} ({shortcut})")
        action.triggered.connect(lambda: run())
        if when:
            self._conditions.append((action, when))
            action.setEnabled(bool(when()))
        return action

    def reader_command(
        self,
        text: str,
        run: Callable[[Reader], object],
        keys: Keys = "",
        icon: str = "",
        when: Callable[[Reader], object] = bool,
    ) -> QAction:
        """A command on the reader in front."""
        return self.command(
            text,
            lambda: self.reader and run(self.reader),
            keys,
            icon,
            lambda: self.reader and when(self.reader),
        )

    def update_commands(self) -> None:
        for action, when in self._conditions:
            action.setEnabled(bool(when()))

    def add_to_menu(self, menu: Menu, *items: QAction | QMenu, apart: bool = True) -> None:
        """Add a section, or else go on with the last."""
        if apart:
            self.menus[menu].addSeparator()
        for item in items:
            self.menus[menu].addAction(item.menuAction() if isinstance(item, QMenu) else item)

    def add_to_tool_bar(self, part: Literal[0, 1, 2], *items: QAction | QWidget) -> None:
        """Add to the left, the middle or the right part."""
        end = self._tool_bar_ends[part]
        for item in items:
            if isinstance(item, QWidget):
                self.tool_bar.insertWidget(end, item)
            else:
                self.tool_bar.insertAction(end, item)

    def add_panel(self, name: str, panel: QWidget, needs_document: bool = True) -> None:
        action = self.sidebar.add(name, panel)
        self._panel_menu.addAction(action)
        if needs_document:
            self._conditions.append((action, lambda: self.panes.current))

    def say(self, text: str) -> None:
        self.statusBar().showMessage(text, _MESSAGE_MILLISECONDS)

    def closeEvent(self, event: QCloseEvent) -> None:
        exporting = any(
            a.isVisible() and a.step == "Exporting" for a in self.findChildren(Activity)
        )
        question = tr("An export is not finished. Quit all the same?")
        if exporting and not confirm(self, question):
            event.ignore()
            return
        self.closing.emit()
        for tab in self.panes.tabs():
            tab.opened.close()
        self.services.close()

    def _build_tool_bar(self) -> None:
        self.tool_bar = QToolBar(tr("Tools"), movable=False, iconSize=QSize(20, 20))
        self.tool_bar.toggleViewAction().setVisible(False)
        self.addToolBar(self.tool_bar)
        self._tool_bar_ends = []
        for policy in (QSizePolicy.Policy.Expanding,) * 2 + (QSizePolicy.Policy.Fixed,):
            gap = QWidget()
            gap.setSizePolicy(policy, QSizePolicy.Policy.Preferred)
            self._tool_bar_ends.append(self.tool_bar.addWidget(gap))

    def _build_body(self) -> None:
        self.stage = QStackedWidget()  # the panes, then the page that shows when nothing is open
        self.stage.addWidget(self.panes)
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self.splitter.addWidget(self.sidebar)
        self.splitter.addWidget(self.stage)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([310, 900])
        self._panel_menu = QMenu(tr("Panels"), self)
        self.add_to_menu("view", self._panel_menu)
        self.setCentralWidget(body := QWidget())
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.sidebar.rail)
        row.addWidget(self.splitter, 1)

    def _tab_changed(self) -> None:
        if self.sender() is self.panes.current:
            self.changed.emit()

    def _follow(self) -> None:
        tab = self.panes.current
        self.stage.setCurrentIndex(0 if tab else self.stage.count() - 1)
        name = tr("Legal Tagger")
        self.setWindowTitle(f"{tab.opened.path.name} – {name}" if tab else name)
        self.update_commands()
        self.sidebar.follow()

    def _adopt(self, reader: Reader) -> None:
        reader.selected.connect(self.selected)
        reader.moved.connect(self.moved)
        reader.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        reader.customContextMenuRequested.connect(self._show_context_menu)
        self.reader_added.emit(reader)

    def _show_context_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for actions in self.context_actions.values():
            if enabled := [action for action in actions if action.isEnabled()]:
                menu.addSeparator()
                menu.addActions(enabled)
        if self.reader:
            menu.popup(self.reader.mapToGlobal(point))
