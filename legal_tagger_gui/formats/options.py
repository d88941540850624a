"""What the user can choose about an export."""

from dataclasses import dataclass, field
from enum import StrEnum

from legal_tagger_gui.document.labels import Label


class ExportFormat(StrEnum):
    JSON = "json"
    CSV = "csv"
    DOCX = "docx"
    PDF = "pdf"
    HTML = "html"


@dataclass(frozen=True, slots=True)
class ExportOptions:
    labels: frozenset[Label] = frozenset(Label)
    speakers: bool = True
    comments: bool = False  # DOCX: a comment with label and key on each mark
    appendix: bool = False  # a legend and an index of entities
    clean: bool = False  # rebuild from the reading text, leaving out all that it does not show
    unprotected: bool = False  # the user agrees that a protected file's export has no password
    private: bool = True  # CSV and JSON: hold findings, other library files' names and the folder
    notes: bool = False  # hold the user's own notes
    password: str | None = field(default=None, repr=False)  # the one that opened the file
