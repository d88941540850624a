"""Small PDFs made to order. Type is Courier, so a letter of 10 points is 6 points wide."""

import textwrap
from io import BytesIO
from pathlib import Path

from pikepdf import Array, Dictionary, Name, Object, Pdf, String

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats.pdf import reader
from legal_tagger_gui.formats.source import Source

SENTENCE = (
    "The claimant wrote to the harbour board on several days in the spring and heard nothing"
    " until the clerk Ada Quill Marlowe replied that the berth had been let to another firm"
    " whose ships were larger and whose agents had paid the whole rent for the year in advance."
)


def typed(x, y, text, size=10):
    if text.isascii():
        return f"BT /Latin {size} Tf {x} {y} Td <{text.encode().hex()}> Tj ET\n"
    return f"BT /Chinese {size} Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET\n"


def column(lines, x=72, y=700, step=12, size=10):
    return "".join(typed(x, y - step * row, line, size) for row, line in enumerate(lines))


def wrapped(text=SENTENCE, width=60):
    return textwrap.wrap(text, width)


def pdf_of(*contents, **entries):
    """`entries` go into the dictionary of every page."""
    with Pdf.new() as pdf:
        for content in contents:
            page = pdf.add_blank_page(page_size=(612, 792))
            page.obj.Resources = Dictionary(Font=_fonts())
            page.obj.Contents = pdf.make_stream(content.encode())
            for key, value in entries.items():
                page.obj[f"/{key}"] = value
        return saved(pdf)


def changed(data, change, **saving):
    with Pdf.open(BytesIO(data)) as pdf:
        change(pdf)
        return saved(pdf, **saving)


def saved(pdf, **saving):
    output = BytesIO()
    pdf.save(output, **saving)
    return output.getvalue()


def annotated(data, *annotations):
    def add(pdf):
        added = [pdf.make_indirect(Object.parse(each.unparse())) for each in annotations]
        pdf.pages[0].obj.Annots = Array(added)
        pdf.Root.AcroForm = Dictionary(Fields=[each for each in added if "/FT" in each])

    return changed(data, add)


def read(data, password=None):
    return reader.read(Source(Path("a.pdf"), data, password))


def blocks(document, *kinds):
    kinds = kinds or ("paragraph", "heading")
    return [document.text[b.start : b.end] for b in document.blocks if b.kind in kinds]


def mark_on(document, words):
    start = document.text.index(words)
    return Mark(start, start + len(words), "Person", "#FFE066")


def _fonts():
    song = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType0,
        BaseFont=Name("/STSong-Light"),
        CIDSystemInfo=Dictionary(Registry=String("Adobe"), Ordering=String("GB1"), Supplement=4),
    )
    return Dictionary(
        Latin=Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Courier),
        Chinese=Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=song.BaseFont,
            Encoding=Name("/UniGB-UCS2-H"),
            DescendantFonts=[song],
        ),
    )
