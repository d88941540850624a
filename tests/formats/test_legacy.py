import pytest

from legal_tagger_gui.formats.reading import read
from tests.formats.samples import TRACKED_DOC, lines


def test_a_doc_reads_without_its_deletions_hidden_text_and_comments():
    expected = ["1. Ayşe Demir appeals.", "1 See the order.", "2. 张三 replies."]
    assert lines(read(TRACKED_DOC)) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"Jane {\b Roe}\par Doe", ["Jane Roe", "Doe"]),
        (r"a {\deleted x}{\v y}\v z\v0 {\strike b}", ["a b"]),
        (r"C:\\v\\deleted", [r"C:\v\deleted"]),
        (r"a{\pict\bin2 \v}b", ["ab"]),
        (r"\ansicpg1254 Ay\'fee \u24352?", ["Ayşe 张"]),
        (r"a{\footnote Note.}\par b", ["a", "1 Note.", "b"]),
        (r"\trowd\cellx1000\cellx2000\intbl a\cell b\cell\row\pard c", ["a", "b", "c"]),
    ],
)
def test_rtf(opened, body, expected):
    assert lines(opened("a.rtf", rf"{{\rtf1\ansi {body}\par}}")) == expected
