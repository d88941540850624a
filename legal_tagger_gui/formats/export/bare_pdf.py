"""A document's pages for a bundle: what they show, and nothing that anybody has added to them."""

from io import BytesIO

from pikepdf import Array, Dictionary, Name, Pdf

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.export import pdf_copy
from legal_tagger_gui.formats.exporting import keeps_original
from legal_tagger_gui.formats.image import as_pdf
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.pdf.annotate import is_ours, opened
from legal_tagger_gui.formats.pdf.ours import APPENDIX_TAG
from legal_tagger_gui.formats.reading import content

# A page's other entries hold annotations, scripts, thumbnails, attachments and editors' data.
_PRINTED = {
    "/Type", "/Parent", "/Contents", "/Resources", "/Group",
    "/MediaBox", "/CropBox", "/Rotate", "/UserUnit",
}  # fmt: skip


def bare_pdf(document: Document, password: str | None) -> tuple[bytes, Document]:
    """A PDF with no password, and the document with the layout that it has there.

    If the original conceals anything, or would once its annotations were gone, it is rebuilt.
    """
    if document.format == "pdf":
        with opened(content(document), password) as pdf:
            if _is_safe(document) and not _conceals(pdf):
                return _stripped(pdf, document), document
            if any(each.get("/Subtype") == Name.FreeText for each in _annotations(pdf)):
                # They are read as part of the text, so a rebuilt copy would hold them.
                raise UserError("it has both concealed content and notes typed on its pages")
    elif document.format == "image" and _is_safe(document):
        return as_pdf(content(document)), document
    return pdf_copy.rebuild(document, None, password=None)


def _is_safe(document: Document) -> bool:
    hides_text = any(each.startswith("hidden text") for each in document.unshown)
    return keeps_original(document, ExportFormat.PDF, ExportOptions()) and not hides_text


def _conceals(pdf: Pdf) -> bool:
    """Whether a filled shape covers part of a page, or a layer is switched off."""
    layers = pdf.Root.get("/OCProperties", Dictionary()).get("/D", Dictionary())
    switched_off = len(layers.get("/OFF", Array())) or layers.get("/BaseState") == Name.OFF
    return bool(switched_off) or any(len(each.get("/IC", Array())) for each in _annotations(pdf))


def _annotations(pdf: Pdf) -> list[Dictionary]:
    return [each for page in pdf.pages for each in _on_page(page.obj) if not is_ours(each)]


def _on_page(page: Dictionary) -> list[Dictionary]:
    listed = page.get("/Annots")
    found = list(listed) if isinstance(listed, Array) else []
    return [each for each in found if isinstance(each, Dictionary)]


def _stripped(pdf: Pdf, document: Document) -> bytes:
    """What is filled into a form belongs to the page, so it is printed on it."""
    if document.layout is None or len(document.layout.pages) != len(pdf.pages):
        raise UserError("its list of pages is damaged")
    for page in pdf.pages:
        fields = [each for each in _on_page(page.obj) if each.get("/Subtype") == Name.Widget]
        page.obj.Annots = Array(fields)
    pdf.generate_appearance_streams()
    pdf.flatten_annotations("screen")
    for page in list(pdf.pages):
        if f"/{APPENDIX_TAG}" in page.obj:
            pdf.pages.remove(page)
        for key in set(page.obj.keys()) - _PRINTED:
            del page.obj[key]
    output = BytesIO()
    pdf.save(output)
    return output.getvalue()
