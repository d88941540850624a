"""Drives the window as a user would: by its commands, its rows, the mouse and the keyboard."""

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QLabel,
    QPlainTextEdit,
    QTreeWidgetItemIterator,
)

from legal_tagger_gui.gui.app import open_window
from legal_tagger_gui.gui.features.export import ExportDialog
from legal_tagger_gui.gui.widgets.activity import Activity

PATIENCE = 90_000


class User:
    def __init__(self, qtbot, monkeypatch, library):
        self.qtbot, self.monkeypatch, self.library = qtbot, monkeypatch, library
        settings = QSettings(str(library.with_name("window.ini")), QSettings.Format.IniFormat)
        settings.setValue("language", "en")  # whatever the system's is
        settings.sync()
        self.start()

    def start(self, *paths):
        self.window = open_window(self.library, paths)
        self.window.resize(1280, 720)
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def quit(self):
        self.window.close()
        self.window.deleteLater()

    @property
    def tab(self):
        return self.window.panes.current

    @property
    def reader(self):
        return self.window.reader

    @property
    def selected(self):
        return self.reader.opened.text[slice(*self.reader.selection)]

    def wait(self, condition):
        """What the condition gave when it held. It may hold for a moment only."""
        last = None

        def holds():
            nonlocal last
            last = condition()
            return bool(last)

        self.qtbot.waitUntil(holds, timeout=PATIENCE)
        return last

    def action(self, text):
        return next(
            a for a in self.window.findChildren(QAction) if a.text().replace("&", "") == text
        )

    def do(self, text):
        assert self.action(text).isEnabled(), text
        self.action(text).trigger()

    def answer(self, dialog, *answers):
        """What the user chooses the next times that a file dialog opens."""
        remaining = iter(answers)
        self.monkeypatch.setattr(QFileDialog, dialog, lambda *_: next(remaining))

    def open(self, path):
        self.answer("getOpenFileNames", ([str(path)], ""))
        self.do("Open…")
        return self.wait_for_document()

    def wait_for_document(self):
        self.wait(
            lambda: self.tab and (self.tab.opened.error or (self.tab.opened.ready and self.reader))
        )
        return self.tab.opened

    def add_folder(self, path):
        self.answer("getExistingDirectory", str(path))
        self.do("Add a folder of cases…")
        self.wait_until_idle()

    def wait_until_idle(self):
        self.wait(lambda: all(each.isHidden() for each in self.window.findChildren(Activity)))
        self.wait_for_reviews()

    def wait_for_reviews(self):
        """Until the corrections and links that are being worked out have reached the window."""
        done = []
        self.window.services.reviewing.submit(lambda _: None).then(done.append)
        self.wait(lambda: done)

    def point_of(self, offset):
        self.reader.reveal((offset, offset + 1))
        box = self.reader.surface.boxes((offset, offset + 1))[0]
        return (box.center() - self.reader.area.topLeft()).toPoint()

    def click(self, words):
        point = self.point_of(self.reader.opened.text.index(words) + len(words) // 2)
        self.qtbot.mouseClick(self.reader.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def colour_behind(self, words):
        """The colour on the screen just above the first letters of these words."""
        start = self.reader.opened.text.index(words)
        self.reader.reveal((start, start + 1))
        box = self.reader.surface.boxes((start, start + 3))[0].translated(
            -self.reader.area.topLeft()
        )
        picture = self.reader.viewport().grab().toImage()
        return picture.pixelColor(int(box.center().x()), int(box.top()) + 2).name().upper()

    def rows(self, panel):
        self.window.sidebar.show_panel(panel)
        walk = QTreeWidgetItemIterator(self.window.sidebar.panels[panel].tree)
        return [step.value() for step in walk]

    def row(self, panel, title):
        return self.wait(lambda: next((i for i in self.rows(panel) if i.row.title == title), None))

    def choose(self, panel, title):
        item = self.row(panel, title)
        item.treeWidget().setCurrentItem(item)
        self.qtbot.keyClick(item.treeWidget(), Qt.Key.Key_Return)
        self.qtbot.wait(1)

    def export_dialog(self, to=None):
        self.do("Export…")
        dialog = next(d for d in self.window.findChildren(ExportDialog) if d.isVisible())
        if to:
            dialog.choose_format(to)
        self.wait(lambda: dialog.confirm.isEnabled() or dialog.unprotected.isVisible())
        return dialog

    def save(self, dialog, path):
        self.answer("getSaveFileName", (str(path), ""))
        self.wait(dialog.confirm.isEnabled)
        dialog.confirm.click()
        self.wait_until_idle()
        return path

    def message(self, name="message"):
        dialog = self.wait(lambda: self.window.findChild(QDialog, name))
        listed = [each.toPlainText() for each in dialog.findChildren(QPlainTextEdit)]
        return "\n".join([dialog.findChild(QLabel).text(), *listed])
