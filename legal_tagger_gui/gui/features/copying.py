"""Copy the selection, alone or with a citation of where it stands."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.pinpoints import pinpoints
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, translated


def install(window: Window) -> None:
    def has_selection(reader: Reader) -> bool:
        return reader.anchor != reader.caret

    keys = QKeySequence.StandardKey
    copy = window.reader_command(tr("&Copy"), _copy, keys.Copy, when=has_selection)
    cite = window.reader_command(
        tr("Copy with c&itation"), _copy_with_citation, "Ctrl+Shift+C", when=has_selection
    )
    everything = window.reader_command(
        tr("Select &all"), lambda reader: reader.select(0, len(reader.opened.text)), keys.SelectAll
    )
    window.add_to_menu("edit", copy, cite, everything)
    window.context_actions["copy"] += [copy, cite]


def quotation(document: Document, identity: Identity, span: Span) -> str:
    """“The appeal is allowed.” (Court of Appeal, [2024] EWCA Civ 1, 2024-01-09, para. 14)"""
    words = document.text[slice(*span)]
    start, end = span[1] - len(words.lstrip()), span[0] + len(words.rstrip())
    ends = pinpoints(document, [start, max(end - 1, start)])
    places = dict.fromkeys(map(translated, filter(None, ends)))
    name = [identity.title, identity.court, identity.number, identity.date]
    source = [*(name if identity.number else [document.path.name]), " – ".join(places)]
    return f"“{words.strip()}” ({', '.join(filter(None, source))})"


def _copy(reader: Reader) -> None:
    QApplication.clipboard().setText(reader.opened.text[slice(*reader.selection)])


def _copy_with_citation(reader: Reader) -> None:
    if document := reader.opened.document:
        identity = reader.opened.annotations.identity
        QApplication.clipboard().setText(quotation(document, identity, reader.selection))
