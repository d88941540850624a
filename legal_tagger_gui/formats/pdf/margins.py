"""Take line numbers, page numbers and running heads out of the flow of the text."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from legal_tagger_gui.formats.pdf.lines import Line, Sheet, merged, rows_of

_EDGE_ROWS = 6  # a letterhead repeated on every page can be this deep
_EDGE_SHARE = 0.3
_NUMBER = r"(\d{1,5})"
_PAGE_NUMBER = re.compile(
    rf"[-–—\[( ]*(?:(?:page|pag(?:ina)?|p|sayfa|s)[.:]? ?(?:n\. ?)?|第 ?)?{_NUMBER}"
    r"(?: ?页)?(?:[ ,，]*(?:/|of|di|共|a) ?\d{1,5}(?: ?页)?)?[-–—\]) ]*",
    re.IGNORECASE,
)
_ROMAN = re.compile(r"[-–—( ]*([ivx]{1,6})[-–—) ]*")
_LEADING_NUMBER = re.compile(r"\d{1,2}(?= |$)")


def take_line_numbers(sheet: Sheet) -> None:
    """Move a column of counting numbers, left or right of all the text, onto its lines."""
    numbers = _number_column(sheet.body)
    if not numbers:
        return
    taken = set(numbers)
    body = []
    for row in rows_of(sheet.body):
        printed = next((int(line.text.split()[0]) for line in row if line in taken), None)
        for line in row:
            if line not in taken:
                line.number = printed
                body.append(line)
    sheet.body = body
    # Pleading paper is ruled on its own, so its numbers need not be level with the text.
    for line in body:
        if line.number is None:
            nearest = min(numbers, key=lambda number: abs(number.baseline - line.baseline))
            if abs(nearest.baseline - line.baseline) < 1.1 * nearest.size:
                line.number = int(nearest.text)


def _number_column(lines: list[Line]) -> list[Line]:
    figures = [line for line in lines if _LEADING_NUMBER.fullmatch(line.text)]
    if len(figures) < 4:
        return []
    middle = sorted(figures, key=lambda line: line.left)[len(figures) // 2]
    column = [line for line in figures if abs(line.right - middle.right) < 1.5 * middle.size]
    column.sort(key=lambda line: line.baseline)
    pairs = list(pairwise(column))
    counting = [pair for pair in pairs if int(pair[1].text) == int(pair[0].text) + 1]
    if len(counting) < max(3, 0.8 * len(pairs)):
        return []
    column = list(dict.fromkeys(line for pair in counting for line in pair))
    beside = [line for line in lines if column[0].top <= line.baseline <= column[-1].bottom]
    text = [line for line in beside if line not in column]
    crossing = sum(line.left < middle.right for line in text)
    outside = crossing <= 0.1 * len(text) or all(line.right < middle.left for line in text)
    # A numbered table or list starts lower down, and its items take several lines.
    from_top = int(column[0].text) <= 2 and sum(line.bottom < column[0].top for line in lines) < 8
    dense = len({round(line.baseline) for line in text}) <= 2 * len(column)
    long_enough = len(column) >= 15 or len(column) >= 0.7 * len(rows_of(lines))
    return column if outside and from_top and dense and long_enough else []


def take_running_heads(sheets: list[Sheet]) -> None:
    """Drop what repeats at the top and foot of the pages, and note each page's printed number.

    The first time that a head appears it is kept, out of the flow: it may name the court.
    """
    edges = [_edge_rows(sheet) for sheet in sheets]
    places: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for index, (sheet, sides) in enumerate(zip(sheets, edges, strict=True)):
        for line in (line for rows in sides for row in rows for line in row):
            places[_shape(line)].append((index, line.baseline - sheet.frame[1]))
    repeated = {shape: _pages_repeating(found, len(sheets)) for shape, found in places.items()}
    seen: set[str] = set()
    furniture = []
    for index, (sheet, sides) in enumerate(zip(sheets, edges, strict=True)):
        rows = [row for side in sides for row in _furniture(side, index, repeated, sheet)]
        lines = list(dict.fromkeys(line for row in rows for line in row))
        furniture.append([merged(row) for row in rows] + lines)
        sheet.body = [line for line in sheet.body if line not in lines]
        sheet.head = [
            line for line in lines if _shape(line) not in seen and not _is_page_number(line)
        ]
        seen.update(map(_shape, lines))
        sheet.aside = [line for line in sheet.aside if _shape(line) not in seen]
        seen.update(map(_shape, sheet.aside))
    for sheet, number in zip(sheets, _page_numbers(furniture), strict=True):
        sheet.page = replace(sheet.page, printed_number=number)


def _edge_rows(sheet: Sheet) -> tuple[list[list[Line]], list[list[Line]]]:
    """The rows near the top and those near the foot, each from the edge inwards."""
    _, top, _, bottom = sheet.frame
    reach = _EDGE_SHARE * (bottom - top)
    rows = rows_of([line for line in sheet.body if line.number is None])
    return (
        [row for row in rows[:_EDGE_ROWS] if row[0].baseline < top + reach],
        [row for row in rows[: -_EDGE_ROWS - 1 : -1] if row[0].baseline > bottom - reach],
    )


def _shape(line: Line) -> str:
    return re.sub(r"\d+", "0", re.sub(r"[\W_]+", "", line.text).casefold())


def _pages_repeating(places: list[tuple[int, float]], page_count: int) -> set[int]:
    """The pages on which a line stands where it also stands on a page close by."""
    pages = set()
    for position, (page, height) in enumerate(places):
        for other, other_height in places[position + 1 : position + 9]:
            if 0 < other - page <= 2 and abs(height - other_height) < 6:
                pages |= {page, other}
    return pages if len(pages) >= min(3, (page_count + 1) // 2) else set()


def _furniture(
    rows: list[list[Line]], page: int, repeated: dict[str, set[int]], sheet: Sheet
) -> list[list[Line]]:
    taken = []
    for row in rows:
        running = [page in repeated[_shape(line)] or _is_page_number(line) for line in row]
        share = sum(len(line.text) for line, flag in zip(row, running, strict=True) if flag)
        if share < 0.5 * sum(len(line.text) for line in row):
            break
        taken.append(row)
    return taken


def _is_page_number(line: Line) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(line.text) or _ROMAN.fullmatch(line.text))


def _page_numbers(furniture: list[list[Line]]) -> list[str]:
    """A number in the margin is the page's if it stands alone or keeps step with the pages."""
    figures = [
        {int(figure) for line in lines for figure in re.findall(r"(?<!\d)\d{1,5}(?!\d)", line.text)}
        for lines in furniture
    ]
    steps = Counter(number - index for index, found in enumerate(figures) for number in found)
    numbers = []
    for index, lines in enumerate(furniture):
        alone = [m[1] for line in lines if (m := _PAGE_NUMBER.fullmatch(line.text))]
        roman = [m[1] for line in lines if (m := _ROMAN.fullmatch(line.text))]
        in_step = [
            str(number)
            for number in sorted(figures[index], key=lambda number: -steps[number - index])
            if any(
                0 <= index + step < len(figures) and number + step in figures[index + step]
                for step in (-2, -1, 1, 2)
            )
        ]
        both = [number for number in in_step if number in alone]
        single = [number for number in alone if len(furniture) <= 2 or number == str(index + 1)]
        numbers.append(next(iter(both + roman + single + in_step), ""))
    return numbers
