"""Part the footnotes at the bottom of each column from the text above them."""

import re

from legal_tagger_gui.formats.pdf.lines import Line, Sheet

_MARK = re.compile(r"\d{1,3}(?!\d|[.,/:-]\d)|[*†‡]{1,3}")
_TYPED_RULE = re.compile(r"[—–_-]{4,}")
_CONTINUED = re.compile(r"\d{0,3} ?\((?:continued ?\. ?\. ?\.|\. ?\. ?\. ?continued)\)")
_SMALLER = 0.93


def take_notes(sheet: Sheet, columns: list[list[Line]], size: float, carried: bool) -> None:
    """Fill the sheet's body and notes. `carried` says that the last page's note is unfinished."""
    lines = [line for column in columns for line in column]
    references = {line.text[a:b] for line in lines for a, b in line.raised if a > 0}
    sheet.body = []
    for position, column in enumerate(columns):
        later = [other[-1] for other in columns[position + 1 :]]
        at_foot = not any(_is_under(line, column[-1]) for line in later)
        start = _notes_start(column, sheet, references, size, carried) if at_foot else len(column)
        sheet.body += column[:start]
        sheet.notes += _notes(column[start:], references)
    numbers = {number for number, _ in sheet.notes}
    for line in sheet.body:
        # A reference would stick to the name or the year before it.
        for start, end in reversed(line.raised):
            if start > 0 and line.text[start:end] in numbers:
                line.cut(start - (line.text[start - 1] == " "), end)


def _is_under(line: Line, other: Line) -> bool:
    return line.top > other.bottom and line.left < other.right and other.left < line.right


def _notes_start(
    column: list[Line], sheet: Sheet, references: set[str], size: float, carried: bool
) -> int:
    marked = [_mark(line, references) for line in column]
    last_marked = max((index for index, mark in enumerate(marked) if mark), default=-1)
    small_from = len(column)
    while small_from and column[small_from - 1].size < _SMALLER * size:
        small_from -= 1
    for index in range(max(1, len(column) - 80), len(column)):
        above, line = column[index - 1], column[index]
        small = index >= small_from
        if _TYPED_RULE.fullmatch(line.text):
            ruled, small = index + 1 < len(column), index + 1 >= small_from
        elif marked[index] or small or carried or index < last_marked:
            ruled = _is_ruled_off(above, line, sheet)
        else:
            continue
        if ruled and _is_note_area(column[index:], marked[index:], references, small, carried):
            return index
        apart = line.baseline - above.baseline > 1.4 * line.size
        if marked[index] and apart and (small or (line.raised and marked[index] in references)):
            return index
        if index == small_from and apart and carried and not line.cell:
            return index
    return len(column)


def _is_note_area(
    lines: list[Line], marks: list[str], references: set[str], small: bool, carried: bool
) -> bool:
    """Forms and captions have rules too, so a rule needs a second sign."""
    opens = marks[0] or (marks[1:2] != [""] and _TYPED_RULE.fullmatch(lines[0].text))
    continues = carried or _CONTINUED.match(lines[0].text)
    return bool(((opens and any(marks)) or continues) and (small or references or continues))


def _is_ruled_off(above: Line, line: Line, sheet: Sheet) -> bool:
    """Whether a rule that is no underline starts at the column's left edge between two lines."""
    return not line.cell and any(
        above.baseline + 0.4 * above.size < top < line.top + 0.2 * line.size
        and abs(left - line.column[0]) < 1.5 * line.size
        and right - left > 2.5 * line.size
        for left, top, right, _ in sheet.rules
    )


def _mark(line: Line, references: set[str]) -> str:
    """The number or sign with which a line opens a note."""
    if line.raised and line.raised[0][0] == 0:
        mark = line.text[: line.raised[0][1]]
        return mark if _MARK.fullmatch(mark) else ""
    match = _MARK.match(line.text)
    return match[0] if match and (match[0] in references or not match[0].isdecimal()) else ""


def _notes(lines: list[Line], references: set[str]) -> list[tuple[str, list[Line]]]:
    """Each note with its number. The rest of a note from an earlier page has none."""
    notes: list[tuple[str, list[Line]]] = []
    for line in lines:
        if _TYPED_RULE.fullmatch(line.text) or _CONTINUED.fullmatch(line.text):
            continue
        mark = _mark(line, references)
        if mark or not notes:
            notes.append((mark, []))
            line.cut(0, len(line.text) - len(line.text[len(mark) :].lstrip()))
        if line.text:
            notes[-1][1].append(line)
    return [note for note in notes if note[1]]
