"""Choose how a document is exported, and say beforehand what the copy will be.

Each exporter is imported when it is used: JSON must not wait for the DOCX and PDF libraries.
"""

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.errors import PasswordError, UserError
from legal_tagger_gui.document.marks import marks_of
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions

_MARKED_IN_PLACE = {ExportFormat.DOCX: ("docx",), ExportFormat.PDF: ("pdf", "image")}


class UnprotectedExportError(UserError):
    """The export of a protected file would have no password, and the user has not agreed."""


def export(
    document: Document, annotations: Annotations, to: ExportFormat, options: ExportOptions
) -> bytes:
    """The content of the exported file. JSON is one line, which ends in a line feed."""
    _check_protection(document, to, options)
    match to:
        case ExportFormat.JSON:
            from legal_tagger_gui.formats.export import json_line

            return json_line.write(document, annotations, options)
        case ExportFormat.DOCX if keeps_original(document, to, options):
            return _docx(document, annotations, options)
        case ExportFormat.PDF if keeps_original(document, to, options):
            return _pdf(document, annotations, options)
    raise UserError(f"this document cannot be exported as {to.upper()}")


def keeps_original(document: Document, to: ExportFormat, options: ExportOptions) -> bool:
    """Whether the export is the user's own file with marks added, rather than a rebuilt one."""
    in_place = document.format in _MARKED_IN_PLACE.get(to, ())
    return in_place and not options.clean and not _has_failed_redaction(document)


def can_protect(to: ExportFormat) -> bool:
    return to == ExportFormat.PDF


def notices(document: Document, to: ExportFormat, options: ExportOptions) -> list[str]:
    """What the user should know before sending the export to anyone, in whole sentences."""
    said = []
    if keeps_original(document, to, options):
        if document.unshown:
            held = "; ".join(document.unshown)
            said.append(f"The copy still holds what the reader does not show: {held}.")
        if _is_signed_pdf(document, options):
            said.append("The signed pages are kept, but viewers will show a change after signing.")
    elif to in (ExportFormat.DOCX, ExportFormat.PDF, ExportFormat.HTML):
        if _has_failed_redaction(document):
            said.append("The original still holds text under a black box. The copy leaves it out.")
        said.append("The copy is rebuilt from the reading text and is not the original.")
    if document.layout and any(page.recognised for page in document.layout.pages):
        said.append("The text was recognised from pictures (OCR) and may hold mistakes.")
    if document.protected and not can_protect(to):
        said.append(f"The original has a password, but the {to.upper()} file will have none.")
    return said


def _check_protection(document: Document, to: ExportFormat, options: ExportOptions) -> None:
    if not document.protected:
        return
    if can_protect(to) and not options.password:
        raise PasswordError("its password is needed to protect the export")
    if not can_protect(to) and not options.unprotected:
        raise UnprotectedExportError(
            f"it has a password, which {to.upper()} cannot keep; a PDF export stays protected"
        )


def _has_failed_redaction(document: Document) -> bool:
    return any(finding.kind == "failed-redaction" for finding in document.findings)


def _is_signed_pdf(document: Document, options: ExportOptions) -> bool:
    if document.format != "pdf":
        return False
    from legal_tagger_gui.formats.pdf.annotate import is_signed
    from legal_tagger_gui.formats.reading import content

    return is_signed(content(document), options.password)


def _docx(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    from legal_tagger_gui.formats.docx.marking import mark
    from legal_tagger_gui.formats.reading import content

    marks = marks_of(annotations, options.labels, options.speakers)
    return mark(content(document), marks, options.comments)


def _pdf(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    from legal_tagger_gui.formats.pdf.annotate import annotate
    from legal_tagger_gui.formats.reading import content

    data = content(document)
    if document.format == "image":
        from legal_tagger_gui.formats.image import as_pdf

        data = as_pdf(data)
    marks = marks_of(annotations, options.labels, options.speakers)
    return annotate(data, document, marks, options.password)
