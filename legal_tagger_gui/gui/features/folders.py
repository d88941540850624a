"""Add a folder of cases to the library, so that citations lead into it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.naming import failure_lines, sentence
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, tr_count
from legal_tagger_gui.work.worker import Emit

if TYPE_CHECKING:
    from legal_tagger_gui.work.indexing import Outcome


def install(window: Window) -> None:
    add = partial(ask_and_add, window)
    action = window.command(tr("&Add a folder of cases…"), add, "Ctrl+Shift+O", "add-folder")
    window.add_to_menu("library", action)
    window.add_to_tool_bar(0, action)


def ask_and_add(window: Window) -> None:
    if name := QFileDialog.getExistingDirectory(window, tr("Add a folder of cases")):
        index_folders(window, [Path(name)])


def index_folders(window: Window, folders: Sequence[Path]) -> None:
    activity = Activity(window.statusBar(), "Indexing", can_cancel=True)
    cancelled = activity.cancelled
    window.closing.connect(cancelled.set)

    def work(report: Emit) -> "Outcome":
        from legal_tagger_gui.work.indexing import index

        return index(folders, window.services.library.path, report, cancelled.is_set)

    def finish(outcome: "Outcome") -> None:
        activity.finish()
        for opened in {tab.opened for tab in window.panes.tabs()}:
            opened.refresh()
        count = outcome.analysed + outcome.unchanged
        summary = tr_count("{count} document is indexed.", "{count} documents are indexed.", count)
        if cancelled.is_set():
            window.say(f"{summary} {tr('Add the folder again to go on.')}")
        elif outcome.failed:
            text = f"{summary} {tr('These could not be read:')}"
            tell(window, text, failure_lines(outcome.failed))
        else:
            window.say(summary)

    def fail(error: UserError) -> None:
        activity.finish()
        tell(window, f"{tr('The folder could not be added.')} {sentence(error)}")

    in_thread(work).then(finish, fail, activity.report, owner=activity)
