"""Make deleted and hidden text known to the parser, which reads both as ordinary text.

It does report text that is struck through. So, in a copy in memory, deleted and hidden text is
struck through, and text that really was is outlined instead.
"""

import re
import struct
from collections.abc import Iterator
from io import BytesIO

import olefile

_RTF_STAND_INS = {b"deleted": rb"\strike", b"v": rb"\strike", b"strike": rb"\outl"}
_RTF_WORD = re.compile(
    rb"\\\\|\\bin(?P<skipped>\d{1,9}) ?|\\(?P<name>deleted|v|strike)(?![a-zA-Z])"
)

# The names are those of [MS-DOC].
_SPRM_DELETED, _SPRM_HIDDEN, _SPRM_STRIKE, _SPRM_OUTLINE = 0x0800, 0x083C, 0x0837, 0x0838
_DOC_STAND_INS = {
    _SPRM_DELETED: _SPRM_STRIKE,
    _SPRM_HIDDEN: _SPRM_STRIKE,
    _SPRM_STRIKE: _SPRM_OUTLINE,
}
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # by a sprm's top three bits; 0: the next byte says
_FIB_VERSION, _FIB_FLAGS, _FIB_PLC_BTE_CHPX = 0x02, 0x0A, 0xFA
_WORD_97, _SECOND_TABLE, _FKP_SIZE = 0xC0, 0x200, 512


def strike_in_rtf(data: bytes) -> bytes:
    parts, copied, position = [], 0, 0
    while word := _RTF_WORD.search(data, position):
        position = word.end() + int(word["skipped"] or 0)
        if word["name"]:
            parts += [data[copied : word.start()], _RTF_STAND_INS[word["name"]]]
            copied = position
    return b"".join([*parts, data[copied:]])


def strike_in_doc(data: bytes) -> bytes:
    file = BytesIO(data)
    with olefile.OleFileIO(file, write_mode=True) as container:
        word = bytearray(container.openstream("WordDocument").read())
        if _short(word, _FIB_VERSION) < _WORD_97:
            return data
        table = "1Table" if _short(word, _FIB_FLAGS) & _SECOND_TABLE else "0Table"
        for start, end in _run_formats(word, container.openstream(table).read()):
            _replace_sprms(word, start, end)
        container.write_stream("WordDocument", bytes(word))
    return file.getvalue()


def _run_formats(word: bytearray, table: bytes) -> Iterator[tuple[int, int]]:
    """Where each list of character properties lies, once, though runs share them."""
    index, size = struct.unpack_from("<II", word, _FIB_PLC_BTE_CHPX)
    pages = max(size - 4, 0) // 8
    for number in set(struct.unpack_from(f"<{pages}I", table, index + 4 * (pages + 1))):
        page = number * _FKP_SIZE
        runs = word[page + _FKP_SIZE - 1]
        offsets = page + 4 * (runs + 1)
        for offset in set(word[offsets : offsets + runs]) - {0}:
            start = page + 2 * offset + 1
            yield start, start + word[start - 1]


def _replace_sprms(word: bytearray, at: int, end: int) -> None:
    while at + 2 < end:
        sprm, operand = _short(word, at), word[at + 2]
        if sprm in _DOC_STAND_INS:
            is_on = operand & 1  # one that is off must not undo another
            struct.pack_into("<H", word, at, _DOC_STAND_INS[sprm] if is_on else _SPRM_OUTLINE)
        at += 2 + (_OPERAND_SIZES[sprm >> 13] or operand + 1)


def _short(data: bytearray, at: int) -> int:
    return int.from_bytes(data[at : at + 2], "little")
