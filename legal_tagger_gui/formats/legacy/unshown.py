"""Make deleted and hidden text known to the parser, which reads both as ordinary text.

It does report text that is struck through. So, in a copy in memory, deleted and hidden text is
struck through, and text that really was is outlined instead.
"""

import re
import struct
from collections.abc import Iterator

from legal_tagger_gui.formats.legacy.doc_streams import changed, sprms, structure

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
_FIB_PLC_BTE_CHPX, _FKP_SIZE = 0xFA, 512


def strike_in_rtf(data: bytes) -> bytes:
    parts, copied, position = [], 0, 0
    while word := _RTF_WORD.search(data, position):
        position = word.end() + int(word["skipped"] or 0)
        if word["name"]:
            parts += [data[copied : word.start()], _RTF_STAND_INS[word["name"]]]
            copied = position
    return b"".join([*parts, data[copied:]])


def strike_in_doc(data: bytes) -> bytes:
    return changed(data, _strike) or data


def _strike(word: bytearray, table: bytes) -> None:
    for start, end in _run_formats(word, structure(word, table, _FIB_PLC_BTE_CHPX)):
        for at, sprm, operand in sprms(word, start, end):
            if sprm in _DOC_STAND_INS:
                is_on = operand & 1  # one that is off must not undo another
                struct.pack_into("<H", word, at, _DOC_STAND_INS[sprm] if is_on else _SPRM_OUTLINE)


def _run_formats(word: bytearray, plc: bytes) -> Iterator[tuple[int, int]]:
    """Where each list of character properties lies, once, though runs share them."""
    pages = max(len(plc) - 4, 0) // 8
    for number in set(struct.unpack_from(f"<{pages}I", plc, 4 * (pages + 1))):
        page = number * _FKP_SIZE
        runs = word[page + _FKP_SIZE - 1]
        offsets = page + 4 * (runs + 1)
        for offset in set(word[offsets : offsets + runs]) - {0}:
            start = page + 2 * offset + 1
            yield start, start + word[start - 1]
