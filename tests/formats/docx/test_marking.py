from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats.docx.marking import mark
from legal_tagger_gui.formats.docx.names import W, value
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.docx.walk import Walk
from tests.formats.docx.test_reader import CASES, EVERYTHING, LINKED
from tests.formats.samples import docx, parts_of


def person(start, end):
    return Mark(start, end, "Person", "#FFE066")


def characters(data):
    """Each character of the reading text, with its look and whether one of our styles is on it."""
    for paragraph in Walk(Package(data)).paragraphs():
        for text, look, element in paragraph.pieces:
            style = value(element.getparent(), "rPr", "rStyle") or ""
            yield from ((letter, look, style.startswith("LegalTagger")) for letter in text)
        yield "\n", None, None


def elements(data, part, tag):
    return list(etree.fromstring(parts_of(data)[f"word/{part}.xml"]).iter(W + tag))


ORIGINAL = list(characters(EVERYTHING))


@given(st.lists(st.integers(0, len(ORIGINAL)), unique=True, max_size=30), st.booleans())
def test_marks_cover_exactly_their_characters_and_change_no_other_look(edges, comments):
    marks = [person(*span) for span in list(pairwise(sorted(edges)))[::2]]
    earlier = mark(EVERYTHING, [person(0, len(ORIGINAL))], comments)
    expected = [
        (letter, look, look and any(m.start <= offset < m.end for m in marks))
        for offset, (letter, look, _) in enumerate(ORIGINAL)
    ]
    assert list(characters(mark(earlier, marks, comments))) == expected


def test_a_style_is_named_after_its_label_and_keeps_the_runs_own():
    copy = mark(docx(CASES["own looks"][0], **LINKED), [person(0, 4)])
    style = elements(copy, "styles", "style")[-1]
    assert (value(style, "name"), value(style, "basedOn")) == ("Legal Tagger Person + Case", "Case")
    assert style.find(f"{W}rPr/{W}shd").get(W + "fill") == "FFE066"


def test_a_runs_own_shading_comes_back_with_the_mark_gone():
    copy = mark(docx(CASES["own looks"][0], **LINKED), [person(5, 8)])
    assert not elements(copy, "document", "shd")
    assert [s.get(W + "fill") for s in elements(mark(copy, []), "document", "shd")] == ["FFFFFF"]


@pytest.mark.parametrize("times", [1, 2])
def test_comments_join_the_users_own_and_stay_out_of_headers(times):
    copy, last = EVERYTHING, len(ORIGINAL) - 1
    for _ in range(times):
        copy = mark(copy, [person(0, 4), person(last - 4, last)], comments=True)
    comments = elements(copy, "comments", "comment")
    assert [comment.get(W + "author") for comment in comments] == ["Clerk", "Legal Tagger"]
    assert len({comment.get(W + "id") for comment in comments}) == 2
    assert len(elements(copy, "document", "commentReference")) == 1
