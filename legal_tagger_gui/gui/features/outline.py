"""The outline: a PDF's own table of contents, or else the document's headings."""

from collections.abc import Sequence
from functools import partial

from legal_tagger_gui.gui.mentions import places
from legal_tagger_gui.gui.naming import why_empty
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_LONGEST_TITLE = 200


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
    blocks = [block for block in document.blocks if block.kind == "heading"] if document else []
    spans = [(block.start, min(block.end, block.start + _LONGEST_TITLE)) for block in blocks]
    for block, span, place in zip(blocks, spans, places(reader, spans), strict=True):
        if words := reader.opened.text[slice(*span)].split():
            title = " ".join([block.number, *words]).strip()
            rows.append(Row(title, note=place, choose=partial(reader.go_to, span)))
    return rows
