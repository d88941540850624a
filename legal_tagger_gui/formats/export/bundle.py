"""One PDF of a document and the cases that it cites, with contents, bookmarks and links."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from pikepdf import Array, Dictionary, Name, OutlineItem, Pdf

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.authorities import unlinked_cases
from legal_tagger_gui.document.layout import Box
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.pinpoints import paragraph_starts
from legal_tagger_gui.formats.export import pdf_copy
from legal_tagger_gui.formats.export.bare_pdf import bare_pdf
from legal_tagger_gui.formats.export.listing import listing
from legal_tagger_gui.formats.wording import worded

_CONTENTS = "Contents"
_LINK_COLOUR = (0.14, 0.35, 0.72)
_ABOVE_PARAGRAPH = 24  # points of the page that stay in view over a cited paragraph


@dataclass(frozen=True, slots=True)
class Part:
    title: str
    pdf: bytes
    document: Document  # with the layout that it has in that PDF


def part_of(title: str, document: Document, password: str | None = None) -> Part:
    return Part(title, *bare_pdf(document, password))


def bundle(
    citing: Part, annotations: Annotations, cited: Sequence[Part], password: str | None
) -> bytes:
    """It names no file, and does not say why a case is missing: both are the user's own affair."""
    parts = [citing, *cited]
    with Pdf.new() as pdf, ExitStack() as sources:

        def opened(part: Part) -> Pdf:
            return sources.enter_context(Pdf.open(BytesIO(part.pdf)))

        bodies = [opened(part) for part in parts]
        lengths = [len(body.pages) for body in bodies]
        contents, firsts = _contents(parts, lengths, _missing(annotations, cited))
        for source in (opened(contents), *bodies):
            pdf.pages.extend(source.pages)
        _link_contents(pdf, contents.document, firsts)
        _link_citations(pdf, annotations, parts, firsts)
        with pdf.open_outline() as outline:
            for part, page in zip((contents, *parts), (0, *firsts), strict=True):
                outline.root.append(OutlineItem(part.title, page))
        pdf.Root.PageMode = Name.UseOutlines
        return pdf_copy.saved(pdf, password)


def _missing(annotations: Annotations, cited: Sequence[Part]) -> list[str]:
    enclosed = {str(part.document.path) for part in cited}
    entities = (e if enclosed & {*e.links} else replace(e, links=()) for e in annotations.entities)
    return [group.name for group in unlinked_cases(replace(annotations, entities=tuple(entities)))]


def _contents(
    parts: Sequence[Part], lengths: Sequence[int], missing: Sequence[str], own_length: int = 1
) -> tuple[Part, list[int]]:
    """The table of contents, and the index of each part's first page after it."""
    firsts = list(accumulate(lengths[:-1], initial=own_length))
    sections = {
        "In this bundle": [
            (part.title, worded("PDF page {0}", first + 1))
            for part, first in zip(parts, firsts, strict=True)
        ],
        "Cited, but not in this bundle": [(name, worded("missing")) for name in missing],
    }
    title = worded(_CONTENTS)
    data, set_out = pdf_copy.rebuild(listing(_CONTENTS, (), sections), None, None, f"{title}.")
    assert set_out.layout is not None
    if len(set_out.layout.pages) > own_length:
        return _contents(parts, lengths, missing, len(set_out.layout.pages))
    return Part(title, data, set_out), firsts


def _link_contents(pdf: Pdf, contents: Document, firsts: Sequence[int]) -> None:
    assert contents.layout is not None
    titles = [block for block in contents.blocks if block.kind == "cell"][::2]
    for title, first in zip(titles, firsts, strict=False):  # the missing cases come after
        for page, box in contents.layout.line_boxes(title.start, title.end):
            _link(pdf, page, box, _top_of(pdf, first))


def _link_citations(
    pdf: Pdf, annotations: Annotations, parts: Sequence[Part], firsts: Sequence[int]
) -> None:
    layout = parts[0].document.layout
    assert layout is not None
    targets = {
        part.document.path: (part.document, first, paragraph_starts(part.document))
        for part, first in zip(parts, firsts, strict=True)
    }
    for entity in annotations.entities:
        if path := next((path for path in map(Path, entity.links) if path in targets), None):
            document, first, paragraphs = targets[path]
            start = paragraphs.get(entity.fields.get("paragraph", ""))
            for page, box in layout.line_boxes(entity.start, entity.end):
                _link(pdf, firsts[0] + page, box, _destination(pdf, document, first, start))


def _destination(pdf: Pdf, document: Document, first: int, start: int | None) -> Array:
    if document.layout is not None and start is not None:
        for page, (_, _, _, top) in document.layout.line_boxes(start, start + 20):
            return _top_of(pdf, first + page, top + _ABOVE_PARAGRAPH)
    return _top_of(pdf, first)


def _top_of(pdf: Pdf, index: int, top: float | None = None) -> Array:
    """The viewer keeps its zoom."""
    page = pdf.pages[index]
    return Array([page.obj, Name.XYZ, None, page.cropbox[3] if top is None else top, None])


def _link(pdf: Pdf, index: int, box: Box, destination: Array) -> None:
    link = Dictionary(
        Type=Name.Annot,
        Subtype=Name.Link,
        Rect=Array(box),
        Dest=destination,
        C=Array(_LINK_COLOUR),
        BS=Dictionary(W=1, S=Name.U),
    )
    page = pdf.pages[index].obj
    if Name.Annots not in page:
        page.Annots = Array()
    page.Annots.append(pdf.make_indirect(link))
