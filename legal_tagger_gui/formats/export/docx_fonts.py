"""Embed the Chinese characters of a rebuilt DOCX, for machines that have no font for them."""

import hashlib
import uuid

from docx.document import Document as WordDocument
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls

from legal_tagger_gui.formats.export import fonts

FAMILY = "Droid Sans Fallback"
_FONT_TYPE = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
_OBFUSCATED_BYTES = 32


def embed_chinese(word: WordDocument, text: str) -> bool:
    """Add the table of fonts. False when the text needs no Chinese font."""
    chinese = fonts.NAMES.index(fonts.CHINESE)
    characters = [letter for letter in set(text) if fonts.glyph_of(letter).font == chinese]
    if not characters:
        return False
    file, _ = fonts.subset(fonts.CHINESE, characters)
    key = uuid.UUID(bytes=hashlib.sha256(file).digest()[:16])
    package = word.part.package
    font = Part(PackURI("/word/fonts/font1.odttf"), _FONT_TYPE, _obfuscated(file, key), package)
    entry = (
        f'<w:fonts {nsdecls("w", "r")}><w:font w:name="{FAMILY}"><w:altName w:val="SimSun"/>'
        '<w:charset w:val="86"/><w:family w:val="swiss"/><w:pitch w:val="variable"/>'
        f'<w:embedRegular r:id="rId1" w:fontKey="{{{str(key).upper()}}}" w:subsetted="1"/>'
        "</w:font></w:fonts>"
    )
    name = PackURI("/word/fontTable.xml")
    table = Part(name, CONTENT_TYPE.WML_FONT_TABLE, entry.encode(), package)
    table.load_rel(RELATIONSHIP_TYPE.FONT, font, "rId1")
    word.part.relate_to(table, RELATIONSHIP_TYPE.FONT_TABLE)
    return True


def _obfuscated(file: bytes, key: uuid.UUID) -> bytes:
    """Word reads only fonts whose first bytes are mixed with the reversed key."""
    mask = key.bytes[::-1] * 2
    head = bytes(a ^ b for a, b in zip(file[:_OBFUSCATED_BYTES], mask, strict=True))
    return head + file[_OBFUSCATED_BYTES:]
