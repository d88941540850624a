"""The tabs of the window, in one pane or in two side by side."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QTabBar, QTabWidget, QWidget

from legal_tagger_gui.gui.tab import Tab
from legal_tagger_gui.gui.widgets.plain import caption, tooltip
from legal_tagger_gui.gui.words import tr


class Panes(QSplitter):
    switched = Signal()  # another tab is in front, or one was added or closed

    def __init__(self) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._panes = [self._new_pane(0), self._new_pane(1)]
        self.active = 0
        self._show_used()
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    @property
    def current(self) -> Tab | None:
        tab = self._panes[self.active].currentWidget()
        return tab if isinstance(tab, Tab) else None

    @property
    def is_split(self) -> bool:
        return all(pane.count() for pane in self._panes)

    def tabs(self, side: int | None = None) -> list[Tab]:
        """Those of one pane, 0 being the left, or of both."""
        panes = self._panes if side is None else [self._panes[side]]
        widgets = [pane.widget(index) for pane in panes for index in range(pane.count())]
        return [widget for widget in widgets if isinstance(widget, Tab)]

    def add(self, tab: Tab, side: int) -> None:
        pane, path = self._panes[side], tab.opened.path
        index = pane.addTab(tab, caption(path.name))
        pane.setTabToolTip(index, tooltip(str(path)))
        for end in QTabBar.ButtonPosition:
            if close := pane.tabBar().tabButton(index, end):
                close.setAccessibleName(tr("Close {name}", name=path.name))
        self._show_used()

    def bring_forward(self, tab: Tab) -> None:
        self.active = self._side_of(tab)
        self._panes[self.active].setCurrentWidget(tab)
        tab.setFocus()
        self._show_used()

    def move_across(self, tab: Tab) -> None:
        side = self._side_of(tab)
        self._panes[side].removeTab(self._panes[side].indexOf(tab))
        self.add(tab, 1 - side)

    def close_tab(self, tab: Tab) -> None:
        pane = self._panes[self._side_of(tab)]
        pane.removeTab(pane.indexOf(tab))
        if not any(other.opened is tab.opened for other in self.tabs()):
            tab.opened.close()
        tab.deleteLater()
        self._show_used()

    def _new_pane(self, side: int) -> QTabWidget:
        pane = QTabWidget(tabsClosable=True, movable=True, elideMode=Qt.TextElideMode.ElideMiddle)
        pane.tabBar().setAccessibleName(tr("Open documents"))
        pane.tabCloseRequested.connect(lambda index: self.close_tab(self.tabs(side)[index]))
        pane.tabBarClicked.connect(partial(self._activate, side))
        pane.currentChanged.connect(self.switched)
        self.addWidget(pane)
        return pane

    def _side_of(self, tab: Tab) -> int:
        return 0 if self._panes[0].indexOf(tab) >= 0 else 1

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        for side, pane in enumerate(self._panes):
            if focused and pane.isAncestorOf(focused):
                self._activate(side)

    def _activate(self, side: int, *_: object) -> None:
        if side != self.active:
            self.active = side
            self._show_used()

    def _show_used(self) -> None:
        if not self._panes[self.active].count():
            self.active = 1 if self._panes[1].count() else 0
        newly_split = self.is_split and any(pane.isHidden() for pane in self._panes)
        for side, pane in enumerate(self._panes):
            pane.setVisible(bool(pane.count()))
            bar = pane.tabBar()
            if bar.property("active") != (side == self.active):
                bar.setProperty("active", side == self.active)
                bar.style().polish(bar)
                bar.update()
        if newly_split:
            self.setSizes([10_000, 10_000])
        self.switched.emit()
