"""The window's jobs on citations: the table of authorities, the bundle, and a stated identity."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations, Identity
from legal_tagger_gui.document.authorities import name_in_full
from legal_tagger_gui.document.errors import PasswordError, UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.saving import save_as
from legal_tagger_gui.work.worker import Emit


@dataclass(frozen=True, slots=True)
class Enclosure:
    """A file that the user has agreed to put into a bundle."""

    title: str
    path: Path
    digest: str  # of the content that the library knows


def save_table(
    emit: Emit,
    document: Document,
    annotations: Annotations,
    to: ExportFormat,
    options: ExportOptions,
    path: Path,
) -> None:
    from legal_tagger_gui.formats.export.authorities import export_table

    save_as(path, export_table(document, annotations, to, options), document.path)


def save_bundle(
    emit: Emit,
    document: Document,
    annotations: Annotations,
    enclosures: Sequence[Enclosure],
    password: str | None,
    path: Path,
) -> list[tuple[Path, str]]:
    """Returns the files that had to be left out, each with the cause."""
    from legal_tagger_gui.formats.export.bundle import bundle, part_of
    from legal_tagger_gui.formats.exporting import check_protection

    check_protection(document, ExportFormat.PDF, ExportOptions(password=password))
    citing = part_of(name_in_full(annotations.identity) or "Main document", document, password)
    cited, left_out = [], []
    for done, enclosure in enumerate(enclosures):
        emit(Progress("Exporting", done, len(enclosures)))
        try:
            cited.append(part_of(enclosure.title, _read(enclosure)))
        except UserError as error:
            left_out.append((enclosure.path, str(error)))
    data = bundle(citing, annotations, cited, password if document.protected else None)
    save_as(path, data, document.path, *(enclosure.path for enclosure in enclosures))
    return left_out


def _read(enclosure: Enclosure) -> Document:
    from legal_tagger_gui.formats.reading import read

    try:
        document = read(enclosure.path)
    except PasswordError as error:
        raise UserError("it is protected by a password") from error
    if document.digest != enclosure.digest:
        raise UserError("it has changed since it was indexed; rescan its folder")
    return document


def is_citable(emit: Emit, stated: Identity, known: Identity, language: Language | None) -> bool:
    """Whether a citation could find a document by what the user says that it is."""
    from legal_tagger_gui.analysis.citations import identity_from

    if known.keys and (stated.court, stated.number) == (known.court, known.number):
        return True
    parts = stated.court, stated.number, stated.date, stated.title
    return language is not None and bool(identity_from(*parts, language).keys)
