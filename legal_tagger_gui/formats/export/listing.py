"""A titled list in two columns, as a small document that the DOCX and PDF writers can set."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from legal_tagger_gui.document.model import Block, BlockKind, Document
from legal_tagger_gui.formats.wording import worded

type Line = tuple[str, str]  # a name, and where to find it


def listing(title: str, remarks: Sequence[str], sections: Mapping[str, Sequence[Line]]) -> Document:
    """All sections share one table, so that their columns line up. Empty ones are left out.

    The title and the headings are given in English, and translated here.
    """
    texts: list[str] = []
    blocks: list[Block] = []

    def add(text: str, kind: BlockKind, cell: tuple[int, int, int] | None = None) -> None:
        start = blocks[-1].end + 1 if blocks else 0
        texts.append(" ".join(text.split()))
        blocks.append(Block(start, start + len(texts[-1]), kind, cell=cell))

    add(worded(title), "heading")
    for remark in filter(None, remarks):
        add(remark, "paragraph")
    for heading, lines in sections.items():
        if lines:
            add(worded(heading), "heading", (0, len(blocks), 0))
        for line in lines:
            row = len(blocks)
            for column, text in enumerate(line):
                add(text, "cell", (0, row, column))
    return Document(Path(), "txt", "\n".join(texts), tuple(blocks))
