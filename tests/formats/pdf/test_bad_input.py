import random
import re
from contextlib import suppress

import pytest
from pikepdf import Dictionary, Encryption, Name

from legal_tagger_gui.document.errors import PasswordError, UserError
from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats import paragraphs
from legal_tagger_gui.formats.limits import MAX_PAGES
from legal_tagger_gui.formats.pdf import reader
from legal_tagger_gui.formats.pdf.annotate import annotate
from tests.formats.pdf.printing import annotated, changed, column, pdf_of, read, typed, wrapped

PLAIN = pdf_of(column(wrapped()))


def unchanged(pdf):
    pass


@pytest.mark.parametrize(
    ("data", "cause"),
    [(PLAIN[:200], "cut short"), (b"%PDF-1.7\nnothing\n%%EOF", "damaged"), (pdf_of(), "no pages")],
    ids=["truncated", "damaged", "empty"],
)
def test_a_broken_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        read(data)


def test_a_password_is_asked_for_only_when_needed():
    locked = changed(PLAIN, unchanged, encryption=Encryption("owner", "şifre"))
    with pytest.raises(PasswordError, match="needs a password"):
        read(locked)
    with pytest.raises(PasswordError, match="wrong"):
        read(locked, "guess")
    assert read(locked, "şifre").protected
    assert not read(changed(PLAIN, unchanged, encryption=Encryption("owner", "")), "x").protected


def test_too_many_pages_are_refused():
    with pytest.raises(UserError, match="more than 5,000 pages"):
        read(pdf_of(*[""] * (MAX_PAGES + 1)))


def test_too_much_text_is_refused(monkeypatch):
    monkeypatch.setattr(paragraphs, "MAX_CHARACTERS", 100)
    with pytest.raises(UserError, match="longer than the limit"):
        read(PLAIN)


def test_a_long_file_with_too_much_text_is_refused_before_it_is_read(monkeypatch):
    for module in (paragraphs, reader):
        monkeypatch.setattr(module, "MAX_CHARACTERS", 10_000)
    assert read(pdf_of(*[column(wrapped())] * 30)).text
    monkeypatch.delattr(reader, "content_of")
    with pytest.raises(UserError, match="longer than the limit"):
        read(pdf_of(*[column(wrapped())] * 50))


def test_a_damaged_page_is_named_and_the_others_are_read():
    data = pdf_of(typed(72, 700, "First."), typed(72, 700, "Second."))
    first, second = re.search(rb"/Kids \[ (\d+ 0 R) (\d+ 0 R)", data).groups()
    document = read(data.replace(first + b" " + second, first + b" 0 0 R"))
    assert document.text == "First."
    (finding,) = document.findings
    assert finding.kind == "unread-page"
    assert "PDF page 2" in finding.message


def test_a_page_cropped_to_nothing_is_named():
    document = read(pdf_of(column(wrapped()), CropBox=[700, 800, 900, 900]))
    assert [finding.kind for finding in document.findings] == ["unread-page"]


@pytest.mark.parametrize("seed", range(4))
def test_mutated_files_are_read_and_marked_or_refused(seed):
    page = column(wrapped()) + "1 0 0 1 0 0 cm 72 640 90 12 re f " + typed(300, 40, "1")
    box = Dictionary(Subtype=Name.Square, Rect=[72, 690, 140, 710], IC=[0, 0, 0])
    whole = annotated(pdf_of(page, page, Rotate=90, CropBox=[10, 10, 600, 780]), box)
    whole = changed(whole, unchanged, compress_streams=False, qdf=True)
    figures = [match.span() for match in re.finditer(rb"(?<= )\d+(?= )", whole)]
    odd = [b"0", b"-1", b"99999999999", b"0.00001", b"null", b"/A", b"[]", b"(x)", b"<<>>"]
    chance, survivors = random.Random(seed), 0
    for _ in range(40):
        data = bytearray(whole)
        for start, end in sorted(chance.sample(figures, 4), reverse=True):
            data[start:end] = chance.choice(odd)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(UserError):
            document = read(bytes(data))
            marks = [Mark(0, len(document.text), "Person", "#FFE066")]
            survivors += annotate(bytes(data), document, marks, None).startswith(b"%PDF")
    assert survivors > 5
