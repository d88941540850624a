"""What a user does to correct a document: select, press keys, and answer small dialogs."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QPushButton

from legal_tagger_gui.gui.widgets.questions import Question


class Reviewer:
    def __init__(self, user):
        self.user = user

    @property
    def annotations(self):
        return self.user.reader.opened.annotations

    def mentions(self, words):
        """The mentions that hold these words, with their labels."""
        return [(e.text, e.label) for e in self.annotations.entities if words in e.text]

    def select(self, words, after=""):
        start = self.user.reader.opened.text.index(after + words) + len(after)
        self.user.reader.go_to((start, start + len(words)))

    def press(self, keys):
        if sys.platform == "darwin":
            keys = keys.replace("Del", "Backspace")
        self.user.window.activateWindow()
        self.user.wait(self.user.window.isActiveWindow)
        self.user.reader.setFocus()
        QTest.keySequence(self.user.reader, QKeySequence(keys))

    def changing(self, act):
        """Do something, and wait until the document shows it."""
        self.user.wait_for_reviews()  # else an earlier change could be taken for this one
        changes = QSignalSpy(self.user.reader.opened.changed)
        act()
        self.user.wait(changes.count)
        self.user.wait_for_reviews()

    def fix(self, keys):
        self.changing(lambda: self.press(keys))

    def question(self):
        found = self.user.window.findChildren
        return self.user.wait(lambda: next((d for d in found(Question) if d.isVisible()), None))

    def pick(self, words):
        """Filter the choices of the open dialog, and take the first."""
        dialog = self.question()
        dialog.filter.setText(words)
        QTest.keyClick(dialog.filter, Qt.Key.Key_Return)

    def fill(self, *values):
        dialog = self.question()
        for field, value in zip(dialog.fields, values, strict=True):
            field.setText(value)
        self.changing(dialog.confirm.click)

    def note(self, words, text):
        self.select(words)
        self.press("N")
        self.question().page.setPlainText(text)
        self.changing(self.question().confirm.click)

    def command(self, panel, row, title):
        """Choose a row of a panel, and click one of the buttons under it."""
        self.user.choose(panel, row)
        buttons = self.user.window.sidebar.panels[panel].findChildren(QPushButton)
        next(each for each in buttons if each.text() == title and each.isVisible()).click()
