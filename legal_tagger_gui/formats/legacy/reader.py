"""Read binary DOC and RTF, which anydoc parses into one tree of blocks.

Only its `to_document` is called, which works in memory and never uses the network.
"""

import re
import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

import anydoc

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.kinds import HAS_PASSWORD
from legal_tagger_gui.formats.legacy.margins import doc_of_margins, rtf_of_margins
from legal_tagger_gui.formats.legacy.unshown import strike_in_doc, strike_in_rtf
from legal_tagger_gui.formats.markup import MAX_HTML_OR_RTF_NODES, check_size
from legal_tagger_gui.formats.numerals import numeral
from legal_tagger_gui.formats.paragraphs import (
    Cell,
    Look,
    Paragraph,
    Piece,
    assemble,
    margin_lines,
    note_lines,
)
from legal_tagger_gui.formats.source import Source

type _Format = Literal["doc", "rtf"]

_NUMERALS = {
    "lower_alpha": "lowerLetter",
    "upper_alpha": "upperLetter",
    "lower_roman": "lowerRoman",
    "upper_roman": "upperRoman",
}
_HEADING_NUMBER = re.compile(r"(\d[\d.]{0,10}|[(\[]?\w{1,5}[.)\]]) ")  # "14. ", "(b) "
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")


def read_rtf(source: Source) -> Document:
    groups_and_paragraphs = source.data.count(b"{") + source.data.count(rb"\par")
    check_size(groups_and_paragraphs, len(source.data), MAX_HTML_OR_RTF_NODES)
    if not source.data.rstrip(b"\0\x1a \t\r\n").endswith(b"}"):  # the parser would not notice
        raise UserError("the RTF file is incomplete: its end is missing")
    data = strike_in_rtf(source.data)
    return _document(source, "rtf", data, rtf_of_margins(data))


def read_doc(source: Source) -> Document:
    """Excel, Outlook and a DOCX with a password use the same container."""
    if anydoc.format_from_bytes(source.data) != "doc":
        if _ENCRYPTED_PACKAGE in source.data:
            raise UserError(HAS_PASSWORD)
        raise UserError("the file is damaged, or is not a Word document; print or export it to PDF")
    _parse(source.data, "doc")  # names the cause if the file is protected or damaged
    try:
        data = strike_in_doc(source.data)
        margins = doc_of_margins(data)
    except (OSError, ValueError, IndexError, struct.error) as error:
        raise UserError("the DOC file is damaged: its formatting is unreadable") from error
    return _document(source, "doc", data, margins)


def _document(source: Source, format: _Format, body: bytes, margins: bytes | None) -> Document:
    """Headers and footers come last, each wording once."""
    lines = margin_lines(_Walk(_parse(margins, format)).paragraphs()) if margins else []
    distinct = {line.text: line for line in lines}.values()
    return assemble(source, format, chain(_Walk(_parse(body, format)).paragraphs(), distinct))


def _parse(data: bytes, format: _Format) -> anydoc.Document:
    try:
        return anydoc.to_document(data, format)
    except anydoc.EncryptedError as error:
        raise UserError(HAS_PASSWORD) from error
    except anydoc.ResourceLimitError as error:
        raise UserError(f"the file is too large or too deeply nested ({error.limit})") from error
    except anydoc.ConvertError as error:
        raise UserError(f"the {format.upper()} file is damaged ({error})") from error


class _Walk:
    """Footnotes follow the paragraph or table that calls them, and endnotes follow the body."""

    def __init__(self, tree: anydoc.Document) -> None:
        self._body = tree.blocks
        self._uncalled = {note.id: note for note in tree.notes}
        self._due: dict[str, list[anydoc.Note]] = {"footnote": [], "endnote": []}
        self._counts: Counter[str] = Counter()
        self._deleted_items: Counter[str] = Counter()  # the parser counts them; Word would not

    def paragraphs(self) -> Iterator[Paragraph]:
        for paragraph in self._blocks(self._body, None):
            yield paragraph
            if not paragraph.cell:
                yield from self._notes("footnote")
        yield from self._notes("footnote")
        yield from self._notes("endnote")

    def _blocks(self, blocks: Sequence[anydoc.Block], cell: Cell | None) -> Iterator[Paragraph]:
        for block in blocks:
            match block.kind:
                case "paragraph" | "heading" as kind:
                    pieces = list(self._pieces(block.content or ()))
                    # The parser gives a heading's automatic number as its first piece.
                    numbered = (
                        kind == "heading" and pieces and _HEADING_NUMBER.fullmatch(pieces[0].text)
                    )
                    number = pieces.pop(0).text.strip() if numbered else ""
                    if pieces:
                        yield Paragraph(pieces, kind, number, cell=cell)
                case "list" if items := block.list:
                    yield from self._list(items, cell)
                case "table" if table := block.table:
                    yield from self._table(table, cell)
                case "block_quote":
                    yield from self._blocks(block.blocks or (), cell)
                case "code_block" | "math":
                    yield Paragraph([Piece(block.text or "")], cell=cell)

    def _list(self, items: anydoc.List, cell: Cell | None) -> Iterator[Paragraph]:
        style = _NUMERALS.get(items.marker, "decimal")
        if items.start == 1:
            self._deleted_items[style] = 0
        for position, item in enumerate(items.items, items.start):
            self._deleted_items[style] += _is_deleted(item)
            count = position - self._deleted_items[style]
            usual = "•" if items.marker == "bullet" else f"{numeral(count, style)}."
            number = item.marker_label or usual
            for paragraph in self._blocks(item.blocks, cell):
                paragraph.number, number = paragraph.number or number, ""
                yield paragraph

    def _table(self, table: anydoc.Table, outer: Cell | None) -> Iterator[Paragraph]:
        index = self._counts["table"]
        self._counts["table"] += outer is None
        for row, slots in enumerate(table.grid):
            for column, slot in enumerate(slots):
                if cell := slot.cell:
                    yield from self._blocks(cell.blocks, outer or (index, row, column))

    def _pieces(self, inlines: Sequence[anydoc.Inline]) -> Iterator[Piece]:
        for inline in inlines:
            match inline.kind:
                case "text" | "math":
                    style = inline.style
                    look = Look(style.bold, style.italic) if style else Look()
                    if not (style and style.strike):
                        yield Piece(inline.text or "", look)
                case "line_break":
                    yield Piece("\n")
                case "checkbox":
                    yield Piece("☒" if inline.checked else "☐")
                case "link":
                    yield from self._pieces(inline.content or ())
                case "note_ref" if note := self._uncalled.pop(inline.note_id or "", None):
                    self._due[note.kind].append(note)

    def _notes(self, kind: str) -> Iterator[Paragraph]:
        due, self._due[kind] = self._due[kind], []
        for note in due:
            self._counts[kind] += 1
            number = numeral(self._counts[kind], "lowerRoman" if kind == "endnote" else "decimal")
            yield from note_lines(self._blocks(note.blocks, None), number)


def _is_deleted(item: anydoc.ListItem) -> bool:
    styles = [inline.style for block in item.blocks[:1] for inline in block.content or ()]
    return any(styles) and all(style.strike for style in styles if style)
