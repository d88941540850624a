"""Change a copy of a DOC in memory, before the parser sees it. The names are those of [MS-DOC]."""

import struct
from collections.abc import Callable, Iterator
from io import BytesIO

import olefile

_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # by a sprm's top three bits; 0: the next byte says
_FIB_VERSION, _FIB_FLAGS = 0x02, 0x0A
_WORD_97, _SECOND_TABLE = 0xC0, 0x200


def changed(data: bytes, change: Callable[[bytearray, bytes], None]) -> bytes | None:
    """`change` alters the stream WordDocument, given the table stream. None before Word 97."""
    file = BytesIO(data)
    with olefile.OleFileIO(file, write_mode=True) as container:
        word = bytearray(container.openstream("WordDocument").read())
        if short(word, _FIB_VERSION) < _WORD_97:
            return None
        table = "1Table" if short(word, _FIB_FLAGS) & _SECOND_TABLE else "0Table"
        change(word, container.openstream(table).read())
        container.write_stream("WordDocument", bytes(word))
    return file.getvalue()


def structure(word: bytearray, table: bytes, entry: int) -> bytes:
    """The part of the table stream that an entry of the FIB points to."""
    start, size = struct.unpack_from("<II", word, entry)
    return table[start : start + size]


def sprms(word: bytearray, at: int, end: int) -> Iterator[tuple[int, int, int]]:
    """The place, code and first operand byte of each property in a list."""
    while at + 2 < end:
        sprm, operand = short(word, at), word[at + 2]
        yield at, sprm, operand
        at += 2 + (_OPERAND_SIZES[sprm >> 13] or operand + 1)


def short(data: bytes | bytearray, at: int) -> int:
    return int.from_bytes(data[at : at + 2], "little")
