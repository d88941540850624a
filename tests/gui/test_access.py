"""The window can be used with a screen reader, on a small screen, and in each language."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QPushButton,
    QToolButton,
    QTreeWidgetItemIterator,
    QWidget,
)

from legal_tagger_gui.gui.features.status import Status
from legal_tagger_gui.gui.widgets.row_tree import RowTree


def controls(root):
    for widget in root.findChildren(QWidget):
        takes_focus = widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy()
        is_control = takes_focus or isinstance(widget, QAbstractButton)
        if is_control and widget.isVisible() and not isinstance(widget, QHeaderView):
            yield widget


def unnamed(root):
    def name(widget):
        if isinstance(widget, QComboBox):  # on Linux, Qt speaks the chosen item instead
            return widget.accessibleName()
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)

    return [(widget, widget.parent()) for widget in controls(root) if not name(widget)]


def test_the_status_bar_names_a_label_unless_a_message_is_there(user, samples):
    user.open(samples / "en-earlier-judgment.txt")
    name, bar = user.window.findChild(Status).selection, user.window.statusBar()
    user.window.say("Saved.")
    user.do("Next highlight")
    assert name.text() == ""
    bar.clearMessage()
    assert name.text().startswith(f"{user.reader.selected_entity.label.plain_name}: ")


def test_every_shortcut_is_in_the_list_of_keys(user):
    user.do("Keyboard shortcuts")
    tree = user.window.findChild(QDialog).findChild(RowTree)
    listed = {step.value().row.title for step in QTreeWidgetItemIterator(tree)}
    with_keys = [action for action in user.window.findChildren(QAction) if action.shortcuts()]
    assert {action.iconText().rstrip("…") for action in with_keys} <= listed


def panels(user):
    for name, panel in user.window.sidebar.panels.items():
        user.window.sidebar.show_panel(name)
        user.wait(lambda panel=panel: panel.tree.topLevelItemCount() or panel.empty.text())
        yield panel


def test_every_control_has_a_name(user, samples):
    assert unnamed(user.window) == []
    user.add_folder(samples)
    user.open(samples / "en-appeal-judgment.pdf")
    user.do("Find…")
    for panel in panels(user):
        if form := getattr(panel, "form", None):
            form.more.click()
        assert unnamed(user.window) == []


@pytest.mark.parametrize(
    "command",
    [
        "Export…", "Export with cited cases…", "Export a speaker's statements…", "Write a note…",
        "Say who speaks…", "My names and terms…", "Correct court, number and date…",
        "Save corrections to a file…", "Keyboard shortcuts", "About Legal Tagger",
    ],
)  # fmt: skip
def test_every_control_of_a_dialog_has_a_name(user, samples, command):
    turns = user.open(samples / "zh-hearing-record.txt").annotations.turns
    user.reader.go_to(turns[0].label)
    user.do(command)
    dialog = user.wait(lambda: user.window.findChild(QDialog))
    assert list(controls(dialog))
    assert unnamed(dialog) == []
    dialog.reject()


@pytest.mark.parametrize(
    ("language", "cancel"), [("tr", "İptal"), ("it", "Annulla"), ("zh", "取消"), ("en", "Cancel")]
)
def test_the_window_fits_a_small_screen_in_each_language(user, samples, language, cancel):
    user.window.services.settings.setValue("language", language)
    user.quit()
    user.start(samples / "zh-hearing-record.txt")
    user.wait_for_document()
    window, buttons = user.window, QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert buttons.buttons()[0].text().replace("&", "") == cancel
    rail = window.sidebar.rail
    for panel in panels(user):
        rows = user.rows(window.sidebar.shown)
        panel.tree.setCurrentItem(next((item for item in rows if item.row.commands), None))
        QApplication.processEvents()
        assert window.size() == QSize(1280, 720)
        assert window.sidebar.width() < 340
        assert all(rail.widgetForAction(action).isVisible() for action in rail.actions())
        for each in controls(window):
            if isinstance(each, QPushButton | QToolButton):
                assert each.width() >= each.sizeHint().width(), each.text()
