"""Read an ODT as it would be printed with its tracked changes accepted, in the order of a DOCX."""

import re
from collections.abc import Iterator
from itertools import count

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats import zip
from legal_tagger_gui.formats.kinds import HAS_PASSWORD
from legal_tagger_gui.formats.markup import MAX_XML_BYTES, Element, XmlReader, integer
from legal_tagger_gui.formats.odt.numbering import List, Numbering
from legal_tagger_gui.formats.odt.styles import DRAW, OFFICE, STYLE, TABLE, TEXT, Names, Styles
from legal_tagger_gui.formats.paragraphs import (
    Cell,
    Paragraph,
    Piece,
    assemble,
    margin_lines,
    note_lines,
)
from legal_tagger_gui.formats.source import Source

_PARAGRAPHS = (TEXT + "p", TEXT + "h")
_STYLE_NAME = TEXT + "style-name"
_CHARACTERS = {TEXT + "s": " ", TEXT + "tab": "\t", TEXT + "line-break": "\n"}
_UNSHOWN = frozenset({
    OFFICE + "annotation", OFFICE + "script", TEXT + "tracked-changes", TEXT + "hidden-text",
    TEXT + "ruby-text", TEXT + "number", TEXT + "script", TEXT + "page-number", TEXT + "page-count",
})  # fmt: skip
_SPACES = re.compile(r"[ \t\r\n]+")
_MAX_SPACES = 80


def read(source: Source) -> Document:
    xml = XmlReader()
    with zip.open_archive(source.data) as archive:
        parts = {
            name: zip.unpack(archive, name, MAX_XML_BYTES)
            for name in ("content.xml", "styles.xml", "META-INF/manifest.xml")
            if name in archive.NameToInfo
        }
    if b":encryption-data" in parts.pop("META-INF/manifest.xml", b""):
        raise UserError(HAS_PASSWORD)
    roots = [xml.parse(data) for data in parts.values()]
    body = roots[0].find(f"{OFFICE}body/{OFFICE}text") if roots else None
    if body is None:
        raise UserError("the file is not a text document; print or export it to PDF")
    return assemble(source, "odt", _paragraphs(body, roots))


def _paragraphs(body: Element, roots: list[Element]) -> Iterator[Paragraph]:
    """Each part has automatic styles of its own, whose names may clash."""
    shared = [holder for root in roots for holder in root.iterchildren(OFFICE + "styles")]
    for root in roots:
        walk = _Walk([*shared, *root.iterchildren(OFFICE + "automatic-styles")])
        if root is roots[0]:
            yield from walk.body(body)
        margins = root.iterfind(f"{OFFICE}master-styles/{STYLE}master-page/*")
        lines = (line for margin in margins for line in margin_lines(walk.story(margin, None)))
        yield from {line.text: line for line in lines}.values()


class _Walk:
    def __init__(self, style_holders: list[Element]) -> None:
        self._styles = Styles(style_holders)
        self._numbering = Numbering(style_holders)
        self._tables = count()
        self._due: dict[str, list[Element]] = {"footnote": [], "endnote": []}

    def body(self, body: Element) -> Iterator[Paragraph]:
        for paragraph in self.story(body, None):
            yield paragraph
            if not paragraph.cell:
                yield from self._notes("footnote")
        yield from self._notes("footnote")
        yield from self._notes("endnote")

    def story(
        self, parent: Element, cell: Cell | None, within: tuple[List, int] | None = None
    ) -> Iterator[Paragraph]:
        """`within` is the list that the parent is an item of, and its depth."""
        for element in parent.iterchildren("*"):
            if element.tag in _PARAGRAPHS:
                yield from self._paragraph(element, cell, in_list=within is not None)
            elif element.tag == TEXT + "list":
                yield from self._list(element, cell, within)
            elif element.tag == TABLE + "table":
                yield from self._table(element, cell)
            elif _is_shown(element):
                yield from self.story(element, cell)

    def _paragraph(self, element: Element, cell: Cell | None, in_list: bool) -> Iterator[Paragraph]:
        style = element.get(_STYLE_NAME, "")
        drawings: list[Element] = []
        pieces = list(self._pieces(element, (style,), drawings))
        paragraph = Paragraph(pieces, alignment=self._styles.alignment(style), cell=cell)
        if element.tag == TEXT + "h":
            paragraph.kind = "heading"
            opts_out = self._styles.list_style(style) == "" or element.get(TEXT + "is-list-header")
            if not (in_list or opts_out):
                depth = integer(element.get(TEXT + "outline-level"), 1)
                paragraph.number = self._numbering.outline.next(depth)
        yield paragraph
        for drawing in drawings:
            yield from filter(lambda line: line.pieces, self.story(drawing, cell))

    def _pieces(self, parent: Element, names: Names, drawings: list[Element]) -> Iterator[Piece]:
        look = self._styles.look(names)
        if look and parent.text:
            yield Piece(_SPACES.sub(" ", parent.text), look)
        for element in parent:
            tag = str(element.tag)
            if look and tag in _CHARACTERS:
                times = min(integer(element.get(TEXT + "c"), 1), _MAX_SPACES)
                yield Piece(_CHARACTERS[tag] * times, look)
            elif tag == TEXT + "note":
                kind = "endnote" if element.get(TEXT + "note-class") == "endnote" else "footnote"
                self._due[kind] += [element] if look else []
            elif tag.startswith(DRAW):
                drawings.append(element)
            elif tag.startswith(TEXT) and _is_shown(element):
                yield from self._pieces(element, (*names, element.get(_STYLE_NAME, "")), drawings)
            if look and element.tail:
                yield Piece(_SPACES.sub(" ", element.tail), look)

    def _list(
        self, element: Element, cell: Cell | None, within: tuple[List, int] | None
    ) -> Iterator[Paragraph]:
        numbered, outer = within or (self._numbering.open(element, element.get(_STYLE_NAME)), 0)
        for item in element.iterchildren(TEXT + "list-item", TEXT + "list-header"):
            number = ""
            if item.tag == TEXT + "list-item" and len(item) and item[0].tag != TEXT + "list":
                number = numbered.next(outer + 1, item.get(TEXT + "start-value"))
            for paragraph in self.story(item, cell, (numbered, outer + 1)):
                paragraph.number, number = number or paragraph.number, ""
                yield paragraph

    def _table(self, table: Element, outer: Cell | None) -> Iterator[Paragraph]:
        index = next(self._tables)
        rows = (
            r for r in table.iter(TABLE + "table-row") if next(r.iterancestors(table.tag)) is table
        )
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if cell.tag == TABLE + "table-cell":
                    yield from self.story(cell, outer or (index, row, column))

    def _notes(self, kind: str) -> Iterator[Paragraph]:
        due, self._due[kind] = self._due[kind], []
        for note in due:
            yield from note_lines(self.story(note, None), note.findtext(TEXT + "note-citation", ""))


def _is_shown(element: Element) -> bool:
    hidden = element.get(TEXT + "display") == "none" or element.get(STYLE + "display") == "false"
    return not hidden and element.tag not in _UNSHOWN
