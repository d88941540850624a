"""The words that an export adds, and leaving them out when that export is exported again."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.model import Block, Document

Section = Literal["Legend", "Index"]

_REBUILT = "Not the original: rebuilt by Legal Tagger from its text."
_RECOGNISED = "Not the original: rebuilt by Legal Tagger by OCR, which makes mistakes."
PAGE_PREFIX = " Page "


def opening(section: Section) -> str:
    return f"{section} added by Legal Tagger"


def closing(section: Section) -> str:
    return f"End of the {section.lower()} by Legal Tagger."


def _loosely(*sentences: str) -> str:
    """Matches the sentences as read back from a page, where lines may have been broken."""
    return "|".join(r"\s+".join(map(re.escape, sentence.split())) for sentence in sentences)


_ADDED = re.compile(
    rf"(?P<notice>(?:{_loosely(_REBUILT, _RECOGNISED)})(?:\s+Page[^\S\n]*\d*)?)"
    rf"|(?P<opening>{_loosely(opening('Legend'), opening('Index'))})"
    rf"|(?P<closing>{_loosely(closing('Legend'), closing('Index'))})"
)


def is_recognised(document: Document) -> bool:
    return document.layout is not None and any(page.recognised for page in document.layout.pages)


def not_the_original(document: Document) -> str:
    """What a rebuilt copy says of itself."""
    return _RECOGNISED if is_recognised(document) or _RECOGNISED in document.text else _REBUILT


def without_additions(document: Document, annotations: Annotations) -> tuple[Document, Annotations]:
    """Leave what an earlier export added out of the blocks and marks. Offsets do not move."""
    added = list(_added_spans(document.text))
    if not added:
        return document, annotations
    ends = [end for _, end in added]

    def is_own(start: int) -> bool:
        following = bisect_right(ends, start)
        return following == len(added) or start < added[following][0]

    def own_parts(block: Block) -> Iterator[Block]:
        start, following = block.start, bisect_right(ends, block.start)
        while following < len(added) and added[following][0] < block.end:
            if document.text[start : added[following][0]].strip():
                yield replace(block, start=start, end=added[following][0])
            start, following = ends[following], following + 1
        if start == block.start or document.text[start : block.end].strip():
            yield replace(block, start=start)

    blocks = tuple(part for block in document.blocks for part in own_parts(block))
    return replace(document, blocks=blocks), replace(
        annotations,
        entities=tuple(entity for entity in annotations.entities if is_own(entity.start)),
        relations=(),
        turns=tuple(turn for turn in annotations.turns if is_own(turn.start)),
    )


def _added_spans(text: str) -> Iterator[tuple[int, int]]:
    """A section that has lost its closing line stays: the user's own words may follow it."""
    if "Tagger" not in text:
        return
    opened = None
    pending: list[tuple[int, int]] = []
    for match in _ADDED.finditer(text):
        if match.lastgroup == "notice":
            pending.append(match.span())
        elif match.lastgroup == "opening":
            yield from pending
            opened, pending = match.start(), []
        elif opened is not None:
            yield opened, match.end()
            opened, pending = None, []
    yield from pending
