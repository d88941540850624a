import pytest

from tests.formats.samples import lines, odt

STYLES = """
<style:style style:name="Hidden"><style:text-properties text:display="none"/></style:style>
<style:style style:name="Bold"><style:text-properties fo:font-weight="bold"/></style:style>
<style:style style:name="Title" style:parent-style-name="Bold">
  <style:paragraph-properties fo:text-align="center"/></style:style>
<text:list-style style:name="L">
  <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
  <text:list-level-style-number text:level="2" style:num-format="a" text:display-levels="2"/>
</text:list-style>"""


def p(content):
    return f"<text:p>{content}</text:p>"


def numbered(*items, attributes=""):
    listed = "".join(f"<text:list-item>{item}</text:list-item>" for item in items)
    return f'<text:list text:style-name="L" {attributes}>{listed}</text:list>'


def note(kind, number, text):
    return (
        f'<text:note text:note-class="{kind}"><text:note-citation>{number}</text:note-citation>'
        f"<text:note-body>{p(text)}</text:note-body></text:note>"
    )


CONTINUED = 'text:continue-numbering="true"'
CASES = {
    "spaces": (p('a <text:s text:c="2"/>b<text:tab/>c<text:line-break/>d'), ["a   b\tc", "d"]),
    "comment": (p(f"a<office:annotation>{p('x')}</office:annotation>b"), ["ab"]),
    "deletion": (f"<text:tracked-changes>{p('x')}</text:tracked-changes>{p('a')}", ["a"]),
    "hidden": (p('a<text:span text:style-name="Hidden">x</text:span>b'), ["ab"]),
    "notes": (
        p("a" + note("endnote", "i", "End") + note("footnote", "7", "Foot")) + p("b"),
        ["a", "7 Foot", "b", "i End"],
    ),
    "text box": (
        p(f"a<draw:frame><draw:text-box>{p('b')}</draw:text-box></draw:frame>"),
        ["a", "b"],
    ),
    "table": (
        "<table:table><table:table-header-rows><table:table-row><table:table-cell>"
        f"{p('a')}</table:table-cell></table:table-row></table:table-header-rows></table:table>",
        ["a"],
    ),
    "lists": (
        numbered(p("a"), numbered(p("b")))
        + numbered(p("c"), attributes=CONTINUED)
        + numbered(p("d")),
        ["1. a", "1.a b", "2. c", "1. d"],
    ),
}


@pytest.mark.parametrize(("body", "expected"), CASES.values(), ids=CASES)
def test_an_odt_reads_as_it_prints(opened, body, expected):
    assert lines(opened("a.odt", odt(body, STYLES))) == expected


def test_styles_are_inherited_and_headers_come_last(opened):
    header = f"<style:header>{p('No. 12/2024')}</style:header>"
    document = opened(
        "a.odt", odt('<text:h text:style-name="Title">Order</text:h>', STYLES, header)
    )
    assert document.text == "Order\nNo. 12/2024"
    shapes = [(block.kind, block.alignment) for block in document.blocks]
    assert shapes == [("heading", "centre"), ("margin", "left")]
    assert [emphasis.bold for emphasis in document.emphases] == [True]
