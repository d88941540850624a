"""Read UDF, the format of UYAP, the Turkish courts' editor.

The file holds all its characters in one string, and elements that point into it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Alignment, Document
from legal_tagger_gui.formats import zip
from legal_tagger_gui.formats.markup import MAX_XML_BYTES, Element, XmlReader, integer
from legal_tagger_gui.formats.numerals import numeral
from legal_tagger_gui.formats.paragraphs import (
    Cell,
    Look,
    Paragraph,
    Piece,
    assemble,
    check_length,
    margin_lines,
)
from legal_tagger_gui.formats.source import Source

_ALIGNMENTS: dict[str | None, Alignment] = {"1": "centre", "2": "right", "3": "justify"}
_NUMERALS = {
    "CHAR_SMALL": "lowerLetter",
    "CHAR_BIG": "upperLetter",
    "ROMAN_SMALL": "lowerRoman",
    "ROMAN_BIG": "upperRoman",
}
_NUMBER_ENDINGS = {"PARANTHESE": ")", "TRE": "-"}
_LIST_LEVELS = 9
_FILLER = "\u200b"  # stands in an empty paragraph


def read(source: Source) -> Document:
    template = XmlReader().parse(_content(source.data))
    text, elements = template.findtext("content"), template.find("elements")
    if template.tag != "template" or text is None:
        raise UserError("the file is damaged, or is not a UDF document")
    if elements is None or next(elements.iter("paragraph"), None) is None:
        return assemble(source, "udf", [Paragraph([Piece(text)])])
    # Elements may point at the same characters again and again.
    check_length(sum(max(integer(run.get("length")), 0) for run in elements.iter("*")))
    return assemble(source, "udf", _Walk(template, text).paragraphs(elements))


def _content(data: bytes) -> bytes:
    if not data.startswith(b"PK"):
        return data
    with zip.open_archive(data) as archive:
        return zip.unpack(archive, "content.xml", MAX_XML_BYTES)


class _Walk:
    def __init__(self, template: Element, text: str) -> None:
        self._units = text.encode("utf-16-le")  # the editor is in Java, and counts as Java does
        self._tables = count()
        self._items: Counter[tuple[str | None, int]] = Counter()
        # In a form, the string holds the name of a field, whose values lie apart.
        self._values: dict[str, list[str]] = defaultdict(list)
        for value in template.iterfind("data//*"):
            if value.text and not len(value):
                self._values[value.tag].append(value.text)

    def paragraphs(self, elements: Element) -> Iterator[Paragraph]:
        yield from self._story(elements, None)
        for margin in elements.iterchildren("header", "footer"):
            yield from margin_lines(self._story(margin, None))

    def _story(self, parent: Element, cell: Cell | None) -> Iterator[Paragraph]:
        for element in parent:
            if element.tag == "paragraph":
                yield self._paragraph(element, cell)
            elif element.tag == "table":
                yield from self._table(element, cell)
            elif element.tag not in ("header", "footer"):
                yield from self._story(element, cell)

    def _table(self, table: Element, outer: Cell | None) -> Iterator[Paragraph]:
        index = next(self._tables)
        for row, cells in enumerate(table.iterchildren("row")):
            for column, cell in enumerate(cells.iterchildren("cell")):
                yield from self._story(cell, outer or (index, row, column))

    def _paragraph(self, element: Element, cell: Cell | None) -> Paragraph:
        pieces = [self._piece(run) for run in element.iterchildren("*") if run.tag != "image"]
        if pieces:
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.removesuffix("\n"))
        alignment = _ALIGNMENTS.get(element.get("Alignment"), "left")
        return Paragraph(pieces, "paragraph", self._number(element), alignment, cell)

    def _number(self, paragraph: Element) -> str:
        if paragraph.get("Numbered") != "true":
            return "•" if paragraph.get("Bulleted") == "true" else ""
        list_id, level = paragraph.get("ListId"), integer(paragraph.get("ListLevel"))
        self._items[list_id, level] += 1
        for deeper in range(level + 1, level + _LIST_LEVELS):
            del self._items[list_id, deeper]
        kind = paragraph.get("NumberType", "")  # such as NUMBER_TYPE_CHAR_SMALL_PARANTHESE
        style = next((style for name, style in _NUMERALS.items() if name in kind), "decimal")
        ending = _NUMBER_ENDINGS.get(kind.rpartition("_")[2], ".")
        return numeral(self._items[list_id, level], style) + ending

    def _piece(self, run: Element) -> Piece:
        start, length = (max(integer(run.get(name)), 0) for name in ("startOffset", "length"))
        stored = self._units[2 * start : 2 * (start + length)].decode("utf-16-le", "replace")
        is_unfilled = stored == run.get("fieldName") and stored in self._values
        text = ", ".join(self._values[stored]) if is_unfilled else stored
        look = Look(*(run.get(name) == "true" for name in Look._fields))
        return Piece(text.replace(_FILLER, ""), look)
