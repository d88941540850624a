"""The line by which a rebuilt copy says that it is not the original.

It is no part of the document, so readers leave it out: else it would be tagged, and repeated.
"""

import re
from collections.abc import Iterable

from legal_tagger_gui.document.annotations import Finding
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.wording import in_every_language, worded

_REBUILT = "Not the original: rebuilt by Legal Tagger from its text."
_RECOGNISED = "Not the original: rebuilt by Legal Tagger by OCR, which makes mistakes."
FROM_OCR = Finding(
    "ocr-copy", 0, 0, "The text was recognised from pictures (OCR) and may hold mistakes."
)


def _any_wording(english: str) -> str:
    """A PDF's reader drops or adds spaces beside Chinese characters."""
    return "|".join(re.escape(each).replace(r"\ ", " ?") for each in in_every_language(english))


# All of the line but the page's number.
NOTICE = re.compile(rf"(?:{_any_wording(_REBUILT)}|(?P<ocr>{_any_wording(_RECOGNISED)}))\D*")


def is_recognised(document: Document) -> bool:
    pages = document.layout.pages if document.layout else ()
    return any(page.recognised for page in pages) or FROM_OCR in document.findings


def not_the_original(document: Document) -> str:
    return worded(_RECOGNISED if is_recognised(document) else _REBUILT)


def before_page_number(footer: str) -> str:
    return f"{footer} {worded('Page')} "


def findings_in(lines: Iterable[str]) -> tuple[Finding, ...]:
    """A copy of a copy must still say that its text comes from OCR."""
    notices = filter(None, map(NOTICE.match, lines))
    return (FROM_OCR,) if any(notice["ocr"] for notice in notices) else ()
