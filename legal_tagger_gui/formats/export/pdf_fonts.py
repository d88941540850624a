"""Embed the part of a bundled font that a rebuilt PDF uses."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from pikepdf import Dictionary, Name, Object, Pdf

from legal_tagger_gui.formats.export import fonts
from legal_tagger_gui.formats.export.pdf_lines import Alphabet

_MAX_MAPPINGS = 100  # in one section of a character map
# A viewer needs these only to choose a substitute, so one set serves for all the embedded fonts.
_METRICS: dict[str, Any] = {
    "Flags": 4,
    "FontBBox": [-700, -400, 2800, 1100],
    "ItalicAngle": 0,
    "Ascent": 930,
    "Descent": -270,
    "CapHeight": 714,
    "StemV": 80,
}


def embed(pdf: Pdf, alphabet: Alphabet, font: int) -> Object:
    """A composite font whose two-byte codes are the places in the alphabet, counted from 1."""
    glyphs = {
        code: glyph
        for face in alphabet.glyphs
        for code, glyph in enumerate(face, 1)
        if glyph.font == font
    }
    letters = {code: alphabet.letters[code - 1] for code in sorted(glyphs)}
    file, renumbered = fonts.subset(fonts.NAMES[font], letters.values())
    numbers = np.zeros(len(alphabet.letters) + 1, ">u2")
    numbers[list(glyphs)] = [renumbered[glyph.number] for glyph in glyphs.values()]
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(file).digest()[:6])
    name = Name(f"/{tag}+{fonts.NAMES[font]}")
    stream = pdf.make_stream(file, Length1=len(file))
    descriptor = Dictionary(Type=Name.FontDescriptor, FontName=name, FontFile2=stream, **_METRICS)
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        W=[part for code in sorted(glyphs) for part in (code, [round(glyphs[code].width * 1000)])],
        CIDToGIDMap=pdf.make_stream(numbers.tobytes()),
    )
    composite = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(descendant)],
        ToUnicode=pdf.make_stream(_to_unicode(letters)),
    )
    return pdf.make_indirect(composite)


def _to_unicode(letters: Mapping[int, str]) -> bytes:
    """The map by which a viewer searches and copies. A control character is copied as a space."""
    pairs = [
        f"<{code:04X}> <{max(letter, ' ').encode('utf-16-be', 'replace').hex()}>"
        for code, letter in letters.items()
    ]
    sections = (pairs[at : at + _MAX_MAPPINGS] for at in range(0, len(pairs), _MAX_MAPPINGS))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <FFFF> endcodespacerange",
        *("\n".join([f"{len(some)} beginbfchar", *some, "endbfchar"]) for some in sections),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
