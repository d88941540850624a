"""The line by which a rebuilt copy says that it is not the original."""

from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.model import Document

_OPENING = "Not the original: rebuilt by Legal Tagger"
_REBUILT = f"{_OPENING} from its text."
_RECOGNISED = f"{_OPENING} by OCR, which makes mistakes."
PAGE_PREFIX = " Page "


def is_recognised(document: Document) -> bool:
    return document.layout is not None and any(page.recognised for page in document.layout.pages)


def not_the_original(document: Document) -> str:
    return _RECOGNISED if is_recognised(document) or _RECOGNISED in document.text else _REBUILT


def without_notice(document: Document, annotations: Annotations) -> tuple[Document, Annotations]:
    """An earlier copy's notice is neither marked nor repeated. As a footer, it is read last."""
    if not document.blocks or not document.text.startswith(_OPENING, document.blocks[-1].start):
        return document, annotations
    own = tuple(e for e in annotations.entities if e.end < document.blocks[-1].start)
    shorter = replace(document, blocks=document.blocks[:-1])
    return shorter, replace(annotations, entities=own, relations=())
