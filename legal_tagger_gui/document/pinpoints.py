"""Name a place in a document as a lawyer would cite it: "p. 12, line 5", "para. 14", "note 3"."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from legal_tagger_gui.document.layout import Layout
from legal_tagger_gui.document.model import Block, Document

_MAIN_NUMBER = re.compile(r"\[?(\d{1,5}(?:\.\d{1,3})*)[.\]]?")  # 14.  [14]  14.2
_SUB_NUMBER = re.compile(r"[(（]?\w{1,5}[.)）]")  # (b)  iv)  (2)
_TYPED_NUMBER = re.compile(r"\s*(?:(\d{1,5})\.|\[(\d{1,5})\])\s")
# Fewer typed numbers in a row are a list, such as the orders at the end of a judgment.
_SHORTEST_TYPED_RUN = 10


def pinpoints(document: Document, offsets: Sequence[int]) -> list[str]:
    """The pinpoint of each offset, empty where the document prints nothing to cite it by."""
    if not offsets or not document.text:
        return [""] * len(offsets)
    if document.layout is not None:
        return _page_pinpoints(document.layout, _within(document, offsets))
    starts = [block.start for block in document.blocks]
    by_block = ["", *_block_pinpoints(document)]
    return [by_block[bisect_right(starts, offset)] for offset in offsets]


def pdf_pages(document: Document, offsets: Sequence[int]) -> list[int | None]:
    """The page of each offset as a PDF viewer counts, from 1; None in a text without pages."""
    if document.layout is None or not document.text:
        return [None] * len(offsets)
    return list((document.layout.page_of[_within(document, offsets)] + 1).tolist())


def paragraph_starts(document: Document) -> dict[str, int]:
    """Where each numbered paragraph starts, by its number: where a citation's "§ 14" leads.

    A document that is cited by paragraph has numbered ones, however few.
    """
    numbers = _paragraph_numbers(document, shortest_run=2)
    return {number: document.blocks[index].start for index, number in reversed(numbers.items())}


def _within(document: Document, offsets: Sequence[int]) -> list[int]:
    """A finding may mark the place after the last character."""
    last = len(document.text) - 1
    return [min(offset, last) for offset in offsets]


def _page_pinpoints(layout: Layout, offsets: list[int]) -> list[str]:
    names = [
        f"p. {page.printed_number}" if page.printed_number else f"PDF page {position}"
        for position, page in enumerate(layout.pages, 1)
    ]
    pages, lines = layout.page_of[offsets].tolist(), layout.line_of[offsets].tolist()
    printed = layout.line_numbers
    return [
        f"{names[page]}, line {printed[line]}" if line in printed else names[page]
        for page, line in zip(pages, lines, strict=True)
    ]


def _block_pinpoints(document: Document) -> list[str]:
    blocks = document.blocks
    names = [f"note {b.number}" if b.kind == "note" and b.number else "" for b in blocks]
    numbers = _paragraph_numbers(document, _SHORTEST_TYPED_RUN)
    for index, after in pairwise([*numbers, len(blocks)]):
        names[index] = f"para. {numbers[index]}"
        closed = _is_next(numbers[index], numbers.get(after, ""))
        for inner in range(index + 1, after):
            if blocks[inner].kind == "note":
                continue
            if not _belongs(blocks[inner], closed):
                break
            names[inner] = names[index]
    return names


def _belongs(block: Block, closed: bool) -> bool:
    """A sub-paragraph or quotation belongs to the numbered paragraph before it.

    An unnumbered block does so only if the next number follows: else it may be a signature or an
    annex.
    """
    is_sub_paragraph = bool(_SUB_NUMBER.fullmatch(block.number.strip()))
    return block.kind in ("paragraph", "cell") and (closed or is_sub_paragraph)


def _paragraph_numbers(document: Document, shortest_run: int) -> dict[int, str]:
    """The number of each block that has one, by its index. The rarer kind numbers mere lists."""
    return max(_automatic_numbers(document.blocks), _typed_numbers(document, shortest_run), key=len)


def _is_next(number: str, after: str) -> bool:
    return number.isdecimal() and after == str(int(number) + 1)


def _automatic_numbers(blocks: Sequence[Block]) -> dict[int, str]:
    return {
        index: match[1]
        for index, block in enumerate(blocks)
        if block.kind in ("paragraph", "cell")
        and (match := _MAIN_NUMBER.fullmatch(block.number.strip()))
    }


def _typed_numbers(document: Document, shortest_run: int) -> dict[int, str]:
    """The longest run of typed numbers that counts up by one. The others are quoted or lists."""
    runs: dict[int, tuple[int, int]] = {}  # by last number: the run's length and last block
    before: dict[int, tuple[int, int | None]] = {}  # by block: its number and the block before
    for index, block in enumerate(document.blocks):
        match = _TYPED_NUMBER.match(document.text, block.start, block.end)
        if match and block.kind == "paragraph":
            number = int(match[1] or match[2])
            length, previous = runs.get(number - 1, (0, None))
            if length + 1 >= runs.get(number, (0, None))[0]:
                runs[number] = (length + 1, index)
                before[index] = (number, previous)
    length, last = max(runs.values(), default=(0, None))
    numbers = {}
    while last is not None and length >= shortest_run:
        number, previous = before[last]
        numbers[last], last = str(number), previous
    return dict(reversed(numbers.items()))
