"""Make headers and footers known to the parser, which passes over them.

A first-page or even-page header stays in a file when it is switched off, and then is left out.
"""

import re
import struct
from collections.abc import Iterator
from itertools import pairwise

from legal_tagger_gui.formats.legacy.doc_streams import changed, short, sprms, structure

_RTF_SETTINGS = re.compile(rb"\\(?:ansicpg|deff|uc)\d+")
_RTF_WANTED = re.compile(
    rb"\\[\\{]|\{\s*\\(?:(?P<table>fonttbl|stylesheet)|(?:head|foot)er(?P<pages>[lrf]?))(?![a-z])"
)
_RTF_BRACE = re.compile(rb"\\[\\{}]|\\bin(?P<skipped>\d{1,9}) ?|[{}]")

_FIB_LENGTHS, _FIB_PLCF_SED, _FIB_PLCF_HDD, _FIB_DOP, _FIB_CLX = 0x4C, 0xCA, 0xF2, 0x192, 0x1A2
_SPRM_TITLE_PAGE, _NO_SEPX, _COMPRESSED = 0x300A, 0xFFFFFFFF, 0x40000000
_SEPARATORS = 6  # the stories of the lines above notes come first
_PAGES_OF_STORY = ("even", "odd", "even", "odd", "first", "first")  # in each section


def rtf_of_margins(data: bytes) -> bytes | None:
    """An RTF whose body is the headers and footers of this one."""
    in_use = {b"l": rb"\facingp" in data, b"f": rb"\titlepg" in data}
    tables, margins, end = [], [], 0
    while found := _RTF_WANTED.search(data, end):
        end = _end_of_group(data, found.end()) if found.lastgroup else found.end()
        if found["table"]:
            tables.append(data[found.start() : end])
        elif found.lastgroup and in_use.get(found["pages"], True):
            margins.append(rb"{\pard\plain%b\pard\par " % data[found.end() : end])
    settings = b"".join(_RTF_SETTINGS.findall(data[: data.find(rb"\fonttbl")][:200]))
    return rb"{\rtf1\ansi%b%b}" % (settings, b"".join(tables + margins)) if margins else None


def doc_of_margins(data: bytes) -> bytes | None:
    """A DOC whose body is the headers and footers of this one, and otherwise blank."""
    return changed(data, _leave_margins)


def _end_of_group(data: bytes, at: int) -> int:
    depth = 1
    while depth and (sign := _RTF_BRACE.search(data, at)):
        depth += (sign[0] == b"{") - (sign[0] == b"}")
        at = sign.end() + int(sign["skipped"] or 0)
    return at


def _leave_margins(word: bytearray, table: bytes) -> None:
    """The stories follow each other in one text: the body, the footnotes, then the margins."""
    body, notes = struct.unpack_from("<II", word, _FIB_LENGTHS)
    printed = [(body + notes + start, body + notes + end) for start, end in _printed(word, table)]
    pieces, done = list(_pieces(word, table)), 0
    for start, end in printed:
        for first, last, at, width in pieces:
            # The last character ends a paragraph, and stays.
            low, high = max(first, done) - first, min(last, start - 1) - first
            if low < high and at + high * width <= len(word):
                word[at + low * width : at + high * width] = b" \0"[:width] * (high - low)
        done = end
    struct.pack_into("<8I", word, _FIB_LENGTHS, done, *[0] * 7)


def _printed(word: bytearray, table: bytes) -> Iterator[tuple[int, int]]:
    edges = [edge for (edge,) in struct.iter_unpack("<I", structure(word, table, _FIB_PLCF_HDD))]
    facing = short(structure(word, table, _FIB_DOP), 0) & 1
    title_pages = list(_title_pages(word, table))
    for index, (start, end) in enumerate(pairwise(edges[_SEPARATORS:-1])):
        section, story = divmod(index, len(_PAGES_OF_STORY))
        in_use = {"odd": True, "even": facing, "first": any(title_pages[section : section + 1])}
        if start < end and in_use[_PAGES_OF_STORY[story]]:
            yield start, end


def _title_pages(word: bytearray, table: bytes) -> Iterator[bool]:
    """Whether each section has a header of its own on its first page."""
    plc = structure(word, table, _FIB_PLCF_SED)
    for (at,) in struct.iter_unpack("<2xI6x", plc[4 * (len(plc) // 16 + 1) :]):
        found = () if at == _NO_SEPX else sprms(word, at + 2, at + 2 + short(word, at))
        yield any(sprm == _SPRM_TITLE_PAGE and operand for _, sprm, operand in found)


def _pieces(word: bytearray, table: bytes) -> Iterator[tuple[int, int, int, int]]:
    """The first and last position of each piece of the text, its place, and a character's size."""
    clx, at = structure(word, table, _FIB_CLX), 0
    while clx[at] == 1:  # lists of properties come first
        at += 3 + short(clx, at + 1)
    count = struct.unpack_from("<I", clx, at + 1)[0] // 12
    edges = struct.unpack_from(f"<{count + 1}I", clx, at + 5)
    for index, (first, last) in enumerate(pairwise(edges)):
        (place,) = struct.unpack_from("<2xI", clx, at + 9 + 4 * count + 8 * index)
        yield first, last, *(((place ^ _COMPRESSED) // 2, 1) if place & _COMPRESSED else (place, 2))
