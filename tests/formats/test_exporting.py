import getpass
from dataclasses import replace
from io import BytesIO
from itertools import islice, permutations

import pikepdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfminer.high_level import extract_text

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.document.errors import PasswordError, UnprotectedExportError
from legal_tagger_gui.formats.exporting import export, keeps_original, notices
from legal_tagger_gui.formats.notice import FROM_OCR
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from tests.formats.docx.test_reader import EVERYTHING
from tests.formats.samples import lines, parts_of, people

DOCX, PDF, HTML = ExportFormat.DOCX, ExportFormat.PDF, ExportFormat.HTML
FULL = ExportOptions(comments=True, appendix=True)
NAMES = "Ayşe Işık|Niccolò|张三|Roe|Legal Tagger"
TEXT = "Davacı Ayşe Işık geldi.\t\u200b\U0001f600\nNiccolò è presente.\n原告张三到庭。"


def exported(document, to, options=FULL):
    return export(document, people(document, NAMES), to, options)


def contents(data, to):
    """What a file holds, unpacked, and without what differs from one saving to the next."""
    if to == DOCX:
        return b"".join(part for name, part in parts_of(data).items() if "core" not in name)
    if to != PDF:
        return data
    with pikepdf.open(BytesIO(data)) as pdf:
        return repr([pdf.docinfo, *(p.obj.get("/Annots") for p in pdf.pages)]).encode()


def highlighted(data):
    """The words under each highlight of the first page."""
    with pikepdf.open(BytesIO(data)) as pdf, pypdfium2.PdfDocument(data) as second_reader:
        text = second_reader[0].get_textpage()
        quads = (list(map(float, note.QuadPoints)) for note in pdf.pages[0].Annots)
        boxes = ((q[0] + 1, q[5] + 3, q[2] - 1, q[1] - 3) for q in quads)
        return [text.get_text_bounded(*box).strip() for box in boxes]


def test_a_rebuilt_pdf_has_its_highlights_on_the_words_in_any_script(opened):
    assert highlighted(exported(opened("a.txt", TEXT), PDF)) == ["Ayşe Işık", "Niccolò", "张三"]


@pytest.mark.parametrize("to", [DOCX, PDF, HTML])
def test_an_export_of_an_export_adds_nothing(opened, to):
    first = exported(opened("a.txt", TEXT), to)
    second = exported(opened(f"a.{to}", first), to)
    if to == PDF:
        assert highlighted(second) == highlighted(first)
        assert opened("a.pdf", second).layout.pages == opened("a.pdf", first).layout.pages
    else:
        for sign in (b"<w:rStyle", b"<w:comment ", b"<mark", b"Index added", b"Not the original"):
            assert contents(second, to).count(sign) == contents(first, to).count(sign)


@pytest.mark.parametrize("to", [DOCX, PDF, HTML])
@pytest.mark.parametrize("count", [1, 25, 70], ids=["one page", "two pages", "four pages"])
@pytest.mark.parametrize("findings", [(), (FROM_OCR,)], ids=["typed", "recognised"])
def test_a_copy_says_what_it_is_but_reads_as_its_text_alone(opened, to, count, findings):
    names = ("".join(letters).title() for letters in permutations("aeilnr"))
    text = "\n".join(f"{name} was heard{' again and again' * 9}." for name in islice(names, count))
    data = exported(replace(opened("a.txt", text), findings=findings), to)
    printed = extract_text(BytesIO(data)).encode() if to == PDF else contents(data, to)
    assert b"Not the original" in printed
    assert (b"by OCR" in printed) == bool(findings)
    copy = opened(f"a.{to}", data)
    assert (copy.text, copy.findings) == (text, findings)


@pytest.mark.parametrize("to", [DOCX, PDF, HTML, ExportFormat.CSV])
def test_a_copy_names_neither_the_user_nor_the_folder(opened, to):
    document = opened("a.txt", "Jane Roe")
    annotations = people(document, "Roe")
    linked = replace(annotations.entities[0], links=(str(document.path),))
    copy = contents(export(document, replace(annotations, entities=(linked,)), to, FULL), to)
    assert document.path.parent.name.encode() not in copy
    assert getpass.getuser().encode() not in copy


def test_a_clean_docx_keeps_the_numbers_and_drops_what_was_not_shown(opened):
    document = opened("a.docx", EVERYTHING)
    copy = opened("a.docx", exported(document, DOCX, ExportOptions(clean=True)))
    assert lines(copy) == lines(document)
    assert not copy.unshown


@settings(max_examples=15)
@given(st.text("ab 张ş<&\t\n\u200b𠮷", max_size=200))
def test_any_text_survives_as_a_docx(opened, text):
    document = opened("a.txt", f"Roe{text}".encode("utf-8-sig"))
    assert opened("a.docx", exported(document, DOCX)).text == document.text


@pytest.mark.parametrize(
    ("to", "clean", "said"),
    [
        (DOCX, False, "1 tracked deletion"),
        (DOCX, True, "not the original"),
        (HTML, False, "rebuilt"),
    ],
)
def test_the_user_is_told_what_the_copy_is(opened, to, clean, said):
    [notice] = notices(opened("a.docx", EVERYTHING), to, ExportOptions(clean=clean))
    assert said in notice


def test_a_failed_redaction_is_never_marked_in_place(opened):
    document = replace(opened("a.txt", TEXT), format="pdf")
    assert keeps_original(document, PDF, FULL)
    failed = replace(document, findings=(Finding("failed-redaction", 0, 0, ""),))
    assert not keeps_original(failed, PDF, FULL)


def test_a_protected_file_gives_a_protected_copy_or_asks(opened):
    document = replace(opened("a.txt", "Jane Roe"), protected=True)
    with pytest.raises(UnprotectedExportError):
        exported(document, DOCX)
    assert b"Roe" in exported(document, HTML, ExportOptions(unprotected=True))
    copy = exported(document, PDF, ExportOptions(password="sesame"))
    with pytest.raises(PasswordError):
        opened("a.pdf", copy)
    assert opened("a.pdf", copy, password="sesame").text.startswith("Jane Roe")
