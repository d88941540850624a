"""Read the page or paragraph that an English citation points to, within its span or just after."""

import re
from collections.abc import Sequence

from legal_tagger_gui.languages.en.forms import MONTHS
from legal_tagger_gui.languages.en.reports import Report
from legal_tagger_gui.languages.grammar import DASH, grammar

PAGES = rf"\d{{1,5}}+(?: {DASH} \d{{1,5}}+)?"
_MONTH = f"(?:{'|'.join(MONTHS)})"
_PARAGRAPH_WORD = r"(?:¶¶?|\bparas?\b\.?|\bparagraphs?)"
_PARAGRAPHS = rf" \[?((\d{{1,4}}+)\]?+(?:{DASH}\[?\d{{1,4}}+\]?+)?+)"  # 16-22  [3]–[5]

_PARAGRAPH = grammar(rf"(?:§§?|{_PARAGRAPH_WORD}|\bat (?=\[)){_PARAGRAPHS}")
_PAGE = grammar(rf" ,? (?:at |pp?\. )?(\*?{PAGES})\b(?! [A-Z])")
_AT_PAGE = grammar(rf"\bat ({PAGES})")

# The tagger may stop in the middle of a pinpoint.
_UNFINISHED = grammar(rf"(?:\bat )?(?:§§?|{_PARAGRAPH_WORD}|\bat)$")
# What else it may leave out before one: "(Comm)", ", cited above", ", 10 October 2017".
_LEFT_OUT = (
    rf"(?: \([^()]{{1,30}}\)| ,? (?:cited above|supra|\d\d? {_MONTH} \d{{4}})){{0,2}}(?: ,)?"
)
_OF_SOMETHING_ELSE = r" (?:of\b(?! (?:the|that|his|her|its) (?:judg|decision|reasons))|above|below)"
_PARAGRAPH_AFTER = grammar(
    rf"{_LEFT_OUT}(?:"
    rf" (?:at )?{_PARAGRAPH_WORD}"
    r"| (?:at )?§§?(?! \d++(?:\(| (?!and\b|in fine)[a-z]))"  # not "§ 1983 gives no remedy"
    # Neither a report's year nor the number of the next paragraph of this document.
    r"|(?: at |[^\S\n]++)(?=\[\d{1,3}\])"
    rf"){_PARAGRAPHS}(?!{_OF_SOMETHING_ELSE})"
)
_NO_PAGE = rf"[.:,]\d| (?:%|per cent|noon|[ap]\.?m\b|o.clock|(?:day|week|month|year)s?\b|{_MONTH})"
_PAGE_AFTER = grammar(
    rf"{_LEFT_OUT} (?:at (?:pp?\b\.? |pages? )?|pp?\b\.? )(\*?{PAGES})\b(?!{_NO_PAGE})"
)


def pinpoint_of(text: str, after: str, reports: Sequence[Report]) -> dict[str, str]:
    if unfinished := _UNFINISHED.search(text[-20:]):
        after = unfinished[0] + after
    if paragraph := _PARAGRAPH.search(text) or _PARAGRAPH_AFTER.match(after):
        numbers = re.sub(DASH, "-", re.sub(r"[\[\]]", "", paragraph[1]))
        return {"pinpoint": f"para{'s' * ('-' in numbers)}. {numbers}", "paragraph": paragraph[2]}
    page = _AT_PAGE.search(text) or (_PAGE.match(text, reports[0].end) if reports else None)
    page = page or _PAGE_AFTER.match(after)
    return {"pinpoint": "at " + re.sub(rf"\s*{DASH}\s*", "-", page[1])} if page else {}
