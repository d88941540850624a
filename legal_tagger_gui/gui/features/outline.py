"""The outline: a PDF's own table of contents, or else the document's headings."""

import re
from collections.abc import Sequence
from functools import partial

from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.gui.mentions import places
from legal_tagger_gui.gui.naming import why_empty
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_LONGEST_TITLE, _LONGEST_UNMARKED = 200, 80
# "II. CEVAP", "B. Değerlendirme", "二、本院认为", "第三章 附则"
_NUMBERED = re.compile(
    r"(?:(?:[IVX]+|[A-H])[.)]\s|[一二三四五六七八九十]+、|第.{1,4}[章节]).*[^.,;。，；]"
)
_WORDS = re.compile(r"(?:[^\W\d]|[\s'’-]){5,}:?")  # in capitals: "THE FACTS", "DETERMINA"


def install(window: Window) -> None:
    window.add_panel("outline", ListPanel(window, tr("Outline"), _rows))


def _rows(reader: Reader, _: str) -> list[Row] | str:
    pages = reader.opened.pages
    rows = _bookmark_rows(reader, pages.outline) if pages and pages.outline else _headings(reader)
    return rows or why_empty(reader.opened, tr("This document has no headings. Try Find instead."))


def _bookmark_rows(reader: Reader, entries: Sequence[tuple[str, int, int]]) -> list[Row]:
    outermost: list[tuple[tuple[str, int, int], list[tuple[str, int, int]]]] = []
    for entry in entries:
        if outermost and entry[1] > outermost[-1][0][1]:
            outermost[-1][1].append(entry)
        else:
            outermost.append((entry, []))
    return [
        Row(
            title,
            note=str(page + 1),
            choose=partial(reader.go_to_place, page),
            children=partial(_bookmark_rows, reader, inner) if inner else None,
        )
        for (title, _, page), inner in outermost
    ]


def _headings(reader: Reader) -> list[Row]:
    document, rows = reader.opened.document, []
    blocks = _heading_blocks(document) if document else []
    spans = [(block.start, min(block.end, block.start + _LONGEST_TITLE)) for block in blocks]
    for block, span, place in zip(blocks, spans, places(reader, spans), strict=True):
        if words := reader.opened.text[slice(*span)].split():
            title = " ".join([block.number, *words]).strip()
            rows.append(Row(title, note=place, choose=partial(reader.go_to, span)))
    return rows


def _heading_blocks(document: Document) -> list[Block]:
    """Plain text marks no headings, so they are told by their shape."""

    def looks_like_one(block: Block) -> bool:
        if block.kind != "paragraph" or block.end - block.start > _LONGEST_UNMARKED:
            return False
        line = document.text[block.start : block.end].strip()
        return bool(_NUMBERED.fullmatch(line) or (line.isupper() and _WORDS.fullmatch(line)))

    marked = [block for block in document.blocks if block.kind == "heading"]
    return marked or list(filter(looks_like_one, document.blocks))
