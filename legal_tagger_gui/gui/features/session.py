"""Bring back the window as it was left: its size, its panel, and each tab at its place."""

import json
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QByteArray, QObject, QTimer

from legal_tagger_gui.gui.reader.surface import Fit
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.tab import Tab
from legal_tagger_gui.gui.window import Window

_SAVE_AFTER_MILLISECONDS = 1000


@dataclass(frozen=True, slots=True)
class _SavedTab:
    path: str
    side: int
    place: float = 0
    zoom: float | Fit = "comfortable"
    in_front: bool = False


def install(window: Window) -> None:
    Session(window).restore()


class Session(QObject):
    """Saves a moment after each change, so that a crash or a power cut loses nothing."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._settings = window, window.services.settings
        self._unread: dict[Tab, _SavedTab] = {}  # restored, and never yet in front
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        window.changed.connect(self._timer.start)
        window.moved.connect(self._timer.start)
        window.closing.connect(self.save)

    def save(self) -> None:
        window, settings = self._window, self._settings
        self._timer.stop()
        tabs = [self._saved(tab, side) for side in (0, 1) for tab in window.panes.tabs(side)]
        settings.setValue("session/tabs", json.dumps(msgspec.to_builtins(tabs)))
        settings.setValue("session/geometry", window.saveGeometry())
        settings.setValue("session/splitter", window.splitter.saveState())
        settings.setValue("session/panel", window.sidebar.shown)

    def restore(self) -> None:
        window, settings = self._window, self._settings
        if isinstance(geometry := settings.value("session/geometry"), QByteArray):
            window.restoreGeometry(geometry)
        if isinstance(sizes := settings.value("session/splitter"), QByteArray):
            window.splitter.restoreState(sizes)
        window.sidebar.show_panel(str(settings.value("session/panel", window.sidebar.shown)))
        try:
            stored = json.loads(str(settings.value("session/tabs", "[]")))
            tabs = msgspec.convert(stored, list[_SavedTab])
        except ValueError, msgspec.ValidationError:
            tabs = []
        for saved in tabs:
            tab = window.add_tab(Path(saved.path), 1 if saved.side else 0)
            self._unread[tab] = saved
            tab.with_reader(partial(self._restore_view, tab))
            if saved.in_front:
                window.panes.bring_forward(tab)

    def _saved(self, tab: Tab, side: int) -> _SavedTab:
        saved = self._unread.get(tab) or _SavedTab(str(tab.opened.path), side)
        if (reader := tab.reader) and tab.has_every_place:
            saved = replace(saved, place=reader.place, zoom=reader.zoom_choice)
        return replace(saved, side=side, in_front=not tab.isHidden())

    def _restore_view(self, tab: Tab, reader: Reader) -> None:
        saved = self._unread.pop(tab)
        reader.set_zoom(saved.zoom)
        reader.go_to_place(saved.place)
