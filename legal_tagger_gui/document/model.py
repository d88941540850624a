"""A document as read: one reading text, its blocks, and the way back to its pages."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.document.layout import Layout

# "margin" is a running head, a footer or a page number.
type BlockKind = Literal["paragraph", "heading", "note", "cell", "margin"]
type Alignment = Literal["left", "centre", "right", "justify"]


@dataclass(frozen=True, slots=True)
class Block:
    """One paragraph of the reading text. A line feed lies between two blocks, in neither."""

    start: int
    end: int
    kind: BlockKind = "paragraph"
    # An automatic paragraph or note number: shown before the block, but not part of the text.
    number: str = ""
    alignment: Alignment = "left"
    cell: tuple[int, int, int] | None = None  # table, row and column, each counted from 0


@dataclass(frozen=True, slots=True)
class Emphasis:
    start: int
    end: int
    bold: bool = False
    italic: bool = False
    underline: bool = False
    superscript: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    # A file inside a ZIP has the archive's path followed by its own: cases.zip/2024/a.pdf.
    path: Path
    format: str  # what the content is, after any envelope: "pdf", "docx", "txt", "image"...
    text: str
    blocks: tuple[Block, ...]  # in order; together with their line feeds they cover the text
    emphases: tuple[Emphasis, ...] = ()
    layout: Layout | None = None  # for a PDF or a scan
    findings: tuple[Finding, ...] = ()
    # What the file holds and the text does not show, in words: "3 comments".
    unshown: tuple[str, ...] = ()
    protected: bool = False  # it took a password to open
    digest: str = ""  # SHA-256 of the bytes that were read, to notice a later change
