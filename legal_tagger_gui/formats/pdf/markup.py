"""The annotations that a page already has."""

import ctypes
import math
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.formats.pdf.artwork import Cover
from legal_tagger_gui.formats.pdf.ours import NAME_PREFIX

_TYPED = (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT)
_NOT_REMARKS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, *_TYPED)
_BOXES = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_FREETEXT)


@dataclass(slots=True)
class Markup:
    covers: list[Cover] = field(default_factory=list)
    to_redact: list[Box] = field(default_factory=list)  # marked for redaction, but never removed
    comments: int = 0
    attachments: int = 0
    has_typing: bool = False  # form fields, or text added with a typewriter tool


def markup_of(page: pdfium.PdfPage) -> Markup:
    """Also hides, in memory, what an earlier export of ours drew: it is no part of the page."""
    markup = Markup()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if annotation := raw.FPDFPage_GetAnnot(page, index):
            _add(markup, annotation)
            raw.FPDFPage_CloseAnnot(annotation)
    return markup


def flatten(page: pdfium.PdfPage) -> None:
    """Make what is typed onto a page part of it, in memory. It shows on the next load."""
    # Flattening drops an annotation that has no appearance, and a black box must not be lost.
    # Drawing the page gives each one.
    page.render(1 / max(*page.get_size(), 1)).close()
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)


def _add(markup: Markup, annotation: Any) -> None:
    kind = raw.FPDFAnnot_GetSubtype(annotation)
    if _text(annotation, b"NM").startswith(NAME_PREFIX):
        raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
        return
    markup.has_typing |= kind in _TYPED
    if kind == raw.FPDF_ANNOT_FILEATTACHMENT:
        markup.attachments += 1
    elif kind == raw.FPDF_ANNOT_REDACT:
        markup.to_redact += _quads(annotation) or [_rect(annotation)]
    elif kind not in _NOT_REMARKS and _text(annotation, b"Contents").strip():
        markup.comments += 1
    if kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP):
        markup.covers.append(Cover(_rect(annotation), math.inf, kind in _BOXES))


def _text(annotation: Any, key: bytes) -> str:
    length = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    units = (ctypes.c_ushort * (length // 2))()
    raw.FPDFAnnot_GetStringValue(annotation, key, units, length)
    return bytes(units)[:-2].decode("utf-16-le", "replace")


def _rect(annotation: Any) -> Box:
    rect = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rect)
    return _around([rect.left, rect.right], [rect.bottom, rect.top])


def _quads(annotation: Any) -> list[Box]:
    quad = raw.FS_QUADPOINTSF()
    boxes: list[Box] = []
    while raw.FPDFAnnot_GetAttachmentPoints(annotation, len(boxes), quad):
        boxes.append(
            _around([quad.x1, quad.x2, quad.x3, quad.x4], [quad.y1, quad.y2, quad.y3, quad.y4])
        )
    return boxes


def _around(xs: list[float], ys: list[float]) -> Box:
    return min(xs), min(ys), max(xs), max(ys)
