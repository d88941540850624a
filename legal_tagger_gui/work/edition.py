"""Tell when stored results were made by other readers or models than those installed now."""

import zlib
from functools import cache
from pathlib import Path

from legal_tagger_gui import __version__
from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document

_PACKAGE = Path(__file__).resolve().parents[1]
# A checkout changes without a new version number.
_SOURCES = ("document", "formats", "languages", "analysis")


@cache
def edition() -> str:
    sources = (path for part in _SOURCES for path in (_PACKAGE / part).rglob("*.py"))
    models = (path for path in MODELS.rglob("*") if path.is_file())
    checksum = 0
    for path in sorted([*sources, *models]):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{__version__}+{checksum:08x}"


def missing_ocr() -> str:
    """What this computer lacks to read scans; empty if nothing."""
    from legal_tagger_gui.formats.ocr.tesseract import OcrError, require

    try:
        require(*Language)
    except OcrError as error:
        return str(error)
    return ""


def awaited_ocr(document: Document) -> str:
    """What may have kept some pages from being read. Once it is installed, they are read again."""
    return missing_ocr() if any(f.kind == "unread-page" for f in document.findings) else ""
