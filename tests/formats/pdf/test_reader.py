import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pikepdf import Dictionary, Name, String

from legal_tagger_gui.document.pinpoints import pinpoints
from tests.formats.pdf.printing import (
    SENTENCE,
    annotated,
    blocks,
    changed,
    column,
    pdf_of,
    read,
    typed,
    wrapped,
)

LINES = wrapped()
CHINESE = "原告林小舟与被告青禾运输有限公司合同纠纷一案本院立案后依法适用简易程序公开开庭审理。"


def furniture(number):
    return typed(250, 750, "QUILL v. HARBOUR BOARD") + typed(300, 40, f"- {number} -")


@pytest.mark.parametrize("step", [12, 24])
@pytest.mark.parametrize("cut", [1, 2, 3])
def test_a_sentence_runs_on_past_heads_and_page_numbers(cut, step):
    lines = wrapped(SENTENCE.upper())  # so that no small letter gives the run-on away
    document = read(
        pdf_of(
            furniture(7) + column(lines[:cut], y=200, step=step),
            furniture(8) + column([*lines[cut:], "", *LINES], y=500, step=step),
        )
    )
    assert blocks(document) == [SENTENCE.upper(), SENTENCE]
    assert blocks(document, "margin") == ["QUILL v. HARBOUR BOARD"]
    assert [page.printed_number for page in document.layout.pages] == ["7", "8"]


def test_a_footnote_follows_the_paragraph_that_it_interrupts():
    note = "72 130 120 0.5 re f " + typed(72, 118, "1", 5) + typed(77, 115, "So she said.", 8)
    reference = typed(72 + 6 * len(LINES[0]), 204, "1", 6)
    first = typed(72, 200, LINES[0]) + reference + typed(72, 188, LINES[1]) + note
    document = read(pdf_of(first, column(LINES[2:])))
    assert document.text == f"{SENTENCE}\nSo she said."
    assert (document.blocks[-1].kind, document.blocks[-1].number) == ("note", "1")


def test_small_print_at_the_foot_of_one_page_does_not_cut_a_sentence():
    first = column(LINES[:2], y=80) + typed(72, 54, "Signed digitally under the Act.", 8)
    assert blocks(read(pdf_of(first, column(LINES[2:])))) == [SENTENCE]


def test_line_numbers_leave_the_text_and_become_pinpoints():
    numbers = column([f"{number:2}".strip() for number in range(1, 26)], x=36, step=24)
    document = read(pdf_of(numbers + column(LINES, step=24) + typed(300, 40, "1")))
    assert document.text == SENTENCE
    assert pinpoints(document, [document.text.index("Ada")]) == ["p. 1, line 2"]


def test_columns_are_read_downwards_whatever_the_order_of_drawing():
    lines = wrapped(width=28)
    assert read(pdf_of(column(lines[5:], x=300) + column(lines[:5]))).text == SENTENCE


@pytest.mark.parametrize("divider", [")", ":"])
def test_the_halves_of_a_caption_are_read_apart(divider):
    parties = ["THE QUILL CONSTRUCTION", "COMPANY, INC.,", "", "v.", "ADA MARLOWE."]
    page = column(parties) + column([divider] * 5, x=240) + typed(270, 700, "No. 21-0456")
    assert blocks(read(pdf_of(page))) == [
        "THE QUILL CONSTRUCTION COMPANY, INC.,",
        "v.",
        "ADA MARLOWE.",
        "No. 21-0456",
    ]


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("inves-", "tigation", "investigation"),
        ("self-", "defence", "self-defence"),
        ("Marlowe-", "Quill", "Marlowe-Quill"),
        ("2019-", "2020", "2019-2020"),
        ("v.", "Quill", "v. Quill"),
    ],
)
def test_lines_are_joined(end, start, joined):
    assert joined in read(pdf_of(column([f"{LINES[0]} {end}", f"{start} was noted."]))).text


def test_chinese_lines_are_joined_without_spaces():
    first = typed(92, 700, CHINESE[:18]) + column([CHINESE[18:38], CHINESE[38:]], y=680, step=20)
    dated = typed(92, 640, "立案于") + typed(125, 640, "2021") + typed(152, 640, "年。")
    assert blocks(read(pdf_of(first + dated))) == [CHINESE, "立案于2021年。"]


def test_digits_that_are_drawn_after_their_line_take_their_place_in_it():
    chinese = typed(72, 700, "合同第条约定").replace(
        f"<{'合同第条约定'.encode('utf-16-be').hex()}> Tj",
        f"[<{'合同第'.encode('utf-16-be').hex()}> -600 <{'条约定'.encode('utf-16-be').hex()}>] TJ",
    )
    assert blocks(read(pdf_of(chinese + typed(102, 700, "3")))) == ["合同第3条约定"]


def test_text_typed_onto_a_page_is_read():
    typing = Dictionary(
        Subtype=Name.FreeText, Rect=[72, 600, 300, 620], Contents=String("Ada Marlowe")
    )

    def draw(pdf):
        content, page = typed(75, 605, "Ada Marlowe").encode(), pdf.pages[0].obj
        shown = pdf.make_stream(content, BBox=typing.Rect, Resources=page.Resources)
        page.Annots[0].AP = Dictionary(N=shown)

    data = changed(annotated(pdf_of(typed(72, 700, "Name of witness:")), typing), draw)
    assert blocks(read(data)) == ["Name of witness:", "Ada Marlowe"]


PIECES = st.tuples(
    st.integers(-20, 620),
    st.integers(0, 66).map(lambda row: 12 * row),
    st.sampled_from(["1", "2", ")", ":", "-", "(a)", "[*1]", "Ada Quill", "审", "————", *LINES]),
    st.sampled_from([0, 5, 10, 10, 30]),
)


@given(st.lists(st.lists(PIECES, max_size=25), min_size=1, max_size=3))
def test_any_scatter_of_type_gives_a_consistent_document(pages):
    document = read(pdf_of(*("".join(typed(*piece) for piece in page) for page in pages)))
    text, layout = document.text, document.layout
    assert "\n".join(text[block.start : block.end] for block in document.blocks) == text
    assert len(layout.boxes) == len(layout.page_of) == len(layout.line_of) == len(text)
    assert all(text[offset].isspace() for offset in np.flatnonzero(np.isnan(layout.boxes[:, 0])))
