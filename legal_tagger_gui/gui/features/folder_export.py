"""Export every document of a folder, with progress, and list what failed and why."""

import threading
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.naming import failure_lines, sentence
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.export_choices import ExportChoices
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, tr_count
from legal_tagger_gui.work.pool import run_all
from legal_tagger_gui.work.tagging import Request, documents_of, tag_file
from legal_tagger_gui.work.worker import Emit


@dataclass(slots=True)
class _Outcome:
    exported: int = 0
    failed: list[tuple[Path, str]] = field(default_factory=list)
    notices: list[tuple[Path, str]] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)


def install(window: Window) -> None:
    action = window.command(tr("Export a &folder…"), partial(_ask, window))
    window.add_to_menu("file", action, apart=False)


def _ask(window: Window) -> None:
    name = QFileDialog.getExistingDirectory(window, tr("Folder to export"))
    if not name:
        return
    folder = Path(name)
    title = tr("Export every document in {name}", name=folder.name)
    dialog = ExportChoices(window, title, window.services.display.labels)
    dialog.choose_format(ExportFormat.PDF)
    notice = tr(
        "Unless it is a clean copy, a marked PDF or DOCX keeps the original's comments, tracked "
        "deletions, hidden text and attachments. The report at the end names them."
    )
    dialog.show_notices((notice,))

    def start() -> None:
        to, options = dialog.to, dialog.options()
        if out := QFileDialog.getExistingDirectory(window, tr("Folder for the copies")):
            library = window.services.library.path
            _start(window, Request((folder,), to, Path(out), options, library=library))

    dialog.accepted.connect(start)
    dialog.open()


def _start(window: Window, request: Request) -> None:
    activity = Activity(window.statusBar(), "Exporting", can_cancel=True)
    window.closing.connect(activity.cancelled.set)

    def finish(outcome: _Outcome) -> None:
        activity.finish()
        _report(window, outcome, activity.cancelled.is_set())

    def fail(error: UserError) -> None:
        activity.finish()
        tell(window, f"{tr('The export was stopped.')} {sentence(error)}")

    work = in_thread(partial(_export, request, activity.cancelled))
    work.then(finish, fail, activity.report, owner=activity)


def _export(request: Request, cancelled: threading.Event, report: Emit) -> _Outcome:
    found = documents_of(request)
    outcome = _Outcome(failed=list(found.failed), skipped=found.skipped)
    job = partial(tag_file, request=request)
    results = run_all(job, found.documents, in_order=False, cancelled=cancelled.is_set)
    for done, (path, result) in enumerate(results, 1):
        if isinstance(result, UserError):
            outcome.failed.append((path, str(result)))
        else:
            outcome.exported += 1
            outcome.notices += [(path, notice) for notice in result.notices]
        report(Progress("Exporting", done, len(found.documents)))
    return outcome


def _report(window: Window, outcome: _Outcome, cancelled: bool) -> None:
    lines = []
    for heading, listed in (
        (tr("Not exported:"), failure_lines(sorted(outcome.failed))),
        (tr("Skipped, as they are not documents:"), [path.name for path in outcome.skipped]),
        (tr("Before you send the copies:"), failure_lines(sorted(outcome.notices))),
    ):
        lines += [heading, *listed, ""] if listed else []
    text = tr_count(
        "{count} document was exported.", "{count} documents were exported.", outcome.exported
    )
    tell(window, f"{tr('The export was stopped.')} {text}" if cancelled else text, lines)
