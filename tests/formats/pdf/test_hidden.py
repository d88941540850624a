import pytest
from pikepdf import Dictionary, Name, String

from tests.formats.pdf.printing import annotated, changed, pdf_of, read, typed

LINE = typed(72, 700, "The witness Ada Marlowe left early.")
BOX = "143 696 68 13 re f "
RECT = [143, 696, 211, 709]
QUAD = [143, 709, 211, 709, 143, 696, 211, 696]
SQUARE = Dictionary(Subtype=Name.Square, Rect=RECT, IC=[0, 0, 0], C=[0, 0, 0])
FIELD = Dictionary(Subtype=Name.Widget, FT=Name.Tx, T=String("name"), Rect=[72, 72, 200, 90])


def highlight(colour):
    return Dictionary(Subtype=Name.Highlight, Rect=RECT, QuadPoints=QUAD, C=colour)


FAILED_REDACTIONS = {
    "box over": pdf_of(LINE + BOX),
    "box under": pdf_of(BOX + LINE),
    "grey box": pdf_of(LINE + "0.6 g " + BOX),
    "thick stroke": pdf_of(LINE + "13 w 143 702.5 m 211 702.5 l S"),
    "black picture": pdf_of(
        LINE + "q 68 0 0 13 143 696 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 00> EI Q"
    ),
    "rotated page": pdf_of(LINE + BOX, Rotate=90),
    "square annotation": annotated(pdf_of(LINE), SQUARE),
    "square annotation on a form": annotated(pdf_of(LINE), SQUARE, FIELD),
    "black highlight": annotated(pdf_of(LINE), highlight([0, 0, 0])),
    "black highlight on a form": annotated(pdf_of(LINE), highlight([0, 0, 0]), FIELD),
    "marked, not applied": annotated(pdf_of(LINE), Dictionary(Subtype=Name.Redact, Rect=RECT)),
}


@pytest.mark.parametrize("name", FAILED_REDACTIONS)
def test_covered_text_is_left_out_and_reported(name):
    document = read(FAILED_REDACTIONS[name])
    assert document.text == "The witness █ left early."
    assert [(f.kind, f.start, f.end) for f in document.findings] == [("failed-redaction", 12, 13)]


def test_a_label_on_the_box_does_not_give_the_text_away():
    document = read(pdf_of(LINE + BOX + "1 g " + typed(150, 700, "REDACTED", 8)))
    assert "Ada" not in document.text
    assert {finding.kind for finding in document.findings} == {"failed-redaction"}


@pytest.mark.parametrize(
    "data",
    [
        pdf_of("0.85 g " + BOX + "0 g " + LINE),
        pdf_of("70 690 300 25 re f 1 g " + LINE),
        pdf_of(LINE + "143 702 68 0.6 re f"),
        annotated(pdf_of(LINE), highlight([1, 1, 0])),
    ],
    ids=["shading", "white on black", "struck through", "yellow highlight"],
)
def test_legible_text_is_no_redaction(data):
    document = read(data)
    assert document.text == "The witness Ada Marlowe left early."
    assert not document.findings


@pytest.mark.parametrize(
    "secret",
    [
        "1 g " + typed(72, 600, "Settle at once"),
        "3 Tr " + typed(72, 600, "Settle at once"),
        typed(72, 600, "Settle at once") + "1 g 70 595 100 15 re f",
        typed(700, 600, "Settle at once"),
    ],
    ids=["white", "invisible", "white box", "off the page"],
)
def test_hidden_text_is_left_out_and_named(secret):
    document = read(pdf_of(LINE + secret))
    assert "Settle" not in document.text
    assert document.unshown == ("hidden text on PDF page 1",)


def test_comments_and_attachments_are_counted():
    note = Dictionary(Subtype=Name.Text, Rect=[9, 9, 20, 20], Contents=String("Is this so?"))

    def attach(pdf):
        pdf.attachments["advice.txt"] = b"Settle at once"

    data = changed(annotated(pdf_of(LINE), note, note), attach)
    assert read(data).unshown == ("2 comments", "1 attachment")
