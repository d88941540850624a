"""Plain text, exactly as it is but for its line ends and byte order mark."""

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


def read(source: Source) -> Document:
    check_length(len(source.data) // _MOST_BYTES_IN_CHARACTER)
    return assemble(source, "txt", [Paragraph([Piece(decode(source.data))])])


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise UserError("the file holds binary data, not text")
    text = data.decode(encoding, "replace")  # a file that was cut off may end in half a character
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
