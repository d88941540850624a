"""Read any supported file into a Document."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePath

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.progress import Report, ignore
from legal_tagger_gui.formats import p7m
from legal_tagger_gui.formats.files import load
from legal_tagger_gui.formats.kinds import FORMAT_OF_SUFFIX, format_of
from legal_tagger_gui.formats.paragraphs import check_length
from legal_tagger_gui.formats.source import Source

_UNCHECKED = Finding(
    "unchecked-signature",
    0,
    0,
    "This document was taken from a signed envelope (.p7m). The signature has not been checked.",
)
# Less plain text than this under the name of a PDF is a failed download: "Access denied".
_SHORTEST_MISLABELLED_TEXT = 200


def read(
    path: Path,
    password: str | None = None,
    language: Language | None = None,
    report: Report = ignore,
    most_pages: int | None = None,
) -> Document:
    """Whatever is wrong with the file, the exception is a UserError that gives the cause."""
    try:
        return _read(path, password, language, report, most_pages)
    except UserError:
        raise
    except MemoryError as error:
        raise UserError("the file is too large for the memory that is free") from error
    except RecursionError as error:
        raise UserError("the file is damaged: its structure is nested too deeply") from error


def content(document: Document) -> bytes:
    """The bytes that the document was read from, out of any archive or signed envelope."""
    stored = load(document.path)
    if _digest(stored) != document.digest:
        raise UserError("the file has changed since it was opened; open it again")
    return p7m.unwrap(stored)


def digest_of(path: Path) -> str:
    """What Document.digest would be, without reading the content as a document."""
    return _digest(load(path))


def _read(
    path: Path,
    password: str | None,
    language: Language | None,
    report: Report,
    most_pages: int | None,
) -> Document:
    stored = load(path)
    data = p7m.unwrap(stored)
    if not data:
        raise UserError("the file is empty")
    signed = data is not stored
    name = PurePath(re.sub(r"(?i)(\.p7m)+$", "", path.name) if signed else path.name)
    source = Source(path, data, password, language, report, most_pages)
    format = format_of(name, data)
    if format == "txt" and FORMAT_OF_SUFFIX.get(name.suffix.lower(), "txt") != "txt":
        document = _read_mislabelled_text(source, name.suffix)
    else:
        document = _reader(format)(source)
    check_length(len(document.text))
    findings = (_UNCHECKED, *document.findings) if signed else document.findings
    return replace(document, findings=findings, digest=_digest(stored))


def _read_mislabelled_text(source: Source, suffix: str) -> Document:
    mislabelled = UserError(f"the file is damaged, or is not the {suffix[1:].upper()} that it says")
    try:
        document = _reader("txt")(source)
    except UserError as error:
        raise mislabelled from error
    if len(document.text) < _SHORTEST_MISLABELLED_TEXT:
        raise mislabelled
    return document


def _reader(format: str) -> Callable[[Source], Document]:
    """Imported on first use, by statements that an installer's analysis can follow."""
    match format:
        case "pdf":
            from legal_tagger_gui.formats.pdf.reader import read
        case "image":
            from legal_tagger_gui.formats.image import read
        case "docx":
            from legal_tagger_gui.formats.docx.reader import read
        case "doc":
            from legal_tagger_gui.formats.legacy.reader import read_doc as read
        case "rtf":
            from legal_tagger_gui.formats.legacy.reader import read_rtf as read
        case "odt":
            from legal_tagger_gui.formats.odt.reader import read
        case "udf":
            from legal_tagger_gui.formats.udf import read
        case "html":
            from legal_tagger_gui.formats.html import read
        case _:
            from legal_tagger_gui.formats.txt import read
    return read


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
