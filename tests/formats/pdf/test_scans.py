import shutil
from io import BytesIO
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw, ImageFont

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats import image
from legal_tagger_gui.formats.ocr import tesseract
from legal_tagger_gui.formats.pdf import reader
from legal_tagger_gui.formats.pdf.annotate import annotate
from legal_tagger_gui.formats.source import Source
from tests.formats.pdf.printing import SENTENCE, changed, mark_on, pdf_of, read, typed, wrapped

needs_tesseract = pytest.mark.skipif(
    not tesseract.status().startswith("Tesseract 5"), reason=tesseract.status()
)
TURKISH = (
    "Davacı Şükran Işıkdağ ile davalı şirket arasındaki alacak davasının yapılan yargılaması"
    " sonunda mahkemece verilen karar süresi içinde temyiz edilmiş ve dosya incelenmiştir."
)
ITALIAN = (
    "La giunta della città di Forlì ha deliberato che la società dovrà versare la somma"
    " entro trenta giorni, perché il servizio non è stato ancora reso nei modi previsti."
)
CHINESE = (
    "原告林小舟与被告青山运输有限公司合同纠纷一案，本院立案后依法适用简易程序，"
    "公开开庭进行了审理，双方当事人均到庭参加诉讼，本案现已审理终结。"
)


def scan(text=SENTENCE):
    """A page at 200 dots an inch. Its lines start 100 dots from the left and 60 apart."""
    chinese = text == CHINESE
    name = "DroidSansFallbackFull.ttf" if chinese else "NotoSerif-Regular.ttf"
    font = ImageFont.truetype(RESOURCES / "fonts" / name, 34)
    page = Image.new("L", (1400, 1000), 255)
    for row, line in enumerate(wrapped(text, 28 if chinese else 60)):
        ImageDraw.Draw(page).text((100, 300 + 60 * row), line, font=font, anchor="ls")
    return page


def pdf_from(page):
    output = BytesIO()
    page.save(output, "PNG", dpi=(200, 200))
    return image.as_pdf(output.getvalue())


def overlaid(data, content):
    def overlay(pdf):
        page = pdf.pages[0]
        page.obj.Resources.Font = pdf.copy_foreign(other.make_indirect(fonts))
        page.contents_add(b"q ", prepend=True)
        page.contents_add(b" Q " + content.encode())

    with pikepdf.open(BytesIO(pdf_of(""))) as other:
        fonts = other.pages[0].Resources.Font
        return changed(data, overlay)


@needs_tesseract
@pytest.mark.parametrize("text", [TURKISH, ITALIAN, CHINESE], ids=["tr", "it", "zh"])
def test_a_scan_is_read_in_its_own_language(text):
    document = read(pdf_from(scan(text)))
    assert document.text == text
    assert document.layout.pages[0].recognised


@needs_tesseract
@pytest.mark.parametrize("angle", [1.5, 90, 180])
def test_words_are_placed_on_a_skewed_or_turned_scan(angle):
    def turned(page):
        return page.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)

    first_word = scan()
    first_word.paste(255, (165, 0, 1400, 1000))
    first_word.paste(255, (0, 315, 1400, 1000))
    ink = np.array(turned(first_word)) < 128
    row, column = np.argwhere(ink).mean(axis=0)
    document = reader.read(Source(Path("a.pdf"), pdf_from(turned(scan())), language=Language.EN))
    assert document.text == SENTENCE
    ((_, box),) = document.layout.line_boxes(0, len("The"))
    centre = np.reshape(box, (2, 2)).mean(axis=0) * 200 / 72
    assert centre == pytest.approx((column, len(ink) - row), abs=8)


@needs_tesseract
def test_a_photograph_in_shadow_with_typed_text_on_it_is_read_once_and_exported():
    shadow = np.linspace(1, 0.5, 1400)
    data = overlaid(pdf_from(Image.fromarray(np.uint8(scan() * shadow))), typed(36, 300, "FILED"))
    steps = []
    document = reader.read(Source(Path("a.pdf"), data, None, Language.EN, steps.append))
    assert document.text == f"FILED\n{SENTENCE}"
    assert steps[-1] == Progress("Recognising text", 1, 1)
    copy = annotate(data, document, [mark_on(document, "Ada Quill")], None)
    with pikepdf.open(BytesIO(copy)) as pdf:
        assert "not the original" in str(pdf.pages[0].Annots[-1].Contents)
    assert read(copy).text == document.text


@needs_tesseract
def test_a_box_drawn_over_a_scan_is_a_failed_redaction():
    document = read(overlaid(pdf_from(scan()), "30 226 420 16 re f"))
    assert "Ada" not in document.text
    assert [finding.kind for finding in document.findings] == ["failed-redaction"]


def test_without_the_engine_the_page_and_the_remedy_are_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    (finding,) = read(pdf_from(scan())).findings
    assert finding.kind == "unread-page"
    assert "PDF page 1" in finding.message
    assert "To add it" in finding.message


def test_a_blank_scan_and_a_scanners_own_text_need_no_engine(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert not read(pdf_from(Image.new("L", (1400, 1000), 250))).findings
    layer = [typed(36, 252 - 21.6 * row, line) for row, line in enumerate(wrapped())]
    document = read(overlaid(pdf_from(scan()), "3 Tr " + "".join(layer)))
    assert (document.text, document.findings) == (SENTENCE, ())
