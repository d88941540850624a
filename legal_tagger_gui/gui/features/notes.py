"""Write a private note on the selected words, and list the notes."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from legal_tagger_gui.document.annotations import Note
from legal_tagger_gui.gui.mentions import places
from legal_tagger_gui.gui.naming import shortened
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.selection import selected_words
from legal_tagger_gui.gui.widgets.plain import tooltip
from legal_tagger_gui.gui.widgets.questions import Writing
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import WriteNote


def install(window: Window) -> None:
    def write(reader: Reader) -> None:
        if span := selected_words(reader):
            written = (n for n in reader.opened.annotations.notes if (n.start, n.end) == span)
            _ask(window, reader, next(written, Note(*span, "")))

    action = window.reader_command(tr("Write a &note…"), write, "N", when=selected_words)
    window.add_to_menu("correct", action)
    window.context_actions["correct"].append(action)
    window.reader_added.connect(lambda reader: reader.viewport().installEventFilter(_Tips(reader)))


class _Tips(QObject):
    """Pointing at words shows their notes."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._reader = reader

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return False
        reader = self._reader
        at = reader.surface.character_at(QPointF(event.pos()) + reader.area.topLeft())
        notes = reader.opened.annotations.notes if at is not None else ()
        if texts := [note.text for note in notes if note.start <= (at or 0) < note.end]:
            QToolTip.showText(event.globalPos(), tooltip("\n\n".join(texts)), reader)
        return bool(texts)


def note_rows(window: Window, reader: Reader) -> Iterator[Row]:
    notes = reader.opened.annotations.notes
    spans = [(note.start, note.end) for note in notes]
    for note, span, place in zip(notes, spans, places(reader, spans), strict=True):
        yield Row(
            shortened(reader.opened.text[slice(*span)]),
            note.text,
            place,
            choose=partial(reader.go_to, span),
            commands={
                tr("Edit…"): partial(_ask, window, reader, note),
                tr("Delete"): partial(_delete, reader, note),
            },
        )


def _ask(window: Window, reader: Reader, note: Note) -> None:
    opened, at = reader.opened, reader.opened.quote(note.start, note.end)

    def save(text: str) -> None:
        if text != note.text:
            opened.correct(WriteNote(at, text))

    title = tr("Note on “{words}”", words=shortened(at.text))
    hint = tr("An export holds your notes only if you tick them. Ctrl+Enter saves.")
    Writing(window, title, tr("Save"), hint).write(note.text, save)


def _delete(reader: Reader, note: Note) -> None:
    reader.opened.correct(WriteNote(reader.opened.quote(note.start, note.end), ""))
