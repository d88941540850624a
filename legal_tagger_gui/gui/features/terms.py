"""The user's own list of names and terms, which are labelled in every document."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QLineEdit, QListWidget

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.gui.features.labelling import LABEL_KEYS
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.selection import selected_mention, selected_phrase
from legal_tagger_gui.gui.widgets.plain import button, dialog_column, label, named, tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import Term


def install(window: Window) -> None:
    action = window.command(
        tr("&My names and terms…"), lambda: TermsDialog(window).open(), "Ctrl+T"
    )
    window.add_to_menu("correct", action)


class TermsDialog(QDialog):
    """It opens with the selected words, ready to be added."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("My names and terms"))
        self.resize(540, 460)
        self._window, self._library = window, window.services.library
        self._terms: list[Term] = []
        self.words = named(QLineEdit(placeholderText=tr("Name or term")), tr("Name or term"))
        self.label = named(QComboBox(), tr("Label"))
        for each in LABEL_KEYS:
            self.label.addItem(tr(each.plain_name), each.value)
        self.listed = named(QListWidget(), tr("My names and terms"))
        self.add = button(tr("Add"), self._add, "primary")
        self.remove = button(tr("Remove"), self._remove)
        self._lay_out()
        self._take_selection()
        self.words.textChanged.connect(self._enable)
        self.listed.currentRowChanged.connect(self._enable)
        self._enable()
        window.library_changed.connect(self._list)
        self._list()

    def _lay_out(self) -> None:
        entry, buttons = QHBoxLayout(), QHBoxLayout()
        entry.addWidget(self.words, 1)
        entry.addWidget(self.label)
        entry.addWidget(self.add)
        buttons.addWidget(self.remove)
        buttons.addStretch()
        buttons.addWidget(button(tr("Close"), self.accept))
        hint = tr("These are labelled in every document. A correction there overrides them.")
        column = dialog_column(self)
        column.addWidget(label(tr("My names and terms"), "heading"))
        column.addWidget(label(hint, "muted", wrap=True))
        column.addLayout(entry)
        column.addWidget(self.listed)
        column.addLayout(buttons)
        self.add.setDefault(True)

    def _take_selection(self) -> None:
        reader = self._window.reader
        if reader and (span := selected_phrase(reader)):
            self.words.setText(" ".join(reader.opened.text[slice(*span)].split()))
            if mention := selected_mention(reader):
                self.label.setCurrentText(tr(mention.label.plain_name))

    def _enable(self) -> None:
        self.add.setEnabled(bool(self.words.text().strip()))
        self.remove.setEnabled(self.listed.currentRow() >= 0)

    def _add(self) -> None:
        term = Term(self.words.text(), Label(self.label.currentData()))
        self.words.clear()
        self.words.setFocus()
        self._change(partial(self._library.add_term, term))

    def _remove(self) -> None:
        self._change(partial(self._library.remove_term, self._terms[self.listed.currentRow()]))

    def _change(self, change: Callable[[], None]) -> None:
        window = self._window
        window.services.reviewing.submit(lambda _: change()).then(
            lambda _: window.library_changed.emit(), partial(_explain, window), owner=window
        )

    def _list(self) -> None:
        listing = self._window.services.reviewing.submit(lambda _: self._library.terms())
        listing.then(self._show, partial(_explain, self._window), owner=self)

    def _show(self, terms: list[Term]) -> None:
        self._terms = terms
        self.listed.clear()
        self.listed.addItems([f"{term.text} ({tr(term.label.plain_name)})" for term in terms])


def _explain(window: Window, error: UserError) -> None:
    tell(window, sentence(error))
