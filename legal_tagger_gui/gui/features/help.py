"""The list of keys, and the version."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu

from legal_tagger_gui import __version__
from legal_tagger_gui.gui.widgets.plain import button, dialog_column, tell
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr


def install(window: Window) -> None:
    about = window.command(tr("&About Legal Tagger"), partial(_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    keys = window.command(tr("&Keyboard shortcuts"), partial(_show_keys, window), "F1")
    window.add_to_menu("help", keys, about)


def _show_keys(window: Window) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Keyboard shortcuts"))
    dialog.resize(520, 520)
    tree = RowTree(tr("Keyboard shortcuts"))
    buttons = QDialogButtonBox()
    buttons.addButton(button(tr("Close"), dialog.accept, "primary"), buttons.ButtonRole.AcceptRole)
    column = dialog_column(dialog)
    column.addWidget(tree)
    column.addWidget(buttons)
    tree.show_rows(_key_rows(window))
    dialog.open()


def _key_rows(window: Window) -> Iterator[Row]:
    yield Row(tr("Select text"), note=tr("Shift and the arrow keys"))
    yield Row(tr("Open the selected citation"), note=tr("Enter"))
    for menu in window.menus.values():
        if rows := list(_menu_rows(menu)):
            yield Row(menu.menuAction().iconText(), heading=True, children=rows.copy)


def _menu_rows(menu: QMenu) -> Iterator[Row]:
    for action in menu.actions():
        if submenu := QMenu.menuInAction(action):
            yield from _menu_rows(submenu)
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield Row(action.iconText().rstrip("…"), note=keys)


def _about(window: Window) -> None:
    text = tr(
        "Legal Tagger {version}\n\nIt works offline and never changes your originals. Its models "
        "make mistakes, so check what you rely on.\n\nApache License 2.0. It uses Qt under the "
        "GNU LGPL 3.",
        version=__version__,
    )
    tell(window, text)
