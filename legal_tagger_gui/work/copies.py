"""Export and print a document that is open in the window."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.saving import save_as
from legal_tagger_gui.work.pages import picture_of
from legal_tagger_gui.work.worker import Emit

_PRINT_SCALE = 300 / 72


@dataclass(frozen=True, slots=True)
class Plan:
    """What the user is told before an export."""

    notices: tuple[str, ...]
    can_keep_original: bool
    loses_password: bool


def plan_export(emit: Emit, document: Document, to: ExportFormat, options: ExportOptions) -> Plan:
    from legal_tagger_gui.formats import exporting

    return Plan(
        tuple(exporting.notices(document, to, options)),
        exporting.keeps_original(document, to, replace(options, clean=False)),
        document.protected and not exporting.can_protect(to),
    )


def save_export(
    emit: Emit,
    document: Document,
    annotations: Annotations,
    to: ExportFormat,
    options: ExportOptions,
    path: Path,
) -> None:
    from legal_tagger_gui.formats.exporting import export

    save_as(path, export(document, annotations, to, options), document.path)


def draw_for_print(
    emit: Emit,
    document: Document,
    annotations: Annotations,
    options: ExportOptions,
    pages: Sequence[int],
) -> None:
    """The news is a Picture of each of these pages of the PDF export; with none, of all."""
    from legal_tagger_gui.formats.exporting import export
    from legal_tagger_gui.formats.pdf.render import PageRenderer

    data = export(document, annotations, ExportFormat.PDF, options)
    with closing(PageRenderer(data, options.password)) as renderer:
        for page in range(len(renderer.pages())):
            if not pages or page in pages:
                emit(picture_of(renderer, page, _PRINT_SCALE))
