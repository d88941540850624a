"""Read a web page as a browser would show it. Nothing is loaded and no script is run."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from lxml import etree

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Alignment, BlockKind, Document
from legal_tagger_gui.formats.markup import (
    ADDED_BY_US,
    MAX_HTML_OR_RTF_NODES,
    Element,
    check_size,
    count_nodes,
    integer,
)
from legal_tagger_gui.formats.notice import findings_in
from legal_tagger_gui.formats.numerals import STYLE_OF_SAMPLE, numeral
from legal_tagger_gui.formats.paragraphs import (
    ALIGNMENTS,
    PLAIN,
    Cell,
    Look,
    Paragraph,
    Piece,
    assemble,
    check_length,
)
from legal_tagger_gui.formats.source import Source
from legal_tagger_gui.formats.txt import decode

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl",
    "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li",
    "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
}  # fmt: skip
# "xml" holds Word's settings, and "rt" a phonetic guide.
_UNSHOWN = frozenset({
    "del", "iframe", "noembed", "noframes", "rp", "rt", "script", "select", "style", "svg",
    "template", "title", "xml",
})  # fmt: skip
_LOOK_OF_TAG = {
    **dict.fromkeys(("b", "strong", "th"), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    "u": "underline",
    "sup": "superscript",
}
_LOOK_OF_STYLE = {
    ("font-weight", "bold"): "bold",
    ("font-weight", "700"): "bold",
    ("font-style", "italic"): "italic",
    ("text-decoration", "underline"): "underline",
    ("vertical-align", "super"): "superscript",
}
_SPACES = re.compile(r"[ \t\n\f]+")
# Editors wrap the source of a Chinese page anywhere, even inside a name.
_WRAP_IN_CHINESE = re.compile(
    r"(?<=[\u3001-\u9fff\uff01-\uff60])\n[ \t]*(?=[\u3001-\u9fff\uff01-\uff60])"
)
_MAX_PARAGRAPHS_IN_CELL = 15
_MAX_COLUMNS = 1000  # what HTML allows one cell to span


def read(source: Source) -> Document:
    root = _parse(source.data)
    findings = findings_in(line.text or "" for line in root.iterfind(f"*/*[@{ADDED_BY_US}]/p"))
    return assemble(source, "html", _Walk().paragraphs(root), findings=findings)


def _parse(data: bytes) -> Element:
    check_size(count_nodes(data), len(data), MAX_HTML_OR_RTF_NODES)
    # Browsers show what follows the end of a page, and pages get pasted into each other.
    markup = re.sub(r"(?i)</(body|html)\s*>", "", decode(data))
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    try:
        root: Element | None = etree.fromstring(markup.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise UserError(f"the page cannot be read ({error.msg})") from error
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UserError("the page is nested too deeply; open it in a browser and print it to PDF")
    return etree.Element("html") if root is None else root


class _Setting(NamedTuple):
    """What an element hands down to those inside it."""

    look: Look = PLAIN
    kind: BlockKind = "paragraph"
    alignment: Alignment = "left"
    keeps_spaces: bool = False


class _Walk:
    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._number = ""  # of the list item whose first paragraph is being read
        self._numbers: dict[Element, str] = {}
        self._cells: dict[Element, Cell] = {}
        self._tables = count()

    def paragraphs(self, root: Element) -> Iterator[Paragraph]:
        """Without recursion, since tags that are never closed make a deep tree."""
        open_elements: list[tuple[_Setting, Cell | None]] = [(_Setting(), None)]
        events = etree.iterwalk(root, ("start", "end"))
        for event, element in events:
            setting, cell = open_elements[-1]
            tag = element.tag
            if tag in _BLOCKS or tag == "br":
                yield from self._finish(setting, cell)
            if event == "end":
                open_elements.pop()
                self._number = "" if tag == "li" else self._number
                self._add(element.tail, open_elements[-1][0])
                continue
            inner = _inner(setting, tag, element.get("style", ""), element.get("align", ""))
            open_elements.append((inner or setting, cell or self._cells.get(element)))
            if not inner or "hidden" in element.attrib or ADDED_BY_US in element.attrib:
                events.skip_subtree()
                continue
            if tag in ("ol", "ul"):
                self._numbers.update(_item_numbers(element))
            elif tag == "table":
                self._cells.update(_cells(element, next(self._tables)))
            elif element in self._cells and not (element.text or len(element)):
                yield Paragraph(cell=self._cells[element])
            self._number = self._numbers.pop(element, self._number)
            self._add(element.text, inner)
        yield from self._finish(*open_elements[-1])

    def _add(self, text: str | None, setting: _Setting) -> None:
        check_length(len(text or ""))
        if text and not setting.keeps_spaces:
            text = _SPACES.sub(" ", _WRAP_IN_CHINESE.sub("", text))
            if not self._pieces or self._pieces[-1].text.endswith(" "):
                text = text.lstrip(" ")
        if text:
            self._pieces.append(Piece(text.replace("\xad", ""), setting.look))

    def _finish(self, setting: _Setting, cell: Cell | None) -> Iterator[Paragraph]:
        pieces, self._pieces = self._pieces, []
        if any(piece.text.strip() for piece in pieces):
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip(" \n"))
            yield Paragraph(pieces, setting.kind, self._number, setting.alignment, cell)
            self._number = ""


@lru_cache(maxsize=1024)
def _inner(outer: _Setting, tag: str, declared: str, align: str) -> _Setting | None:
    """The setting inside an element; None if it is hidden. Style sheets are not applied."""
    declarations = (part.partition(":") for part in declared.lower().split(";"))
    style = {name.strip(): value.partition("!")[0].strip() for name, _, value in declarations}
    if tag in _UNSHOWN or style.get("display") == "none" or style.get("visibility") == "hidden":
        return None
    looks = (_LOOK_OF_TAG.get(tag), *map(_LOOK_OF_STYLE.get, style.items()))
    aligned = style.get("text-align") or align.lower() or ("center" if tag == "center" else "")
    if tag == "table":  # its own alignment places the table, and none reaches in from outside
        aligned = "left"
    return _Setting(
        outer.look._replace(**dict.fromkeys(filter(None, looks), True)),
        "heading" if tag in _HEADINGS else outer.kind,
        ALIGNMENTS.get(aligned, "left") if aligned and tag in _BLOCKS else outer.alignment,
        outer.keeps_spaces or tag == "pre" or "pre" in style.get("white-space", ""),
    )


def _item_numbers(items: Element) -> Iterator[tuple[Element, str]]:
    style = STYLE_OF_SAMPLE.get(items.get("type", ""), "decimal")
    number = integer(items.get("start"), 1)
    for item in items.iterchildren("li"):
        number = integer(item.get("value"), number)
        yield item, "•" if items.tag == "ul" else f"{numeral(number, style)}."
        number += 1


def _cells(table: Element, index: int) -> Iterator[tuple[Element, Cell]]:
    """Nothing for a table that only lays out the page: with tables in it, or one big column."""
    if table.find(".//table") is not None:
        return
    rows = [list(row.iterchildren("td", "th")) for row in table.iter("tr")]
    longest = max((len(cell.findall(".//p")) for cells in rows for cell in cells), default=0)
    if longest > _MAX_PARAGRAPHS_IN_CELL or all(len(cells) < 2 for cells in rows):
        return
    for row, cells in enumerate(rows):
        column = 0
        for cell in cells:
            yield cell, (index, row, column)
            column += min(max(integer(cell.get("colspan"), 1), 1), _MAX_COLUMNS)
