"""Plain text, exactly as it is but for its line ends and byte order mark."""

import re

import chardet

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.paragraphs import Paragraph, Piece, assemble, check_length
from legal_tagger_gui.formats.source import Source

_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1252", "cp1254", "gb18030", "big5",
)  # fmt: skip
_MOST_BYTES_IN_CHARACTER = 4
# Chinese with one of its commas or stops. In UTF-16 it may lack the zero bytes that chardet needs.
_CHINESE = re.compile(
    r"(?s)(?=.*[，。：、])[\t-\r -\xff\u2010-\u3020\u4e00-\u9fff\uff01-\uff60]+",
)
# Windows-1252 has ð, þ and ý for Turkish ğ, ş and ı. Where they are meant, such signs go with them.
_NOT_TURKISH = re.compile(r"(?i)[áéíóúæšž]|\b(the|and|of|v|di|del)\b")


def read(source: Source) -> Document:
    check_length(len(source.data) // _MOST_BYTES_IN_CHARACTER)
    return assemble(source, "txt", [Paragraph([Piece(decode(source.data))])])


def decode(data: bytes) -> str:
    text = data.decode(_encoding(data), "replace")  # a file may be cut off in half a character
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    """chardet decides, but for two cases in which a few lines of our languages mislead it."""
    for encoding in ("utf-16-le", "utf-16-be"):
        if _CHINESE.fullmatch(data[:2000].decode(encoding, "replace")):
            return encoding
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    if found is None:
        raise UserError("the file holds binary data, not text")
    if found == "Windows-1252" and not _NOT_TURKISH.search(data.decode(found, "replace")):
        return "cp1254"
    return found
