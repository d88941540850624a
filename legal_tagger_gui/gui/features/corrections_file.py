"""Save corrections as one file, for a colleague or a new computer, and load such a file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.files import load
from legal_tagger_gui.formats.saving import save_as
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.widgets.questions import Choice
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr


def install(window: Window) -> None:
    window.add_to_menu(
        "correct",
        window.command(tr("Save corrections to a file…"), partial(_ask_which, window)),
        window.command(tr("Load corrections…"), partial(_load, window)),
    )


def _ask_which(window: Window) -> None:
    scopes: dict[str, Path | None] = {}
    if tab := window.panes.current:
        path = tab.opened.path
        scopes[tr("This document: {name}", name=path.name)] = path
        scopes[tr("Its folder: {name}", name=path.parent.name)] = path.parent
    scopes[tr("Everything, with my names and terms")] = None
    hint = tr("The file quotes the corrected words, and a few around them.")
    dialog = Choice(window, tr("Which corrections?"), tr("Save…"), hint)
    dialog.offer(
        list(scopes),
        lambda chosen: _save(window, [*scopes.values()][chosen[0]], dialog.also.isChecked()),
        also=tr("Include my notes"),
    )


def _save(window: Window, within: Path | None, notes: bool) -> None:
    library, title = window.services.library, tr("Save corrections")
    proposed = f"{within.stem}.corrections.json" if within else "corrections.json"
    if name := QFileDialog.getSaveFileName(window, title, proposed, _kind())[0]:
        spared = [tab.opened.path for tab in window.panes.tabs()]
        spared += [library.path, library.corrections.path]
        window.services.reviewing.submit(
            lambda _: save_as(Path(name), library.save_corrections(within, notes), *spared)
        ).then(
            lambda _: window.say(tr("Saved to {path}", path=name)),
            partial(_explain, window, tr("The corrections were not saved.")),
        )


def _load(window: Window) -> None:
    def report(count: int) -> None:
        window.library_changed.emit()
        tell(window, tr("New corrections loaded: {count}.", count=count))

    if name := QFileDialog.getOpenFileName(window, tr("Load corrections"), "", _kind())[0]:
        window.services.reviewing.submit(
            lambda _: window.services.library.load_corrections(load(Path(name)))
        ).then(report, partial(_explain, window, tr("No corrections were loaded.")))


def _kind() -> str:
    return f"{tr('Corrections')} (*.json)"


def _explain(window: Window, outcome: str, error: UserError) -> None:
    tell(window, f"{outcome} {sentence(error)}")
