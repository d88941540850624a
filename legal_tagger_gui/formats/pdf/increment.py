"""Append our changes after the last byte of a signed PDF, so that what was signed stays whole.

qpdf, which repairs damaged files and keeps their encryption, can only rewrite a file.
"""

import re
import struct

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from legal_tagger_gui.document.errors import UserError

type Identity = tuple[int, int]  # an object's number and generation
type Snapshot = dict[Identity, bytes]

_OPENING = b"\n%Legal Tagger's update\n"


def without_ours(data: bytes) -> bytes:
    """Drop the last update if it is ours: its marks may hold notes that are not to go out again."""
    earlier, found, update = data.rpartition(_OPENING)
    return earlier if found and update.count(b"%%EOF") == 1 else data


def snapshot(pdf: Pdf) -> Snapshot:
    """How each object reads before any change. We add streams but alter none."""
    return {item.objgen: _outline(item) for item in _containers(pdf)}


def appended(data: bytes, pdf: Pdf, before: Snapshot) -> bytes:
    header = data.find(b"%PDF-")  # offsets count from here
    previous = re.match(rb"startxref\s+(\d+)", data[data.rfind(b"startxref") :][:64])
    if not previous:
        raise UserError("it is signed but damaged, so a marked copy would lose the signature")
    output = bytearray(data + _OPENING)
    offsets: dict[Identity, int] = {}
    for item in _additions(pdf, before):
        offsets[item.objgen] = len(output) - header
        output += b"%d %d obj\n%b\nendobj\n" % (*item.objgen, _written(item))
    if not offsets:
        return data
    trailer = Dictionary(
        {key: pdf.trailer[key] for key in ("/Root", "/Info", "/ID") if key in pdf.trailer}
    )
    trailer.Prev = int(previous[1])
    trailer.Size = max(int(pdf.trailer.get("/Size", 0)), max(offsets)[0] + 1)
    start = len(output) - header
    # An update keeps to the kind of cross-reference that the file already uses.
    classic = data[header + int(previous[1]) :][:32].lstrip().startswith(b"xref")
    output += _table(offsets, trailer) if classic else _stream(offsets, trailer, start)
    return bytes(output + b"startxref\n%d\n%%%%EOF\n" % start)


def _containers(pdf: Pdf) -> list[Object]:
    return [item for item in pdf.objects if isinstance(item, Dictionary | Array | Stream)]


def _additions(pdf: Pdf, before: Snapshot) -> list[Object]:
    return [item for item in _containers(pdf) if before.get(item.objgen) != _outline(item)]


def _outline(item: Object) -> bytes:
    return b"stream" if isinstance(item, Stream) else item.unparse(resolved=True)


def _written(item: Object) -> bytes:
    if not isinstance(item, Stream):
        return item.unparse(resolved=True)
    return _with_content(Dictionary(dict(item.items())), item.read_raw_bytes())


def _with_content(head: Dictionary, content: bytes) -> bytes:
    head.Length = len(content)
    return b"%b\nstream\n%b\nendstream" % (head.unparse(), content)


def _table(offsets: dict[Identity, int], trailer: Dictionary) -> bytes:
    entries = (
        b"%d 1\n%010d %05d n \n" % (number, offset, generation)
        for (number, generation), offset in sorted(offsets.items())
    )
    return b"xref\n0 1\n0000000000 65535 f \n%btrailer\n%b\n" % (
        b"".join(entries),
        trailer.unparse(),
    )


def _stream(offsets: dict[Identity, int], trailer: Dictionary, start: int) -> bytes:
    own = int(trailer.Size)
    entries = sorted({**offsets, (own, 0): start}.items())
    trailer.Type, trailer.Size, trailer.W = Name.XRef, own + 1, Array([1, 4, 2])
    trailer.Index = Array([figure for (number, _), _ in entries for figure in (number, 1)])
    rows = b"".join(
        struct.pack(">BIH", 1, offset, generation) for (_, generation), offset in entries
    )
    return b"%d 0 obj\n%b\nendobj\n" % (own, _with_content(trailer, rows))
