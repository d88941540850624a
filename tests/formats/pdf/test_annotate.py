import shutil
import subprocess
from io import BytesIO

import numpy as np
import pikepdf
import pytest
from pikepdf import Dictionary, Encryption, Name, ObjectStreamMode, Permissions, String
from PIL import Image
from pypdf import PdfReader

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.pdf.annotate import annotate, is_signed
from legal_tagger_gui.formats.pdf.render import PageRenderer
from tests.formats.pdf.printing import (
    annotated,
    changed,
    column,
    mark_on,
    pdf_of,
    read,
    typed,
    wrapped,
)
from tests.formats.pdf.reading_back import highlighted

NAME = "Ada Quill"
PLAIN = pdf_of(column(wrapped()))


def marked(data, password=None, appendix=None, words=NAME):
    document = read(data, password)
    return annotate(data, document, [mark_on(document, words)], password, appendix)


def annotations(data):
    pages = PdfReader(BytesIO(data), strict=True).pages
    return [each.get_object() for page in pages for each in page.get("/Annots", [])]


def sign(pdf):
    signature = Dictionary(Type=Name.Sig, ByteRange=[0, 1, 2, 3], Contents=String("00"))
    field = Dictionary(FT=Name.Sig, T=String("Judge"), V=pdf.make_indirect(signature))
    pdf.Root.AcroForm = Dictionary(Fields=[pdf.make_indirect(field)])


def by_pdfium(data):
    bitmap = PageRenderer(data, None).render(0, 1)
    return Image.frombytes(
        "RGB", (bitmap.width, bitmap.height), bitmap.rgb, "raw", "RGB", bitmap.stride
    )


def by_poppler(data):
    if not shutil.which("pdftoppm"):
        pytest.skip("needs poppler's pdftoppm")
    command = ["pdftoppm", "-r", "72", "-cropbox", "-"]
    return Image.open(BytesIO(subprocess.run(command, input=data, capture_output=True).stdout))


def test_a_highlight_is_standard_printable_and_labelled():
    (highlight,) = annotations(marked(PLAIN))
    assert (highlight["/Subtype"], highlight["/Contents"]) == ("/Highlight", "Person")
    assert highlight["/F"] == 4
    assert highlight["/AP"]["/N"].get_data()
    x1, y1, x2, y2, x3, y3, x4, y4 = highlight["/QuadPoints"]
    assert x1 == x3 < x2 == x4
    assert y1 == y2 > y3 == y4


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_on_a_rotated_and_cropped_page_the_colour_lies_over_the_words(rotation, render):
    data = pdf_of(typed(200, 500, NAME), Rotate=rotation, CropBox=[150, 300, 500, 600])
    before, after = (np.array(render(each), int) for each in (data, marked(data)))
    ink, colour = before.max(axis=2) < 150, after[..., 0] - after[..., 2] > 20
    ink_at, colour_at = np.argwhere(ink), np.argwhere(colour)
    assert np.abs(ink_at.min(axis=0) - colour_at.min(axis=0)).max() <= 5
    assert np.abs(ink_at.max(axis=0) - colour_at.max(axis=0)).max() <= 5
    assert after[ink].max() < 160  # the letters show through


def test_a_mark_over_a_page_break_has_a_part_on_each_page():
    lines = wrapped(width=55)
    words = f"{lines[1].split()[-1]} {lines[2].split()[0]}"
    data = marked(pdf_of(column(lines[:2], y=100), column(lines[2:])), words=words)
    assert len(annotations(data)) == 2
    assert highlighted(data) == {0: words.replace(" ", "")}


def test_a_second_export_replaces_our_marks_and_appendix_and_keeps_the_rest():
    note = Dictionary(Subtype=Name.Text, Rect=[9, 9, 20, 20], Contents=String("Is this so?"))
    appendix = pdf_of(typed(72, 700, "Index of names"))
    once = marked(annotated(PLAIN, note), appendix=appendix)
    twice = marked(once, appendix=appendix)
    assert [each["/Contents"] for each in annotations(twice)] == ["Is this so?", "Person"]
    assert len(read(twice).layout.pages) == 2
    assert (read(twice).text, read(twice).unshown) == (read(PLAIN).text, ("1 comment",))


@pytest.mark.parametrize("revision", [3, 4, 6])
@pytest.mark.parametrize("password", ["reader", "owner"])
def test_a_protected_file_stays_protected(revision, password):
    allowed, modern = Permissions(print_highres=False), revision > 3
    lock = Encryption("owner", "reader", R=revision, allow=allowed, aes=modern, metadata=modern)
    data = marked(changed(PLAIN, lambda pdf: None, encryption=lock), password)
    with pytest.raises(pikepdf.PasswordError):
        pikepdf.open(BytesIO(data))
    with pikepdf.open(BytesIO(data), password="reader") as pdf:
        assert not pdf.allow.print_highres
    assert highlighted(data, "owner") == {0: NAME}


@pytest.mark.parametrize("streams", [ObjectStreamMode.disable, ObjectStreamMode.generate])
def test_a_signed_file_keeps_its_bytes(streams):
    signed = changed(PLAIN, sign, object_stream_mode=streams)
    appendix = pdf_of(typed(72, 700, "Index of names"))
    once = marked(signed, appendix=appendix)
    twice = marked(once, appendix=appendix)
    assert is_signed(signed, None)
    assert not is_signed(PLAIN, None)
    assert once.startswith(signed)
    assert twice.startswith(signed)
    assert twice.count(b"%%EOF") == once.count(b"%%EOF")  # no earlier marks lie beneath
    assert len(annotations(twice)) == 1
    assert highlighted(twice) == {0: NAME}
    with pikepdf.open(BytesIO(twice), attempt_recovery=False) as pdf:
        assert (len(pdf.pages), pdf.check_pdf_syntax()) == (2, [])


def test_a_file_both_signed_and_protected_is_refused():
    data = changed(PLAIN, sign, encryption=Encryption("owner", "reader"))
    with pytest.raises(UserError, match="both signed and protected"):
        marked(data, "reader")
