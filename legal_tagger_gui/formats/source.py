"""What every reader is given."""

from dataclasses import dataclass, field
from pathlib import Path

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.progress import Report, ignore


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    data: bytes = field(repr=False)  # the content, out of any archive or signed envelope
    password: str | None = field(default=None, repr=False)
    language: Language | None = None  # the user's choice, if any: a hint for OCR
    report: Report = ignore
    most_pages: int | None = None  # read only so many, for a first look
