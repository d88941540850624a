"""Read a PDF: its text in reading order, and where each character is printed."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import accumulate

import pypdfium2 as pdfium

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.limits import MAX_CHARACTERS
from legal_tagger_gui.formats.notice import findings_in
from legal_tagger_gui.formats.paragraphs import check_length
from legal_tagger_gui.formats.pdf.assembly import assemble
from legal_tagger_gui.formats.pdf.content import Content, content_of
from legal_tagger_gui.formats.pdf.margins import take_notices
from legal_tagger_gui.formats.pdf.opening import open_pdf, page_at
from legal_tagger_gui.formats.pdf.paragraphs import paragraphs_of
from legal_tagger_gui.formats.pdf.pictured import pictured_areas
from legal_tagger_gui.formats.pdf.pieces import sheet_of
from legal_tagger_gui.formats.pdf.remarks import findings_of, unshown_in
from legal_tagger_gui.formats.source import Source

_PAGES_TO_A_SAMPLE = 40


def read(source: Source) -> Document:
    pdf, protected = open_pdf(source.data, source.password)
    pages = {}
    with closing(pdf):
        for index, shown in _contents(pdf, source):
            sheet = sheet_of(shown.page, shown.paper, shown.glyphs, shown.artwork.strokes)
            pages[index] = sheet, shown.remarks
        attachments = pdf.count_attachments()
    sheets, remarks = map(list, zip(*(pages[index] for index in sorted(pages)), strict=True))
    inherited = findings_in(take_notices(sheets))
    reading = assemble(sheets, paragraphs_of(sheets))
    return Document(
        source.path,
        "pdf",
        reading.text,
        reading.blocks,
        reading.emphases,
        reading.layout,
        inherited + findings_of(reading, remarks),
        unshown_in(remarks, attachments),
        protected,
    )


def _contents(pdf: pdfium.PdfDocument, source: Source) -> Iterator[tuple[int, Content]]:
    """One page at a time, to spare memory. Those that need OCR come last."""
    indexes = range(len(pdf))[: source.most_pages]
    _check_if_long(pdf, indexes)
    pictured, length = {}, 0
    for index in indexes:
        source.report(Progress("Reading pages", index, len(pdf)))
        content = content_of(pdf, index)
        check_length(length := length + len(content.glyphs))
        if pictured_areas(content):
            pictured[index] = content
        else:
            yield index, content
    if pictured:
        from legal_tagger_gui.formats.pdf.scans import recognised

        yield from recognised(pdf, pictured, source).items()


def _check_if_long(pdf: pdfium.PdfDocument, indexes: range) -> None:
    """Counting is much faster than reading, but not free: a sample tells whether it is needed."""
    sample = indexes[_PAGES_TO_A_SAMPLE // 2 :: _PAGES_TO_A_SAMPLE]
    if 2 * _PAGES_TO_A_SAMPLE * sum(_lengths(pdf, sample)) > MAX_CHARACTERS:
        for length in accumulate(_lengths(pdf, indexes)):
            check_length(length)


def _lengths(pdf: pdfium.PdfDocument, indexes: range) -> Iterator[int]:
    for index in indexes:
        # A damaged page is reported when it is read.
        with suppress(UserError), page_at(pdf, index) as page, closing(page.get_textpage()) as text:
            yield text.count_chars()
