"""Read a PDF: its text in reading order, and where each character is printed."""

from contextlib import closing

from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.paragraphs import check_length
from legal_tagger_gui.formats.pdf.assembly import assemble
from legal_tagger_gui.formats.pdf.content import content_of
from legal_tagger_gui.formats.pdf.opening import open_pdf
from legal_tagger_gui.formats.pdf.paragraphs import paragraphs_of
from legal_tagger_gui.formats.pdf.pictured import pictured_areas
from legal_tagger_gui.formats.pdf.pieces import sheet_of
from legal_tagger_gui.formats.pdf.remarks import findings_of, unshown_in
from legal_tagger_gui.formats.source import Source


def read(source: Source) -> Document:
    pdf, protected = open_pdf(source.data, source.password)
    with closing(pdf):
        contents, length = [], 0
        for index in range(len(pdf))[: source.most_pages]:
            source.report(Progress("Reading pages", index, len(pdf)))
            contents.append(content_of(pdf, index))
            check_length(length := length + len(contents[-1].glyphs))
        if areas := {
            i: found for i, page in enumerate(contents) if (found := pictured_areas(page))
        }:
            from legal_tagger_gui.formats.pdf.scans import recognised

            contents = recognised(pdf, contents, areas, source)
        unshown = unshown_in(contents, pdf.count_attachments())
    sheets = [sheet_of(c.page, c.paper, c.glyphs, c.artwork.strokes) for c in contents]
    reading = assemble(sheets, paragraphs_of(sheets))
    return Document(
        source.path,
        "pdf",
        reading.text,
        reading.blocks,
        reading.emphases,
        reading.layout,
        findings_of(reading, contents),
        unshown,
        protected,
    )
