"""The one walk over a document's XML, in reading order, for reading and for marking alike.

Text boxes and footnotes follow the paragraph or table that they belong to. Endnotes, headers and
footers follow the body.
"""

from collections import Counter
from collections.abc import Iterator

from legal_tagger_gui.formats.docx.names import W, child, is_appendix, is_on, value
from legal_tagger_gui.formats.docx.notes import Notes
from legal_tagger_gui.formats.docx.numbering import Numbering
from legal_tagger_gui.formats.docx.package import Package, link_id
from legal_tagger_gui.formats.docx.runs import ALTERNATIVES, DELETIONS, Runs, shown_alternative
from legal_tagger_gui.formats.docx.styles import Styles
from legal_tagger_gui.formats.markup import Element, integer
from legal_tagger_gui.formats.paragraphs import (
    ALIGNMENTS,
    Cell,
    Paragraph,
    Piece,
    margin_lines,
    note_lines,
)

_PARAGRAPH, _TABLE = W + "p", W + "tbl"
_MAX_COLUMNS = 63  # Word's own limit


class Walk:
    def __init__(self, package: Package) -> None:
        self.unshown: Counter[str] = Counter()  # complete once the paragraphs have been read
        self.printed_in_margins: list[str] = []  # likewise
        self._package = package
        self._styles = Styles(package.linked("styles"))
        self._numbering = Numbering(package.linked("numbering"), self._styles)
        self._notes = Notes(package)
        self._tables = 0

    def paragraphs(self) -> Iterator[Paragraph]:
        yield from self._story(self._package.root(self._package.main), None, with_footnotes=True)
        yield from self._due_notes("endnote")
        yield from self._margins()
        self.unshown["unused note"] += self._notes.unused()

    def _story(
        self, parent: Element, cell: Cell | None, with_footnotes: bool = False
    ) -> Iterator[Paragraph]:
        carried: list[Piece] = []  # from paragraphs whose end has been deleted
        for element in self._shown(parent, _PARAGRAPH, _TABLE):
            if element.tag == _TABLE:
                yield from self._table(element, cell)
            else:
                yield from self._paragraph(element, cell, carried)
            if with_footnotes:
                yield from self._due_notes("footnote")
        if carried:
            yield Paragraph(carried, cell=cell)

    def _shown(self, parent: Element, *tags: str) -> Iterator[Element]:
        """The nearest elements with these tags, through any wrappers such as content controls."""
        for element in parent:
            tag = element.tag
            if tag in tags:
                yield element
            elif tag in DELETIONS:
                self.unshown["tracked deletion"] += 1
            elif tag == ALTERNATIVES:
                yield from self._shown(shown_alternative(element), *tags)
            elif len(element) and not is_appendix(element):
                yield from self._shown(element, *tags)

    def _paragraph(
        self, element: Element, cell: Cell | None, carried: list[Piece]
    ) -> Iterator[Paragraph]:
        properties = child(element, "pPr")
        style = value(properties, "pStyle") or self._styles.default
        runs = Runs(self._styles, style, self.unshown)
        runs.read(element)
        self.unshown["hidden passage"] += runs.has_hidden_text
        self._notes.call(runs.note_references)
        end = child(properties, "rPr")
        deleted = child(end, "del") is not None or child(end, "moveFrom") is not None
        if deleted or (not runs.pieces and self._styles.look(style, end) is None):
            carried += runs.pieces
        else:
            format = self._styles.format(style, properties)
            # A paragraph that only holds a section break takes no number.
            is_break = not runs.pieces and child(properties, "sectPr") is not None
            yield Paragraph(
                carried + runs.pieces,
                "heading" if format.is_heading else "paragraph",
                "" if is_break else self._numbering.next(format, style),
                ALIGNMENTS.get(format.alignment, "left"),
                cell,
            )
            carried.clear()
        if child(properties, "sectPr") is not None:
            self._notes.next_section()
        for box in runs.text_boxes:
            yield from self._story(box, cell)

    def _table(self, table: Element, outer: Cell | None) -> Iterator[Paragraph]:
        """A table within a table is read as paragraphs of the outer cell."""
        index = self._tables
        self._tables += outer is None
        rows = list(self._shown(table, W + "tr"))
        kept = [row for row in rows if child(row, "trPr", "del") is None]
        self.unshown["tracked deletion"] += len(rows) - len(kept)
        for row_index, row in enumerate(kept):
            column = 0
            for cell in self._shown(row, W + "tc"):
                yield from self._story(cell, outer or (index, row_index, column))
                span = integer(value(cell, "tcPr", "gridSpan"), 1)
                column += span if 1 <= span <= _MAX_COLUMNS else 1

    def _due_notes(self, kind: str) -> Iterator[Paragraph]:
        for number, note in self._notes.take(kind):
            yield from note_lines(self._story(note, None), number)

    def _margins(self) -> Iterator[Paragraph]:
        printed = _printed_margins(self._package, self._notes.sections)
        links = self._package.links.values()
        for part in sorted({link.part for link in links if link.kind in ("header", "footer")}):
            story = list(self._story(self._package.root(part), None))
            lines = margin_lines(story)
            if part in printed:
                self.printed_in_margins += [paragraph.text for paragraph in story]
                yield from lines
            else:
                self.unshown["unused header"] += bool(lines)


def _printed_margins(package: Package, sections: list[Element]) -> set[str]:
    """A first-page or even-page header stays in the file when it is switched off."""
    facing_pages = is_on(package.linked("settings"), "evenAndOddHeaders")
    inherited: dict[tuple[str, str], str] = {}
    printed = set()
    for section in sections:
        for reference in section.iterchildren(W + "headerReference", W + "footerReference"):
            if link := package.links.get(link_id(reference)):
                inherited[link.kind, reference.get(W + "type", "default")] = link.part
        in_use = {"first": is_on(section, "titlePg"), "even": facing_pages}
        printed |= {part for (_, pages), part in inherited.items() if in_use.get(pages, True)}
    return printed
