import pytest

from legal_tagger_gui.formats.reading import read
from tests.formats.samples import docx, lines, paragraph, run

LINKED = {
    "styles": '<w:style w:type="character" w:styleId="Case"><w:name w:val="Case"/>'
    "<w:rPr><w:i/></w:rPr></w:style>",
    "numbering": '<w:abstractNum w:abstractNumId="0">'
    '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="%1."/></w:lvl>'
    '<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/>'
    '<w:lvlText w:val="(%2)"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0">'
    '<w:startOverride w:val="7"/></w:lvlOverride></w:num>',
    "footnotes": f'<w:footnote w:id="2">{paragraph(run("Foot"))}</w:footnote>',
    "endnotes": f'<w:endnote w:id="2">{paragraph(run("End"))}</w:endnote>',
    "header": paragraph(run("No. 12/2024")) + paragraph(run("Page 3 of 9")),
    "comments": f'<w:comment w:id="1" w:author="Clerk">{paragraph(run("Check"))}</w:comment>',
}


def item(text, list_id=1, level=0):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(run(text), properties=numbering)


def field(event):
    return f'<w:r><w:fldChar w:fldCharType="{event}"/></w:r>'


BOX = f"<w:txbxContent>{paragraph(run('Box'))}</w:txbxContent>"
CASES = {
    "tracked changes": (
        paragraph(
            f"<w:ins>{run('Jane')}</w:ins><w:del><w:r><w:delText>x</w:delText></w:r></w:del>"
        ),
        ["Jane"],
    ),
    "deleted paragraph end": (
        paragraph(run("Jane "), properties="<w:rPr><w:del/></w:rPr>") + paragraph(run("Roe")),
        ["Jane Roe"],
    ),
    "wrappers": (
        paragraph(
            f"<w:smartTag>{run('a')}</w:smartTag><w:hyperlink>{run('b')}</w:hyperlink>",
            f"<w:sdt><w:sdtContent>{run('c')}</w:sdtContent></w:sdt>",
        ),
        ["abc"],
    ),
    "field": (
        paragraph(field("begin"), run("REF x"), field("separate"), run("Roe"), field("end")),
        ["Roe"],
    ),
    "hidden": (paragraph(run("a"), run("x", "<w:vanish/>")), ["a"]),
    "own looks": (
        paragraph(run("Jane ", '<w:rStyle w:val="Case"/>'), run("Roe", '<w:shd w:fill="FFFFFF"/>')),
        ["Jane Roe"],
    ),
    "characters": (
        paragraph(
            "<w:r><w:t>a</w:t><w:tab/><w:noBreakHyphen/><w:softHyphen/><w:br/></w:r>", run("b")
        ),
        ["a\t-", "b"],
    ),
    "text box": (
        paragraph(
            f"<w:r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice>",
            f"<mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent><w:t>a</w:t></w:r>",
        ),
        ["a", "Box"],
    ),
    "table": (f"<w:tbl><w:tr><w:tc>{paragraph(run('a'))}</w:tc></w:tr></w:tbl>", ["a"]),
    "numbers": (
        item("a") + item("b", level=1) + item("c") + item("d", level=1) + item("e", list_id=2),
        ["1. a", "(a) b", "2. c", "(a) d", "7. e"],
    ),
    "notes": (
        paragraph(
            '<w:r><w:t>Jane</w:t><w:endnoteReference w:id="2"/><w:footnoteReference w:id="2"/>'
            "<w:t> Roe</w:t></w:r>"
        )
        + paragraph(run("b")),
        ["Jane Roe", "1 Foot", "b", "i End"],
    ),
    "header": (
        paragraph(run("a"))
        + '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>',
        ["a", "No. 12/2024"],
    ),
}
EVERYTHING = docx("".join(body for body, _ in CASES.values()), **LINKED)


@pytest.mark.parametrize(("body", "expected"), CASES.values(), ids=CASES)
def test_a_docx_reads_as_it_prints(opened, body, expected):
    assert lines(opened("a.docx", docx(body, **LINKED))) == expected


def test_what_is_not_shown_is_counted(opened):
    unshown = opened("a.docx", EVERYTHING).unshown
    assert set(unshown) == {"1 comment", "1 tracked deletion", "1 hidden passage"}


def test_only_the_first_pages_are_read_on_request(tmp_path):
    path = tmp_path / "long.docx"
    path.write_bytes(docx(paragraph() * 7000 + paragraph(run("The appeal is allowed. " * 9)) * 99))
    first, whole = read(path, most_pages=2), read(path)
    assert first.text.strip()
    assert len(first.text) < len(whole.text) / 2
    assert first.blocks == whole.blocks[: len(first.blocks)]
