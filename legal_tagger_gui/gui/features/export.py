"""Export the document in front, after saying what the copy will hold."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.files import file_on_disk
from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.formats.saving import tagged_name
from legal_tagger_gui.gui.background import Task
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.export_choices import ExportChoices
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.work.copies import Plan, plan_export, save_export


def install(window: Window) -> None:
    def ask(reader: Reader) -> None:
        if document := reader.opened.document:
            ExportDialog(window, reader.opened, document).open()

    action = window.reader_command(
        tr("&Export…"), ask, "Ctrl+E", "export", when=lambda reader: reader.opened.ready
    )
    window.add_to_menu("file", action)
    window.add_to_tool_bar(2, action)


class ExportDialog(ExportChoices):
    """Its button is enabled only once the notices for the present choices are shown."""

    def __init__(self, window: Window, opened: OpenDocument, document: Document) -> None:
        title = tr("Export a copy of {name}", name=opened.path.name)
        super().__init__(window, title, window.services.display.labels)
        self._window, self._opened, self._document = window, opened, document
        self.annotations = opened.annotations
        self._password = opened.password if document.protected else None
        self._planning: Task[Plan] | None = None
        self._plan: Plan | None = None
        self.has_speakers, self.can_keep_original = bool(opened.annotations.turns), False
        self.has_notes = bool(opened.annotations.notes)
        self.changed.connect(self._make_plan)
        self.unprotected.toggled.connect(self._enable)
        self.choose_format(ExportFormat.PDF if document.layout else ExportFormat.DOCX)

    def proposed_name(self) -> str:
        return tagged_name(self._opened.path, self.to)

    def accept(self) -> None:
        proposed, to = file_on_disk(self._opened.path).parent / self.proposed_name(), self.to
        kind = f"{self.format.currentText()} (*.{to})"
        if name := QFileDialog.getSaveFileName(self, tr("Export"), str(proposed), kind)[0]:
            self._save(with_suffix(Path(name), to))
            super().accept()

    def _make_plan(self) -> None:
        if self._planning:
            self._planning.cancel()
        self._plan = None
        self._enable()
        self._planning = self._window.services.reading.submit(
            plan_export, self._document, self.to, self.options(self._password)
        ).then(self._show_plan, lambda error: self.show_notices((sentence(error),)), owner=self)

    def _show_plan(self, plan: Plan) -> None:
        self._plan, self.can_keep_original = plan, plan.can_keep_original
        self.show_relevant()
        self.show_notices(plan.notices)
        self.unprotected.setVisible(plan.loses_password)
        self._enable()

    def _enable(self) -> None:
        plan, agreed = self._plan, self.unprotected.isChecked()
        self.confirm.setEnabled(plan is not None and (agreed or not plan.loses_password))

    def _save(self, path: Path) -> None:
        window, annotations = self._window, self.annotations
        activity = Activity(window.statusBar(), "Exporting")
        options = self.options(self._password)
        finish = partial(finish_export, window, activity, self._opened.path, path)
        window.services.reading.submit(
            save_export, self._document, annotations, self.to, options, path
        ).then(finish, finish, owner=activity)


def with_suffix(path: Path, to: ExportFormat) -> Path:
    """A name with the suffix added is one that the user has not agreed to replace."""
    completed = path.with_name(f"{path.name}.{to}")
    return path if path.suffix.lower() == f".{to}" or completed.exists() else completed


def finish_export(
    window: Window, activity: Activity, source: Path, path: Path, error: UserError | None
) -> None:
    activity.finish()
    if error:
        tell(window, f"{tr('{name} was not exported.', name=source.name)} {sentence(error)}")
    else:
        window.say(tr("Exported to {path}", path=path))
