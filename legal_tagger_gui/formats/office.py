"""Read binary DOC, RTF and ODT, which anydoc parses into one tree of blocks.

Only its `to_document` is called, which works in memory and never uses the network.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

import anydoc

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.numerals import numeral
from legal_tagger_gui.formats.paragraphs import Cell, Look, Paragraph, Piece, assemble, note_lines
from legal_tagger_gui.formats.source import Source

Format = Literal["doc", "rtf", "odt"]

_NUMERALS = {
    "lower_alpha": "lowerLetter",
    "upper_alpha": "upperLetter",
    "lower_roman": "lowerRoman",
    "upper_roman": "upperRoman",
}


def read(source: Source, format: Format) -> Document:
    return assemble(source, format, _Walk(_parse(source.data, format)).paragraphs())


def _parse(data: bytes, format: Format) -> anydoc.Document:
    try:
        return anydoc.to_document(data, format)
    except anydoc.EncryptedError as error:
        raise UserError("it has a password; save a copy without one, or as a PDF") from error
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
                    yield Paragraph(list(self._pieces(block.content or ())), kind, cell=cell)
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
        for count, item in enumerate(items.items, items.start):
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
