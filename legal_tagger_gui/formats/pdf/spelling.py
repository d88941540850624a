"""Turn printers' characters into those that a person would type."""

import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

SOFT_HYPHEN = "\xad"
# Ideographs, and the punctuation and full-width forms that go with them.
CHINESE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"

_ACCENTS = {
    "`": "\u0300", "´": "\u0301", "ˆ": "\u0302", "˜": "\u0303", "˘": "\u0306", "˙": "\u0307",
    "¨": "\u0308", "ˇ": "\u030c", "¸": "\u0327",
}  # fmt: skip
_ODD = re.compile(
    r"(?P<accented>[^\W\d_][\u0300-\u036f]+)"
    r"|(?P<composed>[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff])"  # ligatures, and radicals for words
    r"|(?P<symbol>[\uf000-\uf0ff])"  # symbol fonts, as used for bullets and boxes
    r"|(?P<hyphen>[\u2010\u2011])"
    r"|[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]"
)


def is_chinese(codes: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return np.searchsorted(np.array([ord(edge) for edge in CHINESE[::3]]), codes, "right") > (
        np.searchsorted(np.array([ord(edge) for edge in CHINESE[2::3]]), codes, "left")
    )


def spelled(text: str, rows: NDArray[np.intp]) -> tuple[str, NDArray[np.intp]]:
    """The plain text, and the glyph that each of its characters comes from."""
    if not _ODD.search(text):
        return text, rows
    letters, sources, done = [], [], 0
    for match in _ODD.finditer(text):
        plain = _plain(match)
        letters += [text[done : match.start()], plain]
        sources += [rows[done : match.start()], np.full(len(plain), rows[match.start()])]
        done = match.end()
    text, rows = "".join([*letters, text[done:]]), np.concatenate([*sources, rows[done:]])
    start = len(text) - len(text.lstrip())
    return text.strip(), rows[start : start + len(text.strip())]


def _plain(match: re.Match[str]) -> str:
    if match.lastgroup in ("accented", "composed"):
        return unicodedata.normalize("NFKC", match[0])
    return {"symbol": "•", "hyphen": "-"}.get(match.lastgroup or "", "")
