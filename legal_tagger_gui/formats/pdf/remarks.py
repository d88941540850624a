"""What the user must be told about a PDF besides its text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.formats.pdf.assembly import Reading


@dataclass(frozen=True, slots=True)
class Remarks:
    """Those on one page."""

    comments: int = 0
    attachments: int = 0
    has_hidden_text: bool = False
    has_covered_picture: bool = False
    unread: str = ""  # why some of its print was not read, and the remedy


def findings_of(reading: Reading, remarks: Sequence[Remarks]) -> tuple[Finding, ...]:
    found = [*_failed_redactions(reading, remarks), *_unread_pages(reading, remarks)]
    return tuple(sorted(found, key=lambda finding: finding.start))


def unshown_in(remarks: Sequence[Remarks], attachments: int) -> tuple[str, ...]:
    comments = sum(each.comments for each in remarks)
    attachments += sum(each.attachments for each in remarks)
    hidden = [index for index, each in enumerate(remarks) if each.has_hidden_text]
    counts = {"comment": comments, "attachment": attachments}
    said = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count]
    return (*said, f"hidden text on {_named(hidden)}") if hidden else tuple(said)


def _failed_redactions(reading: Reading, remarks: Sequence[Remarks]) -> Iterator[Finding]:
    for offset in reading.redactions:
        page = _named([int(reading.layout.page_of[offset])])
        message = f"A box on {page} only covers its text, which anybody can still copy out."
        yield Finding("failed-redaction", offset, offset + 1, message)
    for index, each in enumerate(remarks):
        if each.has_covered_picture:
            start = _start_of(reading, index)
            message = f"A box on {_named([index])} only covers a picture, which is whole under it."
            yield Finding("failed-redaction", start, start, message)


def _unread_pages(reading: Reading, remarks: Sequence[Remarks]) -> Iterator[Finding]:
    for cause in dict.fromkeys(each.unread for each in remarks if each.unread):
        pages = [index for index, each in enumerate(remarks) if each.unread == cause]
        start = _start_of(reading, pages[0])
        yield Finding("unread-page", start, start, f"Not read in full: {_named(pages)}. {cause}")


def _start_of(reading: Reading, page: int) -> int:
    later = reading.layout.page_of >= page
    return int(later.argmax()) if later.any() else len(reading.text)


def _named(pages: Sequence[int]) -> str:
    """Such as "PDF pages 1-3, 7", from rising indexes."""
    runs = np.split(np.add(pages, 1), np.flatnonzero(np.diff(pages) > 1) + 1)
    names = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else f"{run[0]}" for run in runs)
    return f"PDF pages {names}" if len(pages) > 1 else f"PDF page {names}"
