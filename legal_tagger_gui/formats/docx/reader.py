"""Read a DOCX as it would be printed with its tracked changes accepted."""

from collections import Counter
from dataclasses import replace

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats import zip
from legal_tagger_gui.formats.docx.comments import is_our_comment
from legal_tagger_gui.formats.docx.names import W
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.docx.walk import Walk
from legal_tagger_gui.formats.notice import findings_in
from legal_tagger_gui.formats.paragraphs import assemble
from legal_tagger_gui.formats.source import Source

_PAGE_BYTES = 12_000  # of XML
_UNSHOWN_PARTS = {
    "oleObject": "attachment",
    "package": "attachment",
    "aFChunk": "attachment",
    "vbaProject": "macro project",
    "diagramData": "diagram",
    "chart": "chart",
}
_UNREAD_PART = Finding(
    "unread-part",
    0,
    0,
    "Text that this file imports from an embedded file was not read. "
    "Open it in Word and save it again.",
)


def read(source: Source) -> Document:
    source.report(Progress("Opening", 0, 0, _about_pages(source.data)))
    package = Package(source.data)
    walk = Walk(package)
    walk.unshown.update(_unshown_parts(package))
    imports = any(link.kind == "aFChunk" for link in package.links.values())
    findings = (_UNREAD_PART,) if imports else ()
    document = assemble(source, "docx", walk.paragraphs(), walk.unshown, findings)
    return replace(document, findings=findings + findings_in(walk.printed_in_margins))


def _about_pages(data: bytes) -> int:
    """Known before anything is parsed."""
    parts = zip.open_archive(data).filelist
    return sum(part.file_size for part in parts if part.filename.endswith(".xml")) // _PAGE_BYTES


def _unshown_parts(package: Package) -> Counter[str]:
    kinds = (link.kind for link in package.links.values())
    counts = Counter(_UNSHOWN_PARTS[kind] for kind in kinds if kind in _UNSHOWN_PARTS)
    if (comments := package.linked("comments")) is not None:
        counts["comment"] = sum(not is_our_comment(c) for c in comments.iterchildren(W + "comment"))
    return counts
