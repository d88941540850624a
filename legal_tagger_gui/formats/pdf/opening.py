"""Open a PDF with pdfium, and say how each page is shown."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from legal_tagger_gui.document.errors import PasswordError, UserError
from legal_tagger_gui.document.layout import Page
from legal_tagger_gui.formats.limits import MAX_PAGES

A4 = (595.0, 842.0)

_MAX_PIXELS = 36_000_000
_MAX_SIDE = 16_000


def open_pdf(data: bytes, password: str | None) -> tuple[pdfium.PdfDocument, bool]:
    """The file, and whether it took the password. One password may be given for a whole folder."""
    try:
        return _open(data, None), False
    except PasswordError:
        if not password:
            raise
    try:
        return _open(data, password), True
    except PasswordError as error:
        raise PasswordError("the password is wrong") from error


def _open(data: bytes, password: str | None) -> pdfium.PdfDocument:
    try:
        pdf = pdfium.PdfDocument(data, password=password)
    except pdfium.PdfiumError as error:
        raise _cause(error, data) from error
    if len(pdf) > MAX_PAGES:
        pdf.close()
        raise UserError(f"it has more than {MAX_PAGES:,} pages; split it into parts")
    pdf.init_forms()
    return pdf


def _cause(error: pdfium.PdfiumError, data: bytes) -> UserError:
    if error.err_code == raw.FPDF_ERR_PASSWORD:
        return PasswordError("it needs a password")
    if error.err_code == raw.FPDF_ERR_SECURITY:
        return UserError("it is locked by a certificate or a rights server; ask for an open copy")
    if b"%%EOF" not in data[-2048:]:
        return UserError("the PDF is cut short; download or copy it again")
    return UserError("the PDF is damaged or has no pages")


@contextmanager
def page_at(pdf: pdfium.PdfDocument, index: int) -> Iterator[pdfium.PdfPage]:
    damaged = UserError(f"PDF page {index + 1} is damaged")
    try:
        with closing(pdf[index]) as page:
            if not all(0 < side < math.inf for side in page.get_size()):
                raise damaged
            yield page
    except pdfium.PdfiumError as error:
        raise damaged from error


def upright(width: float, height: float) -> Page:
    """A page that is neither cropped nor rotated."""
    return Page(width, height, (1.0, 0.0, 0.0, -1.0, 0.0, height))


def view_of(page: pdfium.PdfPage) -> Page:
    left, bottom, right, top = page.get_bbox()
    to_view = {
        0: (1.0, 0.0, 0.0, -1.0, -left, top),
        90: (0.0, 1.0, 1.0, 0.0, -bottom, -left),
        180: (-1.0, 0.0, 0.0, 1.0, right, -bottom),
        270: (0.0, -1.0, -1.0, 0.0, top, right),
    }[page.get_rotation()]
    width, height = page.get_size()
    return Page(width, height, to_view)


def capped_scale(page: pdfium.PdfPage, scale: float) -> float:
    """The scale, or the largest at which a picture of the page still fits in memory."""
    width, height = (max(side, 1.0) for side in page.get_size())
    return float(
        min(scale, math.sqrt(_MAX_PIXELS / (width * height)), _MAX_SIDE / max(width, height))
    )
