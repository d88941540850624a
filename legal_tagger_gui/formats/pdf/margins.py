"""Take page numbers and running heads out of the flow of the text."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from legal_tagger_gui.formats.notice import NOTICE
from legal_tagger_gui.formats.pdf.lines import Line, Sheet, rows_of, usual_size
from legal_tagger_gui.formats.pdf.page_numbers import page_number_in, printed_numbers

_EDGE_ROWS = 6  # a letterhead repeated on every page can be this deep
_EDGE_SHARE = 0.3  # of the page's height; some courts print a small page on large paper
_MARGIN_SHARE = 0.085

type Rows = list[list[Line]]


def take_notices(sheets: list[Sheet]) -> list[str]:
    """Of the footer of a copy that we rebuilt, leave only the page's number."""
    notices = []
    for line in (line for sheet in sheets for line in sheet.body):
        if (notice := NOTICE.match(line.text)) and notice.end() < len(line.text):
            notices.append(line.text)
            line.cut(0, notice.end())
    return notices


def take_running_heads(sheets: list[Sheet]) -> None:
    """Note each page's printed number, and move what is printed in its margins aside.

    A head is kept where it first appears, since it may name the court, and dropped after that.
    """
    edges = [_edge_rows(sheet) for sheet in sheets]
    repeated = _repeated(sheets, edges)
    margins = [
        [row for rows in sides for row in _margin_rows(rows, sheet, index, repeated)]
        for index, (sheet, sides) in enumerate(zip(sheets, edges, strict=True))
    ]
    numbers = printed_numbers([[line.text for row in rows for line in row] for rows in margins])
    seen: set[str] = set()
    for index, (sheet, rows, number) in enumerate(zip(sheets, margins, numbers, strict=True)):
        lines = dict.fromkeys(line for row in rows for line in row)
        sheet.page = replace(sheet.page, printed_number=number)
        sheet.body = [line for line in sheet.body if line not in lines]
        figures = {number, str(index + 1)}
        words = [line for line in lines if page_number_in(line.text) not in figures]
        sheet.head = _unseen(words, figures, seen)
        sheet.aside = _unseen(sheet.aside, figures, seen)
        _cut_star_page(sheet)


def _edge_rows(sheet: Sheet) -> tuple[Rows, Rows]:
    """The rows near the top and those near the foot, each from the edge inwards."""
    _, top, _, bottom = sheet.frame
    reach = _EDGE_SHARE * (bottom - top)
    rows = rows_of([line for line in sheet.body if line.number is None])
    return (
        [row for row in rows[:_EDGE_ROWS] if row[0].baseline < top + reach],
        [row for row in rows[: -_EDGE_ROWS - 1 : -1] if row[0].baseline > bottom - reach],
    )


def _repeated(sheets: list[Sheet], edges: list[tuple[Rows, Rows]]) -> set[Line]:
    """Lines that stand, but for their figures, where they also stand on a page close by."""
    places: dict[str, list[tuple[int, float, Line]]] = defaultdict(list)
    for index, (sheet, sides) in enumerate(zip(sheets, edges, strict=True)):
        for line in (line for rows in sides for row in rows for line in row):
            shape = re.sub(r"\d+", "0", re.sub(r"[\W_]+", "", line.text).casefold())
            places[shape].append((index, line.baseline - sheet.frame[1], line))
    repeated: set[Line] = set()
    for found in places.values():
        pages: dict[Line, int] = {}
        for position, (page, height, line) in enumerate(found):
            for other_page, other_height, other in found[position + 1 : position + 9]:
                slack = 18 if line.recognised else 4  # sheets shift in a scanner
                if 0 < other_page - page <= 2 and abs(height - other_height) < slack:
                    pages |= {line: page, other: other_page}
        if len(set(pages.values())) >= min(3, (len(sheets) + 1) // 2):
            repeated.update(pages)
    return repeated


def _margin_rows(rows: Rows, sheet: Sheet, index: int, repeated: set[Line]) -> Rows:
    count = 0
    for row in rows:
        running = [line for line in row if line in repeated]
        numbers = [page_number_in(line.text) for line in (row[0], row[-1])]
        numbered = len(row) <= 3 and (all(numbers) or (count == 0 and str(index + 1) in numbers))
        if not numbered and sum(line.width for line in running) < sum(one.width for one in row) / 2:
            break
        count += 1
    return rows[: max(count, _small_print_rows(rows, sheet, index))]


def _small_print_rows(rows: Rows, sheet: Sheet, index: int) -> int:
    """A head that appears only once is still known by its place, its size and what follows it."""
    _, top, _, bottom = sheet.frame
    for count, (row, inner) in enumerate(pairwise(rows[:4]), start=1):
        line = row[0]
        if min(line.baseline - top, bottom - line.baseline) > _MARGIN_SHARE * (bottom - top):
            break
        at_foot, usual = line.baseline > (top + bottom) / 2, usual_size(sheet.body)
        letterhead, footnote = not at_foot and index == 0, at_foot and not line.text[0].isalpha()
        if letterhead or footnote or line.size > 0.95 * usual:
            break
        apart = abs(inner[0].baseline - line.baseline) > 2.2 * line.size
        if apart or (at_foot and line.size < 0.85 * inner[0].size):
            return count
    return 0


def _unseen(lines: list[Line], page_figures: set[str], seen: set[str]) -> list[Line]:
    """Only the page's own number may differ: "Article 5" is not dropped for "Article 4"."""
    wordings = [
        re.sub(r"\d+", lambda match: "" if match[0] in page_figures else match[0], line.text)
        for line in lines
    ]
    unseen = [
        line
        for line, wording in zip(lines, wordings, strict=True)
        if wording not in seen and line.text not in seen
    ]
    seen.update(wordings, (line.text for line in lines))
    return unseen


def _cut_star_page(sheet: Sheet) -> None:
    """Some courts repeat the page's number as [*7] before its first word."""
    star = f"[*{sheet.page.printed_number}]"
    for line in sheet.body:
        if line.text.startswith(star):
            line.cut(0, len(line.text) - len(line.text.removeprefix(star).lstrip()))
    sheet.body = [line for line in sheet.body if line.text]
