import pytest

from tests.formats.samples import lines


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<p>Jane\n   <b>Roe</b> <i> v</i>.<p>Doe &amp; Co", ["Jane Roe v.", "Doe & Co"]),
        ("a<br>b<br><br><div>c<div>d</div>e</div>", ["a", "b", "c", "d", "e"]),
        ("<title>t</title><style>p{}</style><script>x()</script>a<!-- c -->b", ["ab"]),
        ("a<span hidden>x</span><i style='DISPLAY: none'>y</i><del>z</del>b", ["ab"]),
        ("<pre>a  b\nc</pre>", ["a  b", "c"]),
        ("<ol start=4 type=i><li>a<ul><li>b</ul><li value=9><p>c</ol>", ["iv. a", "• b", "ix. c"]),
        ("<ol><li></li></ol><p>a", ["a"]),
        ("<p>北京市\n  人民法院 第1号", ["北京市人民法院 第1号"]),
        ("<html><body>a</body></html><html><body><p>b", ["a", "b"]),
        ("<?xml version='1.0' encoding='UTF-8'?><html><p>Ayşe</p></html>", ["Ayşe"]),
        ("<font>" * 1500 + "a", ["a"]),
        ("<img src='a.png'><iframe src='b.html'>x</iframe><link href='c.css'>Ma&shy;ry", ["Mary"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_page_reads_as_it_shows(opened, page, expected):
    assert lines(opened("a.html", page)) == expected


@pytest.mark.parametrize("declared", ["windows-1254", "iso-8859-9", "utf-8", "iso-8859-1", ""])
@pytest.mark.parametrize("actual", ["cp1254", "utf-8", "utf-16"])
def test_a_page_saved_again_may_declare_the_wrong_encoding(opened, declared, actual):
    text = "Davacı Ayşe Yılmaz, İstanbul Asliye Hukuk Mahkemesine başvurduğunu söyledi."
    page = f'<html><meta charset="{declared}"><p>{text}'
    assert opened("a.html", page.encode(actual)).text == text


def test_headings_alignment_and_emphasis(opened):
    document = opened("a.html", "<h1 align=center>Order</h1><p style='text-align:right'>A <b>Roe")
    shapes = [(block.kind, block.alignment) for block in document.blocks]
    assert shapes == [("heading", "centre"), ("paragraph", "right")]
    assert [(e.start, e.end, e.bold) for e in document.emphases] == [(8, 11, True)]


def test_only_a_table_of_data_has_cells(opened):
    data = "<table><tr><td colspan=2>a<td>b<tr><td><td>c</table>"
    document = opened("a.html", f"<table><tr><td>menu<td>{data}</table>")
    cells = [block.cell and block.cell[1:] for block in document.blocks]
    assert cells == [None, (0, 0), (0, 2), (1, 0), (1, 1)]
