"""Say where a page may hold print that is not in its text."""

import numpy as np

from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.formats.pdf.content import Content
from legal_tagger_gui.formats.pdf.glyphs import INVISIBLE

_LEAST_SHARE = 0.04  # of the page; less is a crest, a seal or a signature
_LEAST_OUTLINES = 40
_SCANNERS_OWN_TEXT = 100  # so many invisible letters on a picture mean that it has had its OCR


def pictured_areas(content: Content) -> list[Box]:
    """Scans, letters drawn as curves, and type whose font does not name its letters."""
    artwork, typed = content.artwork, len(content.glyphs)
    if content.garbled or len(artwork.outlines) >= (_LEAST_OUTLINES if typed else 1):
        return [content.paper]
    if np.count_nonzero(content.glyphs.styles & INVISIBLE) >= _SCANNERS_OWN_TEXT:
        return []
    large = _share(artwork.pictures, content.paper) >= _LEAST_SHARE
    return artwork.pictures if large or not typed else []


def _share(areas: list[Box], paper: Box) -> float:
    left, bottom, right, top = np.reshape([paper, *areas], (-1, 4)).T
    sizes = (right - left) * (top - bottom)
    return float(sizes[1:].sum() / max(sizes[0], 1))
