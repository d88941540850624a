"""Write a PDF from a reading text. Its marks are added afterwards, as on any other PDF."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pikepdf import Dictionary, Encryption, Pdf

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.layout import Box, Layout
from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.export import fonts, pdf_fonts
from legal_tagger_gui.formats.export.appendix import Appendix
from legal_tagger_gui.formats.export.pdf_lines import SUPERSCRIPT_SCALE
from legal_tagger_gui.formats.export.pdf_pages import HEIGHT, WIDTH, Line, Sheet, Typesetter
from legal_tagger_gui.formats.export.structure import BOLD, SUPERSCRIPT, UNDERLINE
from legal_tagger_gui.formats.notice import not_the_original

# These are in ems.
_SUPERSCRIPT_RISE, _UNDERLINE_DROP, _UNDERLINE_WEIGHT, _OUTLINE_WEIGHT = 0.33, 0.15, 0.05, 0.03


def rebuild(
    document: Document, language: Language | None, password: str | None, footer: str = ""
) -> tuple[bytes, Document]:
    """The new PDF, and the document with the layout that it has there."""
    typesetter = Typesetter(document, footer or not_the_original(document))
    with _draw(typesetter, backgrounds={}) as pdf:
        if language:
            pdf.Root.Lang = language.value
        data = saved(pdf, password)
    return data, replace(document, format="pdf", layout=typesetter.layout())


def appendix_pages(appendix: Appendix) -> bytes:
    typesetter = Typesetter(appendix.document)
    with _draw(typesetter, _backgrounds(appendix.swatches, typesetter.layout())) as pdf:
        return saved(pdf, password=None)


def saved(pdf: Pdf, password: str | None) -> bytes:
    encryption = Encryption(owner=password, user=password) if password else None
    file = io.BytesIO()
    pdf.save(file, encryption=encryption)
    return file.getvalue()


def _backgrounds(swatches: Sequence[Mark], layout: Layout) -> dict[int, list[str]]:
    by_page = defaultdict(list)
    for swatch in swatches:
        colour = " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(swatch.colour[1:]))
        for page, box in layout.line_boxes(swatch.start, swatch.end):
            by_page[page].append(f"q {colour} rg {_rectangle(box)} f Q")
    return by_page


def _draw(typesetter: Typesetter, backgrounds: dict[int, list[str]]) -> Pdf:
    pdf = Pdf.new()
    used = {
        (look or 0) >> 4
        for sheet in typesetter.sheets
        for line in sheet.lines
        for _, _, look in line.measured.looks.split(line.start, line.end)
    }
    embedded = {f"/F{font}": pdf_fonts.embed(pdf, typesetter.alphabet, font) for font in used}
    resources = pdf.make_indirect(Dictionary(Font=Dictionary(embedded)))
    for number, sheet in enumerate(typesetter.sheets):
        content = "\n".join([*backgrounds.get(number, ()), *_operators(sheet, typesetter)])
        page = pdf.add_blank_page(page_size=(WIDTH, HEIGHT))
        page.obj.Resources = resources
        page.obj.Contents = pdf.make_stream(content.encode())
    return pdf


def _operators(sheet: Sheet, typesetter: Typesetter) -> Iterator[str]:
    for frame in sheet.frames:
        yield f"q 0.6 G 0.4 w {_rectangle(frame)} S Q"
    space = f"{typesetter.alphabet.space + 1:04x}"
    for line in sheet.lines:
        for start, end, look in line.measured.looks.split(line.start, line.end):
            font, style = divmod(look or 0, 16)
            yield _text(line, start, end, font, style, space)
            if style & UNDERLINE:
                top = line.y - _UNDERLINE_DROP * line.size
                box = line.x_of(start), top - _UNDERLINE_WEIGHT * line.size, line.x_of(end), top
                yield f"{_rectangle(box)} f"


def _text(line: Line, start: int, end: int, font: int, style: int, space: str) -> str:
    size, y = line.size, line.y
    if style & SUPERSCRIPT:
        size, y = size * SUPERSCRIPT_SCALE, y + size * _SUPERSCRIPT_RISE
    codes = (line.measured.codes[start:end] + 1).astype(">u2").tobytes().hex(" ", 2)
    if line.stretch:
        codes = codes.replace(space, f"{space}>{-1000 * line.stretch / size:.1f}<")
    shown = f"BT /F{font} {size:.3f} Tf {line.x_of(start):.2f} {y:.2f} Td [<{codes}>] TJ ET"
    if style & BOLD and font >= len(fonts.LATIN):  # Chinese has no bold face, so it is outlined
        return f"q 2 Tr {size * _OUTLINE_WEIGHT:.2f} w {shown} Q"
    return shown


def _rectangle(box: Box) -> str:
    left, bottom, right, top = box
    return f"{left:.2f} {bottom:.2f} {right - left:.2f} {top - bottom:.2f} re"
