"""No file here comes from UYAP's own editor: they follow public descriptions of the format."""

import pytest

from tests.formats.samples import lines, udf


def paragraph(start, length, attributes="", run="content"):
    return f'<paragraph {attributes}><{run} startOffset="{start}" length="{length}"/></paragraph>'


ITEM = 'Numbered="true" ListId="1" NumberType="NUMBER_TYPE_CHAR_SMALL_PARANTHESE"'
PARTIES = "<data><taraf><ad>Ayşe Demir</ad></taraf><taraf><ad>Can Er</ad></taraf></data>"
CASES = {
    "paragraphs": (udf("Ayşe\nDemir\n", paragraph(0, 5) + paragraph(5, 6)), ["Ayşe", "Demir"]),
    "offsets in UTF-16": (udf("𠮷\nb", paragraph(0, 3) + paragraph(3, 1)), ["𠮷", "b"]),
    "header": (udf("a\nb", f"<header>{paragraph(0, 2)}</header>{paragraph(2, 1)}"), ["b", "a"]),
    "table": (udf("a", f"<table><row><cell>{paragraph(0, 1)}</cell></row></table>"), ["a"]),
    "list": (udf("x\ny", paragraph(0, 2, ITEM) + paragraph(2, 1, ITEM)), ["a) x", "b) y"]),
    "form": (
        udf("ad", paragraph(0, 2, run='field fieldName="ad"'), PARTIES),
        ["Ayşe Demir, Can Er"],
    ),
    "no elements": (udf("a\nb", ""), ["a", "b"]),
}


@pytest.mark.parametrize(("content", "expected"), CASES.values(), ids=CASES)
def test_udf(opened, content, expected):
    assert lines(opened("a.udf", content)) == expected
