"""The rail of buttons at the window's edge, and the panel that the chosen one shows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QToolBar, QWidget

from legal_tagger_gui.gui.theme import icon
from legal_tagger_gui.gui.words import tr


class Sidebar(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panels")
        self.setMinimumWidth(220)
        self.rail = QToolBar(tr("Panels"), orientation=Qt.Orientation.Vertical)
        self.rail.setObjectName("rail")
        self.rail.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.rail.setIconSize(QSize(20, 20))
        self.panels: dict[str, QWidget] = {}
        self._actions: dict[str, QAction] = {}
        self.shown = ""  # the name of the panel; empty when the sidebar is folded away

    def add(self, name: str, panel: QWidget) -> QAction:
        """`name` is also that of its icon. The panel's accessible name is its title."""
        action = QAction(icon(name), panel.accessibleName(), self, checkable=True)
        action.setShortcut(QKeySequence(f"Alt+{len(self.panels) + 1}"))
        action.triggered.connect(lambda checked: self._choose(name if checked else ""))
        self.panels[name], self._actions[name] = panel, action
        self.addWidget(panel)
        self.rail.addAction(action)
        if len(self.panels) == 1:
            self.show_panel(name)
        return action

    def show_panel(self, name: str) -> None:
        self.shown = name if name in self.panels else ""
        self.follow()

    def follow(self) -> None:
        """A panel whose command is disabled has nothing to show, and takes no room."""
        visible = bool(self.shown) and self._actions[self.shown].isEnabled()
        for name, action in self._actions.items():
            action.setChecked(visible and name == self.shown)
        if visible:
            self.setCurrentWidget(self.panels[self.shown])
        self.setHidden(not visible)

    def _choose(self, name: str) -> None:
        self.show_panel(name)
        if name:
            self.panels[name].setFocus()
