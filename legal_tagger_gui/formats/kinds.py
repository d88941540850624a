"""Tell what a file is. Content decides; the name matters only where there is no signature."""

import re
from pathlib import PurePath

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats import zip

FORMAT_OF_SUFFIX = {
    ".pdf": "pdf",
    **dict.fromkeys((".docx", ".docm", ".dotx"), "docx"),
    ".doc": "doc",
    ".rtf": "rtf",
    ".odt": "odt",
    ".udf": "udf",
    ".txt": "txt",
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".tif", ".tiff", ".jpg", ".jpeg", ".png"), "image"),
    ".p7m": "p7m",
    ".zip": "zip",
}

_SIGNATURES = {
    "pdf": rb"(\xef\xbb\xbf)?\s*%PDF-",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "doc": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "rtf": rb"(\xef\xbb\xbf)?\s*\{\\rtf",
    "image": rb"\x89PNG\r\n|\xff\xd8\xff|II[*+]\x00|MM\x00[*+]",
    "wpd": rb"\xffWPC",
}
# Word and many court sites save a web page under the name of a document.
_WEB_PAGE = (
    rb"(?is)(\xef\xbb\xbf)?(?>\s+|<\?xml.*?>|<!--.*?-->)*<(!doctype\s+html|html|head|body)\b"
)

HAS_PASSWORD = "it has a password, which only a PDF may have here; save a copy without one"
_ADVICE = {
    "wpd wp wps pages sxw wri": "open it in LibreOffice or its own program and save it as DOCX",
    "xls xlsx ods csv ppt pptx odp epub xps ofd djvu": "print or export it to PDF",
    "eml msg": "save its attachments, or print the message to PDF",
    "mht mhtml": "open it in Word or a browser and save it as DOCX or PDF",
    "rar 7z gz tar tgz eyp": "unpack it first",
    "gif bmp webp heic heif avif": "save the picture as PNG or JPEG",
    "p7s": "it is a signature alone: open the document that came with it",
    "md text log json xml": "if it is plain text, rename it to end in .txt",
}


def format_of(name: PurePath, data: bytes) -> str:
    """The format to read `data` as: "txt" when nothing else fits and the name allows it."""
    head = data[:4096]
    suffix = suffix_of(name)
    claimed = FORMAT_OF_SUFFIX.get(suffix)
    format = next((f for f, pattern in _SIGNATURES.items() if re.match(pattern, head)), None)
    if format == "zip":
        with zip.open_archive(data) as archive:
            format = zip.office_format(archive)
        if format is None:
            raise UserError("this is a ZIP archive; name it .zip to open the documents in it")
    if format:
        if format not in FORMAT_OF_SUFFIX.values():
            raise unsupported(format)
        return format
    if claimed == "pdf" and b"%PDF-" in head[:1024]:  # viewers allow a preamble
        return "pdf"
    if claimed == "html" or (claimed != "txt" and re.match(_WEB_PAGE, head)):
        return "html"
    if claimed == "udf" and b"<template" in head:  # early versions of the editor did not zip
        return "udf"
    if head.startswith(b"MIME-Version:") and claimed != "txt":
        raise unsupported("mht")
    if suffix and not claimed:
        raise unsupported(suffix[1:])
    return "txt"


def suffix_of(name: PurePath) -> str:
    """The last stop of "Holt v Acme Ltd." is no suffix, though pathlib takes it for one."""
    return name.suffix.lower().removesuffix(".")


def unsupported(kind: str) -> UserError:
    advice = next((advice for kinds, advice in _ADVICE.items() if kind in kinds.split()), None)
    advice = advice or "open it in the program that made it and save it as PDF, DOCX or TXT"
    return UserError(f"{kind.upper()} files are not supported; {advice}")
