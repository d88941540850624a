"""Add, mark, rescan and remove the library's folders."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.indexer import Indexer
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.widgets.plain import confirm, tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Folder, Library

_RESCAN_AFTER_MILLISECONDS = 4000  # the restored tabs get the cores first


def install(window: Window) -> None:
    add = partial(ask_and_add, window)
    matter = window.command(tr("&Add a folder of cases…"), add, "Ctrl+Shift+O", "add-folder")
    authorities = window.command(tr("Add a folder of a&uthorities…"), partial(add, True))
    rescan = window.command(tr("&Rescan all folders"), partial(_rescan, window))
    window.add_to_menu("library", matter, authorities, rescan)
    window.add_to_tool_bar(0, matter)
    window.library_changed.connect(partial(_link_again, window))

    def rescan_soon(folders: list[Folder]) -> None:
        if folders:
            QTimer.singleShot(_RESCAN_AFTER_MILLISECONDS, window, partial(_rescan, window, True))

    _with_folders(window, rescan_soon)


def ask_and_add(window: Window, authorities: bool | None = None) -> None:
    if name := QFileDialog.getExistingDirectory(window, tr("Add a folder")):
        mark(window, Path(name), authorities)
        Indexer.of(window).index([Path(name).resolve()])
        if window.panes.current is None:  # else nothing would seem to have happened
            window.sidebar.show_panel("library")


def mark(window: Window, folder: Path, authorities: bool | None) -> None:
    _change(window, lambda library: library.add_folder(folder, authorities))


def ask_and_share(window: Window, folder: Path) -> None:
    question = tr(
        "Mark {name} as authorities? Its documents will then show in the links, related cases and "
        "searches of every matter.",
        name=folder.name,
    )
    if confirm(window, question):
        mark(window, folder, True)


def ask_and_remove(window: Window, folder: Path) -> None:
    question = tr(
        "Remove {name} from the library? Your files and your corrections stay.", name=folder.name
    )
    if confirm(window, question):
        Indexer.of(window).drop(folder, with_subfolders=False)
        _change(window, lambda library: library.remove_folder(folder))


def _change(window: Window, change: Callable[[Library], object]) -> None:
    in_thread(lambda _: change(window.services.library)).then(
        lambda _: window.library_changed.emit(),
        lambda error: tell(window, sentence(error)),
        owner=window,
    )


def _rescan(window: Window, quiet: bool = False) -> None:
    _with_folders(window, lambda found: Indexer.of(window).index([f.path for f in found], quiet))


def _with_folders(window: Window, use: Callable[[list[Folder]], object]) -> None:
    in_thread(lambda _: window.services.library.folders()).then(use, owner=window)


def _link_again(window: Window) -> None:
    for opened in {tab.opened for tab in window.panes.tabs()}:
        opened.refresh()
