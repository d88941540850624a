"""Find the text that a page holds but does not show: under a black box, or white on white."""

from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.formats.pdf.artwork import Artwork, Cover, shorter_side
from legal_tagger_gui.formats.pdf.glyphs import INVISIBLE, PALE, Glyphs
from legal_tagger_gui.formats.pdf.markup import Markup
from legal_tagger_gui.formats.pdf.picture import Picture
from legal_tagger_gui.formats.pdf.spelling import is_chinese

_SCALE = 1.5  # pixels a point
# Grey levels, from 0 for black.
_DARK = 90
_PAPER = 235
_EVEN = 14  # the most by which the pixels of a patch without a letter differ

type Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True, eq=False)
class Concealed:
    redacted: Mask  # one flag for each glyph
    hidden: Mask
    over_picture: bool = False  # a box lies over part of a scan, which is still whole beneath it


def concealed_on(
    page: pdfium.PdfPage, glyphs: Glyphs, artwork: Artwork, markup: Markup
) -> Concealed:
    """The file says where text could be concealed, and a picture of the page says where it is."""
    covers = artwork.covers + markup.covers
    marked = glyphs.inside(markup.to_redact)
    on_scan = glyphs.inside(artwork.pictures) & (glyphs.styles & INVISIBLE > 0)
    unprinted = (glyphs.styles & INVISIBLE > 0) & ~on_scan
    pale = glyphs.styles & (PALE | INVISIBLE) == PALE
    suspects = (glyphs.inside([cover.box for cover in covers]) | pale) & ~unprinted
    patches = _patches(covers, artwork.pictures + artwork.outlines)
    marked_picture = any(_overlap(a, b) for a in markup.to_redact for b in artwork.pictures)
    if not suspects.any() and not patches:
        return Concealed(marked, unprinted, marked_picture)
    picture = Picture.of(page, _SCALE)
    darkest, lightest, mean = _levels(picture, glyphs, suspects)
    under, under_solid = _overdrawn(glyphs, artwork, covers)
    even = suspects & (lightest - darkest < np.where(lightest < _DARK, 3 * _EVEN, _EVEN))
    blacked = _words(glyphs, even & (mean < _DARK), 2, under)
    # A label such as "REDACTED" breaks up the black, but the order of drawing still tells.
    labelled = under_solid & ~on_scan & _dark_covers(picture, glyphs, covers)
    painted = _words(glyphs, even & (mean < _PAPER) & under & ~on_scan & ~pale, 2, under_solid)
    redacted = marked | blacked | labelled | painted
    # A font that this machine lacks prints nothing either, so blank paper alone proves nothing.
    blank = _words(glyphs, even & (pale | under) & ~on_scan, 2) | _words(glyphs, even & on_scan, 5)
    over_picture = marked_picture or _hides_ink(page, picture, patches)
    return Concealed(redacted, (unprinted | blank) & ~redacted, over_picture)


def _levels(picture: Picture, glyphs: Glyphs, chosen: Mask) -> NDArray[np.float64]:
    """The darkest, lightest and mean grey in the middle of each chosen glyph."""
    part = glyphs[chosen]
    turn = np.radians(part.angles)[:, None]
    along, up = np.hstack((np.cos(turn), np.sin(turn))), np.hstack((-np.sin(turn), np.cos(turn)))
    width = np.abs((part.boxes[:, 2:] - part.boxes[:, :2]) * along).max(axis=1, keepdims=True)
    middle = part.origins + along * ((part.centres - part.origins) * along).sum(axis=1)[:, None]
    samples = np.stack(
        [
            middle + along * width * across + up * part.sizes[:, None] * height
            for across in np.linspace(-0.38, 0.38, 9)
            for height in np.linspace(0.04, 0.56, 7)
        ]
    )
    pixels = samples @ picture.to_pixels[:2, :2].T + picture.to_pixels[:2, 2]
    pixels = pixels.clip(0, np.array(picture.levels.shape[::-1]) - 1).astype(int)
    greys = picture.levels[pixels[..., 1], pixels[..., 0]]
    levels = np.full((3, len(glyphs)), 255.0)
    levels[:, chosen] = greys.min(axis=0), greys.max(axis=0), greys.mean(axis=0)
    return levels


def _overdrawn(glyphs: Glyphs, artwork: Artwork, covers: list[Cover]) -> tuple[Mask, Mask]:
    """The glyphs over which anything is drawn, and those under an opaque rectangle."""
    depths = _depths(glyphs, artwork)
    under, under_solid = np.zeros((2, len(glyphs)), bool)
    for cover in covers:
        beneath = glyphs.inside([cover.box]) & (depths < cover.depth)
        under |= beneath
        under_solid |= beneath & cover.solid
    return under, under_solid


def _depths(glyphs: Glyphs, artwork: Artwork) -> NDArray[np.float64]:
    last = float(2**31)
    return np.array([artwork.depths.get(address, last) for address in glyphs.objects.tolist()])


def _dark_covers(picture: Picture, glyphs: Glyphs, covers: list[Cover]) -> Mask:
    solid = [cover.box for cover in covers if cover.solid]
    windows = zip(solid, picture.windows(solid), strict=True)
    return glyphs.inside([box for box, window in windows if _dark_share(picture, window) > 0.7])


def _dark_share(picture: Picture, window: tuple[slice, slice]) -> float:
    patch = picture.levels[window]
    return float((patch < _DARK).mean()) if patch.size else 0.0


def _words(glyphs: Glyphs, flags: Mask, least: int, trusted: Mask | None = None) -> Mask:
    """The flagged runs with enough letters. Punctuation has too little ink to be judged alone."""
    if not flags.any():
        return flags
    letters = np.array([chr(code).isalnum() for code in glyphs.codes.tolist()])
    weights = letters * (1 + is_chinese(glyphs.codes) + (0 if trusted is None else trusted))
    run = np.cumsum(~flags)
    return np.asarray(flags & (np.bincount(run, weights * flags)[run] >= least))


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _patches(covers: list[Cover], pictures: list[Box]) -> list[Cover]:
    """Covers that lie on something larger, or on several shapes, which may show words."""
    if not pictures:
        return []
    left, bottom, right, top = np.array(pictures).T
    areas, own = (right - left) * (top - bottom), set(pictures)
    patches = []
    for cover in covers:
        a, b, c, d = cover.box
        if shorter_side(cover.box) > 5 and (
            cover.box not in own or (c - a) * (d - b) < areas.max() / 10
        ):
            touched = (left < c) & (a < right) & (bottom < d) & (b < top)
            if (
                cover.solid
                or cover.handle is None
                or (areas[touched] > 10 * (c - a) * (d - b)).any()
            ):
                patches += [cover] * bool(touched.any())
    return patches


def _hides_ink(page: pdfium.PdfPage, picture: Picture, patches: list[Cover]) -> bool:
    """Lift the black patches, and see whether there is print beneath."""
    windows = zip(patches, picture.windows([patch.box for patch in patches]), strict=True)
    black = [(patch, window) for patch, window in windows if _dark_share(picture, window) > 0.8]
    if not black:
        return False
    handles = [patch.handle for patch, _ in black if patch.handle]
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, False)
    bare = Picture.of(page, _SCALE, annotations=False)
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, True)
    inked = [
        (bare.levels[window] < 170)[picture.levels[window] < _DARK].mean() for _, window in black
    ]
    return any(0.03 < share < 0.6 for share in inked)
