"""Read a PDF: its text in reading order, and where each character is printed."""

from contextlib import closing

import pypdfium2.raw as raw

from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.pdf.assembly import assemble
from legal_tagger_gui.formats.pdf.glyphs import glyphs_of
from legal_tagger_gui.formats.pdf.lines import sheet_of
from legal_tagger_gui.formats.pdf.margins import take_line_numbers, take_running_heads
from legal_tagger_gui.formats.pdf.opening import open_pdf, page_at, view_of
from legal_tagger_gui.formats.pdf.order import reading_order
from legal_tagger_gui.formats.pdf.paragraphs import paragraphs_of
from legal_tagger_gui.formats.source import Source


def read(source: Source) -> Document:
    sheets = []
    with closing(open_pdf(source.data, source.password)) as pdf:
        protected = raw.FPDF_GetSecurityHandlerRevision(pdf) >= 0
        for index in range(len(pdf)):
            source.report(Progress("Reading pages", index, len(pdf)))
            with page_at(pdf, index) as page:
                sheets.append(sheet_of(view_of(page), page.get_bbox(), glyphs_of(page), []))
    for sheet in sheets:
        take_line_numbers(sheet)
    take_running_heads(sheets)
    for sheet in sheets:
        sheet.body = reading_order(sheet.body)
        sheet.head = reading_order(sheet.head)
    whole = assemble(sheets, paragraphs_of(sheets))
    return Document(
        source.path,
        "pdf",
        whole.text,
        whole.blocks,
        whole.emphases,
        whole.layout,
        protected=protected,
    )
