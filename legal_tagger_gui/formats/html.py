"""Read a web page as a browser would show it. Nothing is loaded and no script is run."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from lxml import etree

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Alignment, BlockKind, Document
from legal_tagger_gui.formats.markup import ADDED_BY_US, Element, check_size, count_nodes, integer
from legal_tagger_gui.formats.numerals import STYLE_OF_SAMPLE, numeral
from legal_tagger_gui.formats.paragraphs import (
    ALIGNMENTS,
    PLAIN,
    Cell,
    Look,
    Paragraph,
    Piece,
    assemble,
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
    return assemble(source, "html", _Walk().paragraphs(_parse(source.data)))


def _parse(data: bytes) -> Element:
    check_size(count_nodes(data), len(data))
    # Browsers show what follows the end of a page, and pages get pasted into each other.
    markup = re.sub(r"(?i)</(body|html)\s*>", "", decode(data))
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root: Element | None = etree.fromstring(markup.encode(), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UserError("the page is nested too deeply; open it in a browser and print it to PDF")
    return etree.Element("html") if root is None else root


@dataclass(frozen=True, slots=True)
class _Setting:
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
            if element.tag in _BLOCKS or element.tag == "br":
                keep_empty = event == "end" and element.tag in ("td", "th") and cell is not None
                yield from self._finish(setting, cell, keep_empty and not len(element))
            if event == "end":
                open_elements.pop()
                self._number = "" if element.tag == "li" else self._number
                self._add(element.tail, open_elements[-1][0])
                continue
            style = _style(element)
            open_elements.append(
                (_inner(setting, element, style), cell or self._cells.get(element))
            )
            if _is_hidden(element, style):
                events.skip_subtree()
                continue
            if element.tag in ("ol", "ul"):
                self._numbers.update(_item_numbers(element))
            elif element.tag == "table" and cell is None:
                self._cells.update(_cells(element, next(self._tables)))
            self._number = self._numbers.pop(element, self._number)
            self._add(element.text, open_elements[-1][0])
        yield from self._finish(*open_elements[-1], keep_empty=False)

    def _add(self, text: str | None, setting: _Setting) -> None:
        if text and not setting.keeps_spaces:
            text = _SPACES.sub(" ", _WRAP_IN_CHINESE.sub("", text))
            if not self._pieces or self._pieces[-1].text.endswith(" "):
                text = text.lstrip(" ")
        if text:
            self._pieces.append(Piece(text.replace("\xad", ""), setting.look))

    def _finish(
        self, setting: _Setting, cell: Cell | None, keep_empty: bool
    ) -> Iterator[Paragraph]:
        pieces, self._pieces = self._pieces, []
        if any(piece.text.strip() for piece in pieces):
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip(" \n"))
            yield Paragraph(pieces, setting.kind, self._number, setting.alignment, cell)
            self._number = ""
        elif keep_empty and not pieces:
            yield Paragraph(cell=cell)


def _style(element: Element) -> dict[str, str]:
    """The declarations of the style attribute. Style sheets are not applied."""
    declarations = (part.partition(":") for part in element.get("style", "").lower().split(";"))
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in declarations}


def _is_hidden(element: Element, style: Mapping[str, str]) -> bool:
    styled_away = style.get("display") == "none" or style.get("visibility") == "hidden"
    flagged = any(element.get(name) is not None for name in ("hidden", ADDED_BY_US))
    return styled_away or flagged or element.tag in _UNSHOWN


def _inner(outer: _Setting, element: Element, style: Mapping[str, str]) -> _Setting:
    tag = element.tag
    looks = (_LOOK_OF_TAG.get(tag), *map(_LOOK_OF_STYLE.get, style.items()))
    setting = replace(
        outer,
        look=outer.look._replace(**dict.fromkeys(filter(None, looks), True)),
        keeps_spaces=outer.keeps_spaces or tag == "pre" or "pre" in style.get("white-space", ""),
    )
    if tag in _HEADINGS:
        setting = replace(setting, kind="heading")
    aligned = style.get("text-align") or element.get("align", "center" * (tag == "center")).lower()
    # A table's own alignment places the table, and none reaches into it from outside.
    if tag == "table" or (aligned and tag in _BLOCKS):
        setting = replace(setting, alignment=ALIGNMENTS.get(aligned * (tag != "table"), "left"))
    return setting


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
