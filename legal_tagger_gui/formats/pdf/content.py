"""What one page shows to somebody who looks at it, and what it keeps from them."""

import ctypes
from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.layout import Box, Page
from legal_tagger_gui.formats.pdf.artwork import Artwork, artwork_of
from legal_tagger_gui.formats.pdf.glyphs import REDACTED, Glyphs, glyphs_of
from legal_tagger_gui.formats.pdf.hidden import Mask, concealed_on
from legal_tagger_gui.formats.pdf.markup import Markup, flatten, markup_of
from legal_tagger_gui.formats.pdf.opening import A4, page_at, upright, view_of
from legal_tagger_gui.formats.pdf.ours import APPENDIX_TAG
from legal_tagger_gui.formats.pdf.remarks import Remarks
from legal_tagger_gui.formats.pdf.spelling import is_garbled

_BLACK_BOX = ord("█")


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    page: Page
    paper: Box
    glyphs: Glyphs  # those that show, and one black box for each run that is blacked out
    artwork: Artwork
    to_redact: list[Box]
    remarks: Remarks
    garbled: bool = False  # its fonts do not name their letters, so it has been given no glyphs


def content_of(pdf: pdfium.PdfDocument, index: int) -> Content:
    try:
        with page_at(pdf, index) as page:
            markup = markup_of(page)
            if not markup.has_typing:
                return _content(page, markup)
            flatten(page)
        with page_at(pdf, index) as page:
            return _content(page, markup)
    except UserError:
        damaged = Remarks(unread="The file is damaged there. Ask for another copy.")
        return Content(upright(*A4), (0, 0, *A4), Glyphs.none(), Artwork(), [], damaged)


def _content(page: pdfium.PdfPage, markup: Markup) -> Content:
    view, paper = view_of(page), page.get_bbox()
    if _is_our_appendix(page):
        return Content(view, paper, Glyphs.none(), Artwork(), [], Remarks())
    glyphs, artwork = glyphs_of(page), artwork_of(page)
    on_paper = glyphs.inside([paper])
    glyphs = glyphs[on_paper]
    concealed = concealed_on(page, glyphs, artwork, markup)
    shown = _blacked_out(glyphs[~concealed.hidden], concealed.redacted[~concealed.hidden])
    hidden = bool(concealed.hidden.any() or not on_paper.all())
    if garbled := is_garbled(shown.codes):
        shown = shown[shown.styles == REDACTED]
    remarks = Remarks(markup.comments, markup.attachments, hidden, concealed.over_picture)
    return Content(view, paper, shown, artwork, markup.to_redact, remarks, garbled)


def _is_our_appendix(page: pdfium.PdfPage) -> bool:
    first = raw.FPDFPage_GetObject(page, 0)
    if not first or raw.FPDFPageObj_CountMarks(first) < 1:
        return False
    name = (ctypes.c_ushort * 32)()
    mark = raw.FPDFPageObj_GetMark(first, 0)
    raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), ctypes.c_ulong())
    return bytes(name).decode("utf-16-le", "replace").rstrip("\0") == APPENDIX_TAG


def _blacked_out(glyphs: Glyphs, redacted: Mask) -> Glyphs:
    """One sign stands for each run, so the sentence shows its gap but not how many letters fit."""
    if not redacted.any():
        return glyphs
    step = np.hypot(*(glyphs.origins - np.roll(glyphs.origins, 1, axis=0)).T)
    follows = redacted & np.roll(redacted, 1) & (step < 3 * glyphs.sizes)
    follows[0] = False
    firsts = np.flatnonzero(~follows)
    shown = glyphs[firsts]
    shown.boxes[:, :2] = np.minimum.reduceat(glyphs.boxes[:, :2], firsts)
    shown.boxes[:, 2:] = np.maximum.reduceat(glyphs.boxes[:, 2:], firsts)
    shown.codes[redacted[firsts]] = _BLACK_BOX
    shown.styles[redacted[firsts]] = REDACTED
    return shown
