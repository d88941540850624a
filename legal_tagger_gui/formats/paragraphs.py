"""What the readers of flowing text produce, and how it becomes a Document."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Alignment, Block, BlockKind, Document, Emphasis
from legal_tagger_gui.formats.limits import MAX_CHARACTERS
from legal_tagger_gui.formats.notice import NOTICE
from legal_tagger_gui.formats.source import Source

# A file of empty lines stays under the limit on characters, but its blocks would fill the memory.
MAX_LINES = 1_000_000
_PAGE_LENGTH = 3_000  # characters
# Some courts put their numbered paragraphs in a heading style.
_LONGEST_HEADING = 160
_SENTENCE_ENDS = tuple(".:;,。：；")
# Without its spaces: "", "3", "Page3of9", "3/9", "第3页共9页".
_PAGE_NUMBER = re.compile(r"(?i)(page|pagina|pag\.|sayfa|第)?\d{0,3}页?((/|of|di|共)\d{0,3}页?)?")

type Cell = tuple[int, int, int]

# The names that Word, OpenDocument and CSS use. The rest mean "left".
ALIGNMENTS: Mapping[str | None, Alignment] = {
    "center": "centre",
    "right": "right",
    "end": "right",
    "both": "justify",
    "distribute": "justify",
    "justify": "justify",
}


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    superscript: bool = False


PLAIN = Look()


class Piece(NamedTuple):
    """Text of one look. A line feed in it is a line break within the paragraph."""

    text: str
    look: Look = PLAIN
    origin: Any = None  # the way back to the source, for a format that is marked in place


@dataclass(slots=True)
class Paragraph:
    pieces: list[Piece] = field(default_factory=list)
    kind: BlockKind = "paragraph"
    number: str = ""
    alignment: Alignment = "left"
    cell: Cell | None = None

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])


def assemble(
    source: Source,
    format: str,
    paragraphs: Iterable[Paragraph],
    unshown: Mapping[str, int] | None = None,
    findings: tuple[Finding, ...] = (),
) -> Document:
    """Join paragraphs with line feeds. `unshown` counts what was left out, by a singular noun."""
    texts: list[str] = []
    blocks: list[Block] = []
    emphases: list[Emphasis] = []
    start = 0
    for paragraph in paragraphs:
        text = paragraph.text
        check_length(start + len(text), len(blocks) + text.count("\n"))
        texts.append(text)
        blocks += _blocks(paragraph, text, start)
        emphases += _emphases(paragraph, start)
        start += len(text) + 1
        if source.most_pages and start >= source.most_pages * _PAGE_LENGTH and text.strip():
            break
    text = "\n".join(texts)
    if not text.strip():
        raise UserError(findings[0].message if findings else "the file holds no text")
    left_out = tuple(
        f"{count} {noun}{'s' * (count > 1)}" for noun, count in (unshown or {}).items() if count
    )
    return Document(
        source.path, format, text, tuple(blocks), tuple(emphases), None, findings, left_out
    )


def check_length(characters: int, lines: int = 0) -> None:
    if characters > MAX_CHARACTERS:
        raise UserError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")
    if lines > MAX_LINES:
        raise UserError(f"the text is longer than the limit of {MAX_LINES:,} lines")


def margin_lines(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    """A header or footer without its blank lines, bare page numbers and our own notice."""
    return [
        Paragraph(paragraph.pieces, "margin", alignment=paragraph.alignment)
        for paragraph in paragraphs
        if not _PAGE_NUMBER.fullmatch("".join(paragraph.text.split()).strip("-–—"))
        and not NOTICE.match(paragraph.text)
    ]


def note_lines(paragraphs: Iterable[Paragraph], number: str) -> list[Paragraph]:
    """A footnote or endnote, with its number on the first paragraph."""
    lines = [Paragraph(p.pieces, "note", p.number, p.alignment) for p in paragraphs if p.pieces]
    if lines:
        lines[0].number = number
    return lines


def _blocks(paragraph: Paragraph, text: str, start: int) -> Iterable[Block]:
    kind = "cell" if paragraph.cell else paragraph.kind
    is_sentence = paragraph.number and text.rstrip(" )”’").endswith(_SENTENCE_ENDS)
    if kind == "heading" and (is_sentence or len(text) > _LONGEST_HEADING):
        kind = "paragraph"
    number = paragraph.number
    for line in text.split("\n"):
        yield Block(start, start + len(line), kind, number, paragraph.alignment, paragraph.cell)
        start += len(line) + 1
        number = ""


def _emphases(paragraph: Paragraph, start: int) -> Iterable[Emphasis]:
    end, look = start, PLAIN
    for piece in paragraph.pieces:
        if piece.look != look:
            if look != PLAIN and end > start:
                yield Emphasis(start, end, *look)
            start, look = end, piece.look
        end += len(piece.text)
    if look != PLAIN and end > start:
        yield Emphasis(start, end, *look)
