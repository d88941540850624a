"""Export the table of authorities of the document in front."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.formats.files import file_on_disk
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.saving import TABLE_TAG, tagged_name
from legal_tagger_gui.gui.features.export import finish_export, with_suffix
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import confirm
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.work.authorities import save_table


def install(window: Window) -> None:
    action = window.reader_command(
        tr("Export the &table of authorities…"),
        partial(_export, window),
        when=lambda reader: reader.opened.ready,
    )
    window.add_to_menu("file", action, apart=False)


def _export(window: Window, reader: Reader) -> None:
    opened, document = reader.opened, reader.opened.document
    if document is None or (chosen := _ask_where(window, opened.path)) is None:
        return
    path, to = chosen
    unprotected = document.protected and to == ExportFormat.DOCX
    question = tr("The original has a password, but the DOCX file will have none. Export it?")
    if unprotected and not confirm(window, question):
        return
    options = ExportOptions(unprotected=unprotected, password=opened.password)
    activity = Activity(window.statusBar(), "Exporting")
    finish = partial(finish_export, window, activity, opened.path, path)
    saving = window.services.reading.submit(
        save_table, document, opened.annotations, to, options, path
    )
    saving.then(finish, finish, owner=activity)


def _ask_where(window: Window, source: Path) -> tuple[Path, ExportFormat] | None:
    """The suffix that the user types decides the format; failing that, the chosen filter."""
    kinds = f"{tr('Word document')} (*.docx);;PDF (*.pdf)"
    proposed = file_on_disk(source).parent / tagged_name(source, ExportFormat.DOCX, TABLE_TAG)
    name, kind = QFileDialog.getSaveFileName(
        window, tr("Export the table of authorities"), str(proposed), kinds
    )
    if not name:
        return None
    suffix = Path(name).suffix.lower()
    is_pdf = suffix == ".pdf" or (suffix != ".docx" and "*.pdf" in kind)
    to = ExportFormat.PDF if is_pdf else ExportFormat.DOCX
    return with_suffix(Path(name), to), to
