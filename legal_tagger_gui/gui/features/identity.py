"""Correct which decision or act the document is, so that citations of it find it."""

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.background import Task
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.typed_dates import iso_date
from legal_tagger_gui.gui.widgets.plain import label
from legal_tagger_gui.gui.widgets.questions import Form
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import SetIdentity
from legal_tagger_gui.work.authorities import is_citable

_HEADING_LENGTH = 200


def install(window: Window) -> None:
    action = window.reader_command(
        tr("Correct court, &number and date…"),
        lambda reader: IdentityForm(window, reader.opened),
        when=lambda reader: reader.opened.correctable,
    )
    window.add_to_menu("library", action)


class IdentityForm(Form):
    """As the user types, it says whether a citation could find what they state."""

    def __init__(self, window: Window, opened: OpenDocument) -> None:
        super().__init__(window, tr("Which decision or act is this?"), tr("Save"))
        self._window, self._opened = window, opened
        self._checking: Task[bool] | None = None
        self.verdict = label(look="muted", wrap=True)
        known = opened.annotations.identity
        values = {
            tr("Court or body"): known.court,
            tr("Number"): known.number,
            tr("Date"): known.date,
            tr("Title"): known.title,
        }
        self.fill(values, self._save)
        self._column.insertWidget(self._column.count() - 1, self.verdict)

    def _save(self, court: str, number: str, date: str, title: str) -> None:
        heading = self._opened.quote(0, _HEADING_LENGTH)
        edit = SetIdentity(heading, court, number, iso_date(date), title)
        self._opened.correct(edit, then=self._window.library_changed.emit)

    def _enable(self) -> None:
        if self._checking:
            self._checking.cancel()
        court, number, date, title = self._words()
        try:
            stated = Identity(court, number, iso_date(date), title)
        except UserError as error:
            self.verdict.setText(sentence(error))
            self.confirm.setEnabled(False)
            return
        self.confirm.setEnabled(True)  # with all fields empty, it is no decision at all
        known = self._opened.annotations
        reading = self._window.services.reading
        self._checking = reading.submit(is_citable, stated, known.identity, known.language)
        self._checking.then(self._show_verdict, owner=self)

    def _show_verdict(self, citable: bool) -> None:
        self.verdict.setText(
            tr("Citations of this number will lead to this document.")
            if citable
            else tr("No citation can lead here. Write the number in full, as it is cited.")
        )
