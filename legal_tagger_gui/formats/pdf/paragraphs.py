"""Decide which printed lines carry on the paragraph before them."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from legal_tagger_gui.document.model import Alignment, BlockKind
from legal_tagger_gui.formats.pdf.lines import Line, Sheet
from legal_tagger_gui.formats.pdf.order import MARKER
from legal_tagger_gui.formats.pdf.spelling import CHINESE

_SENTENCE_END = re.compile(r"""[.:;?!。：；？！…]["'”’»)）\]]*\d{0,3}$""")
_ITEM = re.compile(rf"(?:{MARKER.pattern}) |[（(]?[一二三四五六七八九十\d]{{1,3}}[、）]")
_SPEAKER = re.compile(
    rf"(?:[A-ZÇĞİÖŞÜ][A-ZÇĞİÖŞÜc.'’-]*\.? ?){{1,5}}:|[QA][.:] |(?:(?![，。；、])[{CHINESE}]){{1,12}}(?<=：)"
)
_CHINESE = re.compile(f"[{CHINESE}]")


@dataclass(slots=True, eq=False)
class Paragraph:
    lines: list[tuple[int, Line]]  # each with the index of its page
    kind: BlockKind = "paragraph"
    number: str = ""


def paragraphs_of(sheets: list[Sheet]) -> list[Paragraph]:
    """The body in order. Notes and margins follow the paragraph that they would interrupt."""
    leadings = _leadings(sheets)
    done: list[Paragraph] = []
    waiting: list[Paragraph] = []
    body: Paragraph | None = None
    for page, sheet in enumerate(sheets):
        middle = (sheet.frame[1] + sheet.frame[3]) / 2
        above = [line for line in sheet.head if line.baseline < middle]
        below = [line for line in sheet.head if line.baseline >= middle]
        waiting += _gather(page, above, "margin", leadings)
        for line in sheet.body:
            if body and _continues(body, page, line, leadings):
                body.lines.append((page, line))
            else:
                body = Paragraph([(page, line)])
                done += [*waiting, body]
                waiting = []
        waiting += _gather(page, sheet.notes, "note", leadings)
        waiting += _gather(page, below + sheet.aside, "margin", leadings)
    return done + waiting


def _gather(
    page: int, lines: list[Line], kind: BlockKind, leadings: dict[int, float]
) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for line in lines:
        if paragraphs and _continues(paragraphs[-1], page, line, leadings):
            paragraphs[-1].lines.append((page, line))
        else:
            paragraphs.append(Paragraph([(page, line)], kind))
    return paragraphs


def _leadings(sheets: list[Sheet]) -> dict[int, float]:
    """On each page, the usual step from a full line to the next, in units of the type size."""
    leadings = {}
    for page, sheet in enumerate(sheets):
        steps = Counter(
            round((after.baseline - before.baseline) / before.size, 1)
            for before, after in pairwise(sheet.body)
            if _is_full(before, after) and not _SENTENCE_END.search(before.text)
        )
        common = [step for step, count in steps.items() if count >= 2 and 0.8 < step < 3.2]
        leadings[page] = max(common, key=lambda step: steps[step], default=1.3)
    return leadings


def _is_full(line: Line, following: Line) -> bool:
    """Whether the next word would not have fitted on the line."""
    return line.column[1] - line.right < following.first_word + 1.2 * line.size


def _continues(paragraph: Paragraph, page: int, line: Line, leadings: dict[int, float]) -> bool:
    last_page, last = paragraph.lines[-1]
    ended = bool(_SENTENCE_END.search(last.text))
    runs_on = line.text[0].islower() and not ended and not _ITEM.match(line.text)
    if abs(line.size - last.size) > (0.35 if line.recognised else 0.2) * last.size:
        return False
    step = (line.baseline - last.baseline) / last.size
    turned = page != last_page or (step < 0.5 and line.column != last.column)
    if not turned and not 0.5 < step < (3.2 if runs_on else 1.25 * max(leadings[page], 1.2)):
        return False
    if not turned and (line.left > last.right or line.right < last.left):
        return False
    full = _is_full(last, line) and last.width > 8 * last.size
    if runs_on:
        return full or not turned or last.width > 0.6 * (last.column[1] - last.column[0])
    if not full or line.in_row:
        return False
    indent = (line.left - line.column[0]) - (last.left - last.column[0])
    if _SPEAKER.match(line.text) and (ended or indent > last.size):
        return False
    if _ITEM.match(line.text) and (ended or not line.text[0].isalnum()):
        return False
    hanging = len(paragraph.lines) == 1 and (not ended or _ITEM.match(last.text))
    if indent > 0.8 * last.size and not hanging:
        return False
    if indent < -0.8 * last.size and len(paragraph.lines) > 1 and ended:
        return False
    return not (ended and line.bold != last.bold)


def alignment_of(paragraph: Paragraph) -> Alignment:
    lines = [line for _, line in paragraph.lines]
    size = lines[0].size
    before = [line.left - line.column[0] for line in lines]
    after = [line.column[1] - line.right for line in lines]
    if all(abs(a - b) < 1.5 * size for a, b in zip(before, after, strict=True)) and (
        max(before) > 3 * size
    ):
        return "centre"
    if len(lines) > 2 and max(after[:-1]) < 0.5 * size:
        return "justify"
    width = lines[0].column[1] - lines[0].column[0]
    return "right" if min(before) > 0.4 * width and max(after) < size else "left"
