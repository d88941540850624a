"""Write a copy of a PDF with highlights added, and nothing else changed."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from legal_tagger_gui.document.errors import PasswordError, UserError
from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.pdf import highlights, increment
from legal_tagger_gui.formats.pdf.ours import APPENDIX_TAG, NAME_PREFIX

_APPENDIX = Name("/" + APPENDIX_TAG)
# Else qpdf reports each of its repairs on standard error.
logging.getLogger("pikepdf").addHandler(logging.NullHandler())


def annotate(
    data: bytes,
    document: Document,
    marks: Sequence[Mark],
    password: str | None,
    appendix: bytes | None = None,
) -> bytes:
    """The highlighted copy. The pages of `appendix`, a PDF, go after the last page."""
    layout = document.layout
    given, data = data, increment.without_ours(data)
    with opened(data, password) as pdf, ExitStack() as others:
        # An appendix may have gone with our earlier update.
        if layout is None or (data is given and len(layout.pages) != len(pdf.pages)):
            raise UserError("its list of pages is damaged; export a clean copy instead")
        signed = _is_signed(pdf)
        if signed and pdf.is_encrypted:
            raise UserError(
                "it is both signed and protected, and a marked copy could not stay both;"
                " export a clean copy instead"
            )
        before = increment.snapshot(pdf) if signed else None
        added = highlights.annotations(pdf, layout, marks)
        for index, page in enumerate(list(pdf.pages)):
            _replace_ours(page.obj, added.get(index, []))
        for page in [page for page in pdf.pages if _APPENDIX in page.obj]:
            pdf.pages.remove(page)
        if appendix:
            _append(pdf, others.enter_context(Pdf.open(BytesIO(appendix))))
        return _rewritten(pdf) if before is None else increment.appended(data, pdf, before)


def is_signed(data: bytes, password: str | None) -> bool:
    with opened(data, password) as pdf:
        return _is_signed(pdf)


@contextmanager
def opened(data: bytes, password: str | None) -> Iterator[Pdf]:
    try:
        # pikepdf remarks on oddities of the original, which the copy rightly keeps.
        with warnings.catch_warnings(action="ignore"), _open(data, password or "") as pdf:
            yield pdf
    except pikepdf.PasswordError as error:
        raise PasswordError(
            "the password is wrong" if password else "it needs a password"
        ) from error
    except pikepdf.PdfError as error:
        raise UserError("the PDF is too damaged to mark; export a clean copy instead") from error


def _open(data: bytes, password: str) -> Pdf:
    try:
        return Pdf.open(BytesIO(data), inherit_page_attributes=False)
    except pikepdf.PasswordError:
        return Pdf.open(BytesIO(data), password=password, inherit_page_attributes=False)


def _is_signed(pdf: Pdf) -> bool:
    """Approvals, certifications, usage rights and time stamps all name the bytes they cover."""
    for item in pdf.objects:
        if isinstance(item, Dictionary):
            holders = [item, *(item.get(key) for key in ("/V", "/DocMDP"))]
            if any(isinstance(one, Dictionary) and "/ByteRange" in one for one in holders):
                return True
    return False


def is_ours(annotation: object) -> bool:
    return isinstance(annotation, Dictionary) and str(annotation.get("/NM")).startswith(NAME_PREFIX)


def _replace_ours(page: Dictionary, added: list[pikepdf.Object]) -> None:
    present = page.get("/Annots")
    existing = list(present) if isinstance(present, Array) else []
    kept = [
        annotation
        for annotation in existing
        if isinstance(annotation, Dictionary)
        and not (is_ours(annotation) or is_ours(annotation.get("/Parent")))
    ]
    for annotation in kept:
        # Somebody's reply to one of our earlier highlights stays, as a note of its own.
        if is_ours(annotation.get("/IRT")):
            del annotation["/IRT"]
    if added or len(kept) != len(existing):
        page.Annots = Array(kept + added)


def _append(pdf: Pdf, appendix: Pdf) -> None:
    """Tag the pages, so that a later reading passes over them and a later export replaces them."""
    for page in appendix.pages:
        page.contents_add(f"/{APPENDIX_TAG} BMC\n".encode(), prepend=True)
        page.contents_add(b"\nEMC")
        page.obj[_APPENDIX] = True
        pdf.pages.append(page)


def _rewritten(pdf: Pdf) -> bytes:
    output = BytesIO()
    pdf.save(
        output,
        encryption=pdf.is_encrypted,  # True keeps both passwords and the permissions
        fix_metadata_version=False,
        min_version="1.4",  # the first with blend modes
    )
    return output.getvalue()
