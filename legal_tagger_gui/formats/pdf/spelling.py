"""Turn printers' characters into those that a person would type."""

import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

# Ideographs, and the punctuation and full-width forms that go with them.
_CHINESE_RANGES = np.array(
    [[0x2E80, 0xA000], [0xF900, 0xFB00], [0xFF00, 0xFF61], [0x20000, 0x40000]]
)
CHINESE = "".join(f"{chr(first)}-{chr(last - 1)}" for first, last in _CHINESE_RANGES)
IDEOGRAPH = "[\u3400-\u9fff]"

_SOFT_HYPHEN = 0xAD
_ACCENTS = dict(
    zip(map(ord, "`´ˆ˘˙¨¸"), [0x300, 0x301, 0x302, 0x306, 0x307, 0x308, 0x327], strict=True)
)
# Some producers name the Turkish letters wrongly: what they write, and what they print.
_MISNAMED = (("ĠġĢ", "İŞş"), ("ýÝþÞðÐ", "ıİşŞğĞ"))
_ODD = re.compile(
    r"(?P<accented>[^\W\d_][\u0300-\u036f]+)"
    r"|(?P<composed>[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff])"  # ligatures, and radicals for words
    r"|(?P<bullet>^[\uf020-\uf0ff](?= |$))"  # from a symbol font
    r"|(?P<hyphen>[\u2010\u2011])"
    r"|[\x00-\x1f\x7f-\x9f\xad\u2028\u2029\ue000-\uf8ff\ufffe\uffff]"
    # Chinese spreads a short label over the width of the longest: 审 判 长.
    rf"|(?P<spread>(?<!{IDEOGRAPH}){IDEOGRAPH}(?: {IDEOGRAPH})+(?!{IDEOGRAPH}))"
)


def is_chinese(codes: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return np.asarray(np.searchsorted(_CHINESE_RANGES.ravel(), codes, "right") % 2 == 1)


def is_garbled(codes: NDArray[np.uint32]) -> bool:
    """A font that does not say which letters it draws yields control and private codes."""
    nameless = (codes < 0x20) | ((codes >= 0xE000) & (codes < 0xF900)) | (codes == 0xFFFD)
    return len(codes) >= 20 and bool(nameless.mean() > 0.08) and len(set(codes.tolist())) > 12


def mend_codes(codes: NDArray[np.uint32], boxes: NDArray[np.float32]) -> NDArray[np.intp]:
    """Correct a page's codes in place, and give the order in which to take them."""
    sides = boxes[:, 2:] - boxes[:, :2]
    codes[(codes == _SOFT_HYPHEN) & (sides.min(axis=1) > 0.1 * sides.max(axis=1))] = ord("-")
    present = set(map(chr, np.unique(codes).tolist()))
    for wrong, right in _MISNAMED:
        if present & set("üç") and len(present & set(wrong)) >= 2 and "ş" not in present:
            for written, printed in zip(wrong, right, strict=True):
                codes[codes == ord(written)] = ord(printed)
    places = np.arange(len(codes), dtype=float)
    # TeX draws an accent on its own, over or under the letter before or after it.
    for index in np.flatnonzero(np.isin(codes, list(_ACCENTS))).tolist():
        middle = (boxes[index, 0] + boxes[index, 2]) / 2
        for letter in (index + 1, index - 1):
            if 0 <= letter < len(codes) and chr(codes[letter]).isalpha():
                left, _, right_edge, _ = boxes[letter]
                if left < middle < right_edge and sides[letter, 0] < sides[letter, 1]:
                    codes[index], places[index] = _ACCENTS[int(codes[index])], letter + 0.5
                    break
    return np.argsort(places, kind="stable")


def spelled(text: str, rows: NDArray[np.intp]) -> tuple[str, NDArray[np.intp]]:
    """The plain text, and the glyph that each of its characters comes from."""
    if (text.isascii() and text.isprintable()) or not _ODD.search(text):
        return text, rows
    letters, sources, done = [], [], 0
    for match in _ODD.finditer(text):
        plain, (start, end) = _plain(match), match.span()
        own = rows[start:end:2] if match["spread"] else np.full(len(plain), rows[start])
        letters += [text[done:start], plain]
        sources += [rows[done:start], own]
        done = end
    text, rows = "".join([*letters, text[done:]]), np.concatenate([*sources, rows[done:]])
    start = len(text) - len(text.lstrip())
    return text.strip(), rows[start : start + len(text.strip())]


def _plain(match: re.Match[str]) -> str:
    if match["accented"] or match["composed"]:
        return unicodedata.normalize("NFKC", match[0].replace("ı", "i"))
    if match["spread"]:
        return match[0][::2]
    return "•" if match["bullet"] else "-" if match["hyphen"] else ""
