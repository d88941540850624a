"""Lay the lines of all pages out as paragraphs, in the order in which they are read."""

from dataclasses import dataclass

from legal_tagger_gui.document.model import Alignment, BlockKind
from legal_tagger_gui.formats.pdf.breaks import continues, ends_sentence, leading_of
from legal_tagger_gui.formats.pdf.line_numbers import take_line_numbers
from legal_tagger_gui.formats.pdf.lines import Line, Sheet, usual_size
from legal_tagger_gui.formats.pdf.margins import take_running_heads
from legal_tagger_gui.formats.pdf.notes import take_notes
from legal_tagger_gui.formats.pdf.order import columns_of

_LONGEST_HEADING = 120


@dataclass(slots=True, eq=False)
class Paragraph:
    lines: list[Line]
    pages: list[int]  # of each line
    kind: BlockKind
    number: str = ""

    def take(self, page: int, line: Line, leading: float) -> bool:
        """Add the line if it belongs here."""
        belongs = continues(self.lines[-3:], line, page != self.pages[-1], leading)
        if belongs:
            self.lines.append(line)
            self.pages.append(page)
        return belongs


def paragraphs_of(sheets: list[Sheet]) -> list[Paragraph]:
    """The body in order. Notes and margins follow the paragraph that they would interrupt."""
    take_line_numbers(sheets)
    take_running_heads(sheets)
    size = usual_size([line for sheet in sheets for line in sheet.body])
    done: list[Paragraph] = []
    waiting: list[Paragraph] = []
    body = note = None
    for page, sheet in enumerate(sheets):
        carried = note is not None and note.pages[-1] == page - 1 and _is_unfinished(note)
        take_notes(sheet, columns_of(sheet.body, sheet.rules), size, carried)
        heads = [line for column in columns_of(sheet.head, []) for line in column]
        middle = (sheet.frame[1] + sheet.frame[3]) / 2
        waiting += _margins(page, [line for line in heads if line.baseline < middle])
        leading = leading_of(sheet.body)
        for line in sheet.body:
            if not (body and body.take(page, line, leading)):
                body = Paragraph([line], [page], "paragraph")
                done += [*waiting, body]
                waiting = []
        for number, lines in sheet.notes:
            for line in lines:
                if number or not (note and note.take(page, line, leading_of([]))):
                    note = Paragraph([line], [page], "note", number)
                    waiting.append(note)
                number = ""
        waiting += _margins(page, [line for line in heads if line.baseline >= middle] + sheet.aside)
    for paragraph in done:
        if _is_heading(paragraph, size):
            paragraph.kind = "heading"
    return done + waiting


def _is_unfinished(note: Paragraph) -> bool:
    last = note.lines[-1]
    return not ends_sentence(last) or last.column[1] - last.right < 2 * last.size


def _margins(page: int, lines: list[Line]) -> list[Paragraph]:
    return [Paragraph([line], [page], "margin") for line in lines]


def _is_heading(paragraph: Paragraph, size: float) -> bool:
    lines = paragraph.lines
    return (
        paragraph.kind == "paragraph"
        and all(not line.cell and (line.bold or line.size > 1.3 * size) for line in lines)
        and 2 < sum(len(line.text) for line in lines) <= _LONGEST_HEADING
    )


def alignment_of(paragraph: Paragraph) -> Alignment:
    lines = paragraph.lines
    size, (left, right) = lines[0].size, lines[0].column
    before = [line.left - line.column[0] for line in lines]
    after = [line.column[1] - line.right for line in lines]
    if lines[0].cell or paragraph.kind == "margin":
        return "left"
    if len(lines) > 2 and max(after[:-1]) < 0.5 * size:
        return "justify"
    balanced = all(abs(a - b) < 1.5 * size for a, b in zip(before, after, strict=True))
    if balanced and max(before) > 3 * size:
        return "centre"
    return "right" if min(before) > 0.4 * (right - left) and max(after) < size else "left"
