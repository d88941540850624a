import pytest

from legal_tagger_gui.formats.reading import read
from tests.formats.samples import TRACKED_DOC, lines


def test_a_doc_reads_without_its_deletions_hidden_text_and_comments():
    expected = ["1. Ayşe Demir appeals.", "1 See the order.", "2. 张三 replies."]
    assert lines(read(TRACKED_DOC)) == expected


def test_a_doc_has_its_printed_headers_and_footers_last(opened):
    data = TRACKED_DOC.with_name("margins.doc").read_bytes()
    printed = ["Jane Roe appeals.", "She wins.", "Roe v Doe", "Ayşe Demir, 张三"]
    assert lines(opened("a.doc", data)) == [*printed, "Harbour Court"]
    title_page_on, title_page_off = b"\x0a\x30\x01", b"\x0a\x30\x00"
    assert lines(opened("a.doc", data.replace(title_page_on, title_page_off))) == printed


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"Jane {\b Roe}\par Doe", ["Jane Roe", "Doe"]),
        (r"a {\deleted x}{\v y}\v z\v0 {\strike b}", ["a b"]),
        (r"C:\\v\\deleted", [r"C:\v\deleted"]),
        (r"a{\pict\bin2 \v}b", ["ab"]),
        (r"\ansicpg1254 Ay\'fee \u24352?", ["Ayşe 张"]),
        (r"{\header Roe \{{\v x}\par v}{\footer 3}{\footer Doe}a", ["a", "Roe {", "v", "Doe"]),
        (r"\ansicpg1254{\headerf x}{\header Ay\'fee}a\sect{\header Ay\'fee}", ["a", "Ayşe"]),
        (r"\titlepg{\headerf Court}a", ["a", "Court"]),
        (r"a{\footnote Note.}\par b", ["a", "1 Note.", "b"]),
        (r"\trowd\cellx1000\cellx2000\intbl a\cell b\cell\row\pard c", ["a", "b", "c"]),
    ],
)
def test_rtf(opened, body, expected):
    assert lines(opened("a.rtf", rf"{{\rtf1\ansi {body}\par}}")) == expected
