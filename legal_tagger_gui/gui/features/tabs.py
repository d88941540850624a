"""Close and switch tabs, split the view, and quit."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr


def install(window: Window) -> None:
    panes, keys = window.panes, QKeySequence.StandardKey
    command = partial(window.command, when=lambda: panes.current)
    close = command(tr("&Close tab"), partial(_close, window), keys.Close)
    leave = window.command(tr("&Quit"), window.close, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    window.add_to_menu("file", close, leave)
    window.add_to_menu(
        "go",
        command(tr("Next tab"), partial(_switch, window, 1), _without_history(keys.NextChild)),
        command(
            tr("Previous tab"), partial(_switch, window, -1), _without_history(keys.PreviousChild)
        ),
        command(tr("To the document"), lambda: panes.current and panes.current.setFocus(), "F6"),
    )
    split = command(tr("Spli&t view"), partial(_toggle_split, window), "Ctrl+\\", "split")
    split.setCheckable(True)
    window.changed.connect(lambda: split.setChecked(panes.is_split))
    window.add_to_menu("view", split)
    window.add_to_tool_bar(2, split)


def _without_history(standard: QKeySequence.StandardKey) -> str:
    """Qt also gives a keyboard's Back and Forward keys to tabs; with two uses they have none."""
    names = (keys.toString() for keys in QKeySequence.keyBindings(standard))
    return "; ".join(name for name in names if name not in ("Back", "Forward"))


def _close(window: Window) -> None:
    if tab := window.panes.current:
        window.panes.close_tab(tab)


def _switch(window: Window, step: int) -> None:
    tabs, current = window.panes.tabs(), window.panes.current
    if current:
        window.panes.bring_forward(tabs[(tabs.index(current) + step) % len(tabs)])


def _toggle_split(window: Window) -> None:
    """Splitting moves the tab in front across or, if it is the only one, shows it twice."""
    panes, current = window.panes, window.panes.current
    if current is None:
        return
    if panes.is_split:
        left = {tab.opened for tab in panes.tabs(0)}
        for tab in panes.tabs(1):
            (panes.close_tab if tab.opened in left else panes.move_across)(tab)
    elif len(panes.tabs()) > 1:
        panes.move_across(current)
    else:
        place = current.reader.place if current.reader else 0
        second = window.add_tab(current.opened.path, 1 - panes.active)
        second.with_reader(lambda reader: reader.go_to_place(place))
    window.open(current.opened.path)
