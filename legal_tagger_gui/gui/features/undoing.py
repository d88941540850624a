"""Undo and redo corrections, and say why one could not be saved."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QKeySequence

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr


def install(window: Window) -> None:
    def undo(reader: Reader) -> None:
        reader.opened.undo(partial(_show, window, reader.opened.annotations, tr("Undone.")))

    def redo(reader: Reader) -> None:
        reader.opened.redo(partial(_show, window, reader.opened.annotations, tr("Redone.")))

    def explain(error: UserError) -> None:
        tell(window, f"{tr('The change was not saved.')} {sentence(error)}")

    keys, command = QKeySequence.StandardKey, window.reader_command
    window.add_to_menu(
        "edit",
        command(tr("&Undo"), undo, keys.Undo, when=lambda reader: reader.opened.standing.can_undo),
        command(tr("&Redo"), redo, keys.Redo, when=lambda reader: reader.opened.standing.can_redo),
    )
    window.document_added.connect(lambda opened: opened.refused.connect(explain))


def _show(window: Window, before: Annotations, message: str) -> None:
    """The change may be many pages away, and the user must see what it was."""
    window.say(message)
    if reader := window.reader:
        old, new = set(_facts(before)), set(_facts(reader.opened.annotations))
        if changed := [span for span, _ in (new - old or old - new)]:
            reader.go_to(reader.selection if reader.selection in changed else min(changed))


def _facts(annotations: Annotations) -> Iterator[tuple[Span, object]]:
    yield from (
        ((e.start, e.end), (e.label, e.key, e.score, e.links)) for e in annotations.entities
    )
    yield from ((turn.label, turn) for turn in annotations.turns)
    yield from (((note.start, note.end), note.text) for note in annotations.notes)
    yield from (((finding.start, finding.end), finding.kind) for finding in annotations.findings)
