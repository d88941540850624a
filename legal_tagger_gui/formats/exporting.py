"""Choose how a document is exported, and say beforehand what the copy will be.

Each exporter is imported when it is used: JSON must not wait for the DOCX and PDF libraries.
"""

from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.errors import PasswordError, UnprotectedExportError
from legal_tagger_gui.document.marks import marks_of
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.notice import FROM_OCR, is_recognised
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions

_MARKED_IN_PLACE = {ExportFormat.DOCX: ("docx",), ExportFormat.PDF: ("pdf", "image")}


def export(
    document: Document, annotations: Annotations, to: ExportFormat, options: ExportOptions
) -> bytes:
    """The content of the exported file. JSON is one line, which ends in a line feed."""
    check_protection(document, to, options)
    if not options.private:
        annotations = _without_private(annotations)
    if not options.notes:
        annotations = replace(annotations, notes=())
    if to == ExportFormat.JSON:
        from legal_tagger_gui.formats.export.json_line import write

        return write(document, annotations, options)
    match to:
        case ExportFormat.CSV:
            from legal_tagger_gui.formats.export.csv_table import write
        case ExportFormat.HTML:
            from legal_tagger_gui.formats.export.html_page import write
        case ExportFormat.DOCX:
            write = _docx
        case ExportFormat.PDF:
            write = _pdf
    return write(document, annotations, options)


def keeps_original(document: Document, to: ExportFormat, options: ExportOptions) -> bool:
    """Whether the export is the user's own file with marks added, rather than a rebuilt one."""
    in_place = document.format in _MARKED_IN_PLACE.get(to, ())
    return in_place and not options.clean and not _has_finding(document, "failed-redaction")


def can_protect(to: ExportFormat) -> bool:
    return to == ExportFormat.PDF


def notices(document: Document, to: ExportFormat, options: ExportOptions) -> list[str]:
    """What the user should know before sending the export to anyone, in whole sentences."""
    if keeps_original(document, to, options):
        said = list(_about_marked_original(document, options))
    else:
        said = list(_about_rebuilt(document, to))
    if is_recognised(document):
        said.append(FROM_OCR.message)
    said += [finding.message for finding in document.findings if finding.kind.startswith("unread")]
    if document.protected and not can_protect(to):
        said.append(f"The original has a password, but the {to.upper()} file will have none.")
    return said


def _about_marked_original(document: Document, options: ExportOptions) -> Iterator[str]:
    if document.unshown:
        yield f"The copy still holds what the reader does not show: {'; '.join(document.unshown)}."
    if _has_finding(document, "unchecked-signature"):
        yield "The copy is outside the signed envelope (.p7m), whose signature does not cover it."
    if _is_signed_pdf(document, options):
        yield "The signed content is kept, but viewers will show a change after the signature."


def _about_rebuilt(document: Document, to: ExportFormat) -> Iterator[str]:
    if to in (ExportFormat.JSON, ExportFormat.CSV):
        return
    if _has_finding(document, "failed-redaction"):
        yield "The original still holds text under a black box. The copy leaves that text out."
    yield "The copy is not the original: it is rebuilt from the text, without pictures or layout."
    if to == ExportFormat.PDF:
        from legal_tagger_gui.formats.export.fonts import missing_from

        if missing := missing_from(document.text):
            examples = " ".join([letter for letter in missing if letter.isprintable()][:5])
            examples = examples or f"U+{ord(missing[0]):04X}"
            yield f"Some characters ({examples}) will show as boxes. DOCX and HTML keep them."


def check_protection(document: Document, to: ExportFormat, options: ExportOptions) -> None:
    if not document.protected:
        return
    if can_protect(to) and not options.password:
        raise PasswordError("its password is needed to protect the export")
    if not can_protect(to) and not options.unprotected:
        raise UnprotectedExportError(
            f"it has a password, which {to.upper()} cannot keep; a PDF export stays protected"
        )


def _without_private(annotations: Annotations) -> Annotations:
    entities = tuple(replace(e, links=()) if e.links else e for e in annotations.entities)
    return replace(annotations, entities=entities, related=(), findings=(), checks=())


def _has_finding(document: Document, kind: str) -> bool:
    return any(finding.kind == kind for finding in document.findings)


def _is_signed_pdf(document: Document, options: ExportOptions) -> bool:
    if document.format != "pdf":
        return False
    from legal_tagger_gui.formats.pdf.annotate import is_signed
    from legal_tagger_gui.formats.reading import content

    return is_signed(content(document), options.password)


def _docx(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    from legal_tagger_gui.formats.docx.marking import mark
    from legal_tagger_gui.formats.export.appendix import appendix_of
    from legal_tagger_gui.formats.export.docx_body import appendix_xml
    from legal_tagger_gui.formats.reading import content

    marks = marks_of(annotations, options.labels, options.speakers)
    added = appendix_of(document, annotations, options)
    appendix = appendix_xml(added) if added else ""
    if keeps_original(document, ExportFormat.DOCX, options):
        data = content(document)
    else:
        from legal_tagger_gui.formats.export.docx_copy import rebuild

        data = rebuild(document, annotations.language, appendix)
    return mark(data, marks, options.comments, appendix)


def _pdf(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    from legal_tagger_gui.formats.export import pdf_copy
    from legal_tagger_gui.formats.export.appendix import appendix_of
    from legal_tagger_gui.formats.image import as_pdf
    from legal_tagger_gui.formats.pdf.annotate import annotate
    from legal_tagger_gui.formats.reading import content

    if not keeps_original(document, ExportFormat.PDF, options):
        password = options.password if document.protected else None
        data, document = pdf_copy.rebuild(document, annotations.language, password)
    elif document.format == "image":
        data = as_pdf(content(document))
    else:
        data = content(document)
    marks = marks_of(annotations, options.labels, options.speakers)
    added = appendix_of(document, annotations, options, same_pages=True)
    pages = pdf_copy.appendix_pages(added) if added else None
    return annotate(data, document, marks, options.password, pages)
