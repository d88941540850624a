"""Take the numbers out of the margin of a transcript or a pleading, and note them on its lines."""

import re
from bisect import bisect_left
from dataclasses import replace
from itertools import pairwise
from statistics import median

from legal_tagger_gui.formats.pdf.lines import Line, Sheet, rows_of

_FIGURE = re.compile(r"\d{1,2}")
_LEADING_FIGURE = re.compile(r"(\d{1,2}) ")
_FULL_PAGE = 15  # so many counted lines are no list or table


def take_line_numbers(sheets: list[Sheet]) -> None:
    for sheet in sheets:
        _detach_figures(sheet)
    columns = [_counting_column(sheet.body) for sheet in sheets]
    # A page with few numbered lines counts only in a file that has fully numbered pages.
    margins = {round(column[-1].right / 10) for column in columns if len(column) >= _FULL_PAGE}
    for sheet, column in zip(sheets, columns, strict=True):
        if column and any(round(column[-1].right / 10) + step in margins for step in (-1, 0, 1)):
            _number_lines(sheet, column)


def _detach_figures(sheet: Sheet) -> None:
    """A typed transcript has each number in the same run of text as its line."""
    found = [(line, match) for line in sheet.body if (match := _LEADING_FIGURE.match(line.text))]
    figures = [int(match[1]) for _, match in found]
    if sum(b == a + 1 for a, b in pairwise(figures)) < _FULL_PAGE // 2:
        return
    margin = median(line.left for line, _ in found)
    for line, match in found:
        if abs(line.left - margin) < line.size:
            edge = line.left + line.first_word
            sheet.body.append(
                replace(line, text=match[1], rows=line.rows[: match.end(1)], right=edge)
            )
            line.cut(0, match.end())
            line.left = edge + 0.5 * line.size


def _counting_column(lines: list[Line]) -> list[Line]:
    """Figures that count up from 1, outside all the text beside them."""
    figures = [line for line in lines if _FIGURE.fullmatch(line.text)]
    if len(figures) < 2:
        return []
    middle = sorted(figures, key=lambda line: line.left)[len(figures) // 2]
    column = [line for line in figures if abs(line.right - middle.right) < 1.5 * middle.size]
    column.sort(key=lambda line: line.baseline)
    missed = 3 if middle.recognised else 0  # OCR passes over some
    counting = [(a, b) for a, b in pairwise(column) if 0 < int(b.text) - int(a.text) <= 1 + missed]
    if not counting or len(counting) < 0.7 * (len(column) - 1):
        return []
    first, last = counting[0][0], counting[-1][1]
    beside = [line for line in lines if first.top <= line.baseline <= last.bottom]
    text = set(beside) - set(column)
    crossing = sum(line.left < middle.right for line in text)
    outside = crossing <= 0.1 * len(text) or all(line.right < middle.left for line in text)
    # The rows of a numbered table have further cells, or take several lines each.
    one_each = len(text) < 2 * int(last.text) and len(rows_of(list(text))) < 1.6 * int(last.text)
    if not (outside and one_each and int(first.text) <= 2 + 2 * missed):
        return []
    return [line for line in column if first.baseline <= line.baseline <= last.baseline]


def _number_lines(sheet: Sheet, column: list[Line]) -> None:
    taken = set(column)
    baselines = [figure.baseline for figure in column]
    sheet.body = [line for line in sheet.body if line not in taken]
    for line in sheet.body:
        # Pleading paper is ruled on its own, so its numbers need not be level with the text.
        after = bisect_left(baselines, line.baseline)
        near = column[max(after - 1, 0) : after + 1]
        nearest = min(near, key=lambda figure: abs(figure.baseline - line.baseline))
        reach = 1.2 if len(near) == 2 else 0.6
        if abs(nearest.baseline - line.baseline) < reach * nearest.size:
            line.number = int(nearest.text)
