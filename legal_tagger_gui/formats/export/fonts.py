"""The bundled fonts: which one has a character, and a small copy of it to embed."""

import io
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from fontTools.ttLib import TTFont

from legal_tagger_gui.bundled import RESOURCES

# In the order of a style's BOLD and ITALIC bits.
LATIN = ("NotoSerif-Regular", "NotoSerif-Bold", "NotoSerif-Italic", "NotoSerif-BoldItalic")
CHINESE = "DroidSansFallbackFull"
RARE = "NotoSerifSC-Rest"
NAMES = (*LATIN, CHINESE, RARE)

_TAB_WIDTH = 1.5


@dataclass(frozen=True, slots=True)
class Glyph:
    font: int  # an index into NAMES
    number: int  # 0 is the box that stands for a missing character
    width: float  # in ems


def glyph_of(character: str, latin: int = 0) -> Glyph:
    """The glyph in the given Latin face, or else in the first other font that has one."""
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Zl", "Zp") or "\ufe00" <= character <= "\ufe0f":
        return Glyph(latin, glyph_of(" ", latin).number, _TAB_WIDTH if character == "\t" else 0)
    for index in (latin, NAMES.index(CHINESE), NAMES.index(RARE)):
        font = _font(NAMES[index])
        if name := _characters(NAMES[index]).get(ord(character)):
            width = font["hmtx"][name][0] / font["head"].unitsPerEm
            return Glyph(index, font.getGlyphID(name), round(width, 3))
    return Glyph(latin, 0, 0.6)


def missing_from(text: str) -> list[str]:
    """The characters of the text that no bundled font has."""
    return sorted(character for character in set(text) if not glyph_of(character).number)


def subset(name: str, characters: Iterable[str]) -> tuple[bytes, dict[int, int]]:
    """A font file with only these characters, and each glyph's number there by its old one."""
    from fontTools.subset import Options, Subsetter

    options = Options(
        notdef_outline=True,
        hinting=False,
        prune_codepage_ranges=False,  # Word sets Chinese only in a font that declares it
    )
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "TTFA", "vhea", "vmtx"]
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(characters))
    font = _load(name)
    subsetter.subset(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue(), subsetter.glyph_index_map


def _load(name: str) -> TTFont:
    data = (RESOURCES / "fonts" / f"{name}.ttf").read_bytes()
    return TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)


_font = cache(_load)


@cache
def _characters(name: str) -> dict[int, str]:
    return dict(_font(name).getBestCmap())
