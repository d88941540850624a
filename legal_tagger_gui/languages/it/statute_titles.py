"""Look up the Italian codes that a text cites by both number and title."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.checking import TitledStatute
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.law import Law
from legal_tagger_gui.languages.it.laws import laws_in
from legal_tagger_gui.languages.it.named_laws import CONTRACT_CODES, named_laws
from legal_tagger_gui.languages.it.text import aligned, plain

_TITLE = r"(?:Codice|CODICE|codice|Testo [Uu]nico|TESTO UNICO|testo unico|T\.?U[A-Z.]{1,7})"
_NAME = grammar(rf"{_TITLE}[^\d()“”\"«»;,]{{0,120}}")
_NUMBER_BEFORE = grammar(  # D.Lgs. 267/2000 (Testo unico ...
    r"(?i)\d(?P<link> ,? (?:e s[s.mi]{2,9} )?,? (?:recante (?:il)? [“\"«]?|[(“\"«]) (?:nuovo )?)$"
)
_NUMBER_AFTER = grammar(  # Codice della strada, approvato con D.Lgs. 285/1992
    r"(?i)(?:[”\"»]? ,? (?:(?:approvat|emanat|adottat)o (?:con|dal)(?: il)?|di cui al)|\() (?=d|r)"
)
_REACH = 70  # characters that hold a law's type, date and number


def titled_statutes(text: str) -> Iterator[TitledStatute]:
    for name in _NAME.finditer(text):
        start, end = name.span()
        if before := _NUMBER_BEFORE.search(text, max(start - 40, 0), start):
            number = _law_at(text, max(before.start() - _REACH, 0), before.start("link"), last=True)
        elif after := _NUMBER_AFTER.search(text, start, end + 30):
            is_next = after.start() <= end
            number = (
                _law_at(text, after.end(), after.end() + _REACH, last=False) if is_next else None
            )
            end = min(end, after.start())
        else:
            continue
        if number:
            law, first, last = number
            yield TitledStatute(
                (min(start, first), max(end, last)), *_look_up(law, text[start:end])
            )


def _law_at(text: str, start: int, end: int, last: bool) -> tuple[Law, int, int] | None:
    """The numbered law of the State with which a stretch of text ends, or else begins."""
    words = aligned(text[start:end])
    for law in laws_in(words.text, Identity()):
        is_there = law.end == len(words.text) if last else law.start == 0
        if is_there and law.number.serial and law.key.startswith("urn:nir"):
            first, after = words.original(law.start, law.end)
            return law, start + first, start + after
    return None


def _look_up(law: Law, title: str) -> tuple[bool, str]:
    """Whether the list can tell, and the title's number if it is another."""
    words = plain(title)
    codes = [code for code in named_laws(words, "") if code.start == 0 and ";" in code.key]
    if not codes:
        return False, ""
    code = max(codes, key=lambda code: code.end)
    numbers = [_number(key) for key in (CONTRACT_CODES if code.presumed else [code.key])]
    if _number(law.key) in numbers:
        return True, ""
    # The listed title may be only the start of this one.
    return (True, " / ".join(numbers)) if code.end == len(words) else (False, "")


def _number(key: str) -> str:
    """267/2000 from urn:nir:stato:decreto.legislativo:2000;267."""
    return re.sub(r".*:(\d{4});(\d+).*", r"\2/\1", key)
