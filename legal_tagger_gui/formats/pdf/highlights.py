"""Build standard highlight annotations that every viewer shows and prints alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np
from pikepdf import Dictionary, Name, Object, Pdf, String

from legal_tagger_gui.document.layout import Box, Layout, Page
from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats.pdf.ours import NAME_PREFIX
from legal_tagger_gui.formats.wording import worded

_AUTHOR = "Legal Tagger"
_PRINT = 4
_OCR_NOTICE = "Marked copy, not the original. The marks on this page rest on OCR and may be wrong."


def annotations(pdf: Pdf, layout: Layout, marks: Sequence[Mark]) -> dict[int, list[Object]]:
    """What to add to each page. A mark that runs over a page break has a part on each."""
    multiply = pdf.make_indirect(Dictionary(ExtGState=Dictionary(Ink=Dictionary(BM=Name.Multiply))))
    added: dict[int, list[Object]] = defaultdict(list)
    for number, mark in enumerate(marks):
        for index, lines in groupby(layout.line_boxes(mark.start, mark.end), lambda line: line[0]):
            boxes = [box for _, box in lines]
            name = f"{number}-{len(added[index])}"
            added[index].append(_highlight(pdf, mark, name, boxes, layout.pages[index], multiply))
    for index, page in enumerate(layout.pages):
        if page.recognised:
            added[index].append(_ocr_notice(pdf, page))
    return added


def _highlight(
    pdf: Pdf, mark: Mark, name: str, boxes: list[Box], page: Page, resources: Object
) -> Object:
    colour = [channel / 255 for channel in bytes.fromhex(mark.colour[1:])]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    bounds = (min(lefts), min(bottoms), max(rights), max(tops))
    shapes = " ".join(f"{_figures((a, b, c - a, d - b))} re" for a, b, c, d in boxes)
    drawing = f"/Ink gs {_figures(colour)} rg {shapes} f"
    annotation = _annotation(pdf, name, worded(mark.title), bounds, drawing, resources)
    annotation.Subtype = Name.Highlight
    annotation.C = _array(colour)
    annotation.QuadPoints = _array(figure for box in boxes for figure in _corners(box, page))
    return annotation


def _corners(box: Box, page: Page) -> list[float]:
    """Top left, top right, bottom left, bottom right as shown: the order that viewers expect."""
    a, b, c, d, _, _ = page.to_view
    corners = [(x, y) for x in box[::2] for y in box[1::2]]
    corners.sort(key=lambda corner: (b * corner[0] + d * corner[1], a * corner[0] + c * corner[1]))
    return [figure for corner in corners for figure in corner]


def _ocr_notice(pdf: Pdf, page: Page) -> Object:
    """One line of small print along the top edge."""
    size = min(page.width, page.height) / 90
    a, b, c, d, e, f = page.to_view
    to_user = np.linalg.inv(np.array([[a, c, e], [b, d, f], [0, 0, 1]]))[:2]
    corners = to_user @ [[2 * size, 46 * size], [size, 2.6 * size], [1, 1]]
    bounds = (*corners.min(axis=1), *corners.max(axis=1))
    style = f"/Helv {size:.2f} Tf 0.35 g"
    place = f"{_figures(to_user.T.ravel())} cm BT 1 0 0 -1 {_figures((2.3 * size, 2.1 * size))} Tm"
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    drawing = f"{place} {style} ({_OCR_NOTICE}) Tj ET"
    resources = Dictionary(Font=Dictionary(Helv=font))
    annotation = _annotation(pdf, "ocr", _OCR_NOTICE, bounds, drawing, resources)
    annotation.Subtype = Name.FreeText
    annotation.DA = String(style)
    annotation.BS = Dictionary(W=0)
    return annotation


def _annotation(
    pdf: Pdf, name: str, note: str, bounds: Sequence[float], drawing: str, resources: Object
) -> Object:
    appearance = pdf.make_stream(
        drawing.encode(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=_array(bounds),
        Resources=resources,
    )
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Annot,
            NM=String(NAME_PREFIX + name),
            T=String(_AUTHOR),
            Contents=String(note),
            F=_PRINT,
            Rect=_array(bounds),
            AP=Dictionary(N=appearance),
        )
    )


def _figures(numbers: Iterable[float]) -> str:
    return " ".join(f"{number:.3f}" for number in numbers)


def _array(numbers: Iterable[float]) -> Object:
    return Object.parse(f"[{_figures(numbers)}]".encode())
