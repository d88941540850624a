"""The table of authorities: what a document cites, by kind, and where."""

from collections import defaultdict
from dataclasses import replace
from operator import attrgetter

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.authorities import cited_by, is_identified, name_in_full
from legal_tagger_gui.document.groups import Group
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.pinpoints import pinpoints
from legal_tagger_gui.formats.export import docx_copy, pdf_copy
from legal_tagger_gui.formats.export.appendix import listed_places, sort_key
from legal_tagger_gui.formats.export.listing import Line, listing
from legal_tagger_gui.formats.export.pdf_pages import Typesetter
from legal_tagger_gui.formats.exporting import check_protection
from legal_tagger_gui.formats.notice import is_recognised
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.wording import worded

_TITLE = "Table of authorities"
_HEADINGS = {
    Label.REF: "Cases",
    Label.LEG: "Legislation",
    Label.LAW: "Legislation",
    Label.ACT: "Administrative acts",
    Label.OFF: "Official gazettes",
}
_UNIDENTIFIED = "Other references"


def export_table(
    document: Document, annotations: Annotations, to: ExportFormat, options: ExportOptions
) -> bytes:
    """As DOCX or PDF."""
    check_protection(document, to, options)
    table = table_of(document, annotations)
    footer = f"{worded(_TITLE)}."
    if to == ExportFormat.DOCX:
        return docx_copy.rebuild(table, annotations.language, footer=footer)
    password = options.password if document.protected else None
    return pdf_copy.rebuild(table, annotations.language, password, footer)[0]


def table_of(document: Document, annotations: Annotations) -> Document:
    """A reference that no grammar could read is listed apart, so that none is lost."""
    groups = cited_by(annotations)
    starts = [mention.start for group in groups for mention in group.mentions]
    places, remark = _places(document, starts)
    sections: dict[str, list[Line]] = {h: [] for h in (*_HEADINGS.values(), _UNIDENTIFIED)}
    # References that have no key are groups of one, which their spelling brings together.
    spelled: dict[str, list[Group]] = defaultdict(list)
    for group in groups:
        spelled[group.name.casefold()].append(group)
    for same in sorted(spelled.values(), key=lambda same: sort_key(same[0].name, annotations)):
        mentions = sorted((m for group in same for m in group.mentions), key=attrgetter("start"))
        known = any(map(is_identified, mentions))
        heading = _HEADINGS[mentions[0].label] if known else _UNIDENTIFIED
        where = listed_places([places[mention.start] for mention in mentions])
        sections[heading].append((same[0].name, where))
    remarks = [
        remark if groups else "No citation was found.",
        "The text was recognised by OCR, which makes mistakes." * is_recognised(document),
    ]
    return listing(_TITLE, [name_in_full(annotations.identity), *map(worded, remarks)], sections)


def _places(document: Document, starts: list[int]) -> tuple[dict[int, str], str]:
    """Where neither pages nor paragraph numbers place most of them, the PDF export's pages do."""
    places, remark = pinpoints(document, starts), ""
    if 2 * places.count("") > len(places):
        places = pinpoints(replace(document, layout=Typesetter(document).layout()), starts)
        remark = "The original has no fixed pages. These are the pages of its PDF export."
    return dict(zip(starts, places, strict=True)), remark
