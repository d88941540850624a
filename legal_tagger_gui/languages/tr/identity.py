"""Read from its heading which decision a Turkish document is."""

import re
from dataclasses import replace

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.tr.acts import decree_key
from legal_tagger_gui.languages.tr.cases import (
    APPLICATION_NUMBER,
    CONSTITUTIONAL_COURT_NAME,
    application_key,
)
from legal_tagger_gui.languages.tr.courts import (
    CONSTITUTIONAL_COURT,
    court_name,
    forum_of,
    is_one_court,
)
from legal_tagger_gui.languages.tr.forms import DATE, MONTHS
from legal_tagger_gui.languages.tr.numbers import Numbers, numbers_in
from legal_tagger_gui.languages.wording import first_date, spaced

_HEADING = 1500  # characters
_CLOSING = 30_000  # dissents follow the date
_COUNCIL_OF_MINISTERS = "Bakanlar Kurulu"

_NUMBER = r"(?:19|20)\d\d / \d{1,7}+(?: - \d{1,7}+)?"
_LABEL = r"(?:no|numarasi|sayisi)?[.:\s]{0,40}+"
_OWN_NUMBERS = grammar(  # "2021/2266 E. , 2021/3236 K." or "ESAS NO : 2021/2266 KARAR NO : ..."
    rf"(?i){_NUMBER} (?:e\b\.?|esas) [,-]? {_NUMBER} (?:k\b\.?|karar)"
    rf"|\b(?:esas|dosya|e\b) {_LABEL}(?P<esas>{_NUMBER})(?: (?:esas|e\.))?"
    rf"(?:[^\d]{{0,60}}?\b(?:karar|k\b) {_LABEL}(?P<karar>{_NUMBER})(?: karar)?)?"
)
_COURT = re.compile(  # up to its last word, which in a pleading says "to the court"
    r"(?is)[^:]{0,140}(?:mahkemesi|dairesi|daire\b|kurulu|h[aâ]kimliği)"
)
_NOT_THE_NAME = re.compile(
    r"(?is).*(?:\bT\. ?C\b\.?|Türkiye Cumhuriyeti|adına|içtihat metni"
    r"|tutanağı|GEREKÇELİ KARAR)|\(Kapatılan\)|^\W+"
)
_APPLICATION = grammar(
    r"(?s).{0,60}ANAYASA MAHKEMESİ.{0,80}?KARAR\s([^():]{3,300}?BAŞVURUSU(?: \(\d+\))?)"
    r" \(? Başvuru Numarası : (\d{4}/\d{1,6})"
)
_DATED = grammar(rf"(?i)karar tarihi : ({DATE})")
_DECIDED = grammar(
    rf"(?=[\dkK])(?i:({DATE}) (?:tarih|gün)[^.]{{0,90}}?karar verildi"
    rf"|karar verildi\W{{0,9}}({DATE}))"
)
_DECREE = grammar(r"\A Karar Sayısı : (\d{4}/\d{1,6}|\d{1,6})")

# These read folded text.
_BELOW = re.compile(r"(?:mahkemesi|dairesi|teblignam\w+ no) ?:")  # lines on the court below
_NO_DECISION = re.compile(
    r"(?:mahkemesi|hakimligi|baskanligi|dairesi)\W?n[ae]\b|dilekce|tutanag|zapti|bilirkisi raporu"
    r"|\b(?:bilgi )?notu?\b|mutalaa|degerlendirme|incelemesi|hakkinda|konu ?:"
)
_CITED = re.compile(r"\W{0,3}(?:sayili|karari|ilam|tarihli)")
_DECISION = re.compile(
    r"ictihat metni|karar verildi|milleti adina|karar tarihi|geregi (?:dusunul|gorusul)"
    r"|gerekceli karar|hukum ?:"
)


def read_identity(text: str) -> Identity:
    if decree := _DECREE.match(text):
        return with_keys(Identity(_COUNCIL_OF_MINISTERS, decree[1]))
    if application := _APPLICATION.match(text):
        title, number = spaced(application[1]), f"B. No: {application[2]}"
        return with_keys(Identity(CONSTITUTIONAL_COURT_NAME, number, _date(text, ""), title))
    own = _OWN_NUMBERS.search(text, 0, _HEADING)
    lead = text[: own.start()].strip() if own else ""
    court, numbers = _COURT.match(lead), _numbers(own) if own else None
    if not (own and court and numbers) or _BELOW.search(fold(lead)):
        return Identity()
    name, date = court_name(_NOT_THE_NAME.sub("", court[0])), _date(text, numbers.karar[:4])
    identity = with_keys(Identity(name, numbers.title, date))
    is_decided = numbers.karar and (date or _DECISION.search(fold(text[:_HEADING] + text[-3000:])))
    is_other = _NO_DECISION.search(fold(lead)) or _CITED.match(fold(text[own.end() :][:40]))
    return identity if is_decided and not is_other else replace(identity, keys=())


def with_keys(stated: Identity) -> Identity:
    if stated.court == _COUNCIL_OF_MINISTERS:
        return replace(stated, keys=(decree_key(stated.number),))
    forum = forum_of(stated.court)
    if (application := APPLICATION_NUMBER.search(fold(stated.number))) and application[1]:
        key = application_key(f"{application[1]}/{application[2]}")
        return replace(stated, keys=(key,), forum=CONSTITUTIONAL_COURT)
    keys = []
    for numbers in numbers_in(stated.number, stated.date):
        keys += [numbers.key(forum), numbers.pair]
        if is_one_court(forum) and numbers.pair:
            keys += [Numbers(esas=numbers.esas).key(forum), Numbers(karar=numbers.karar).key(forum)]
    return replace(stated, keys=tuple(filter(None, keys)), forum=forum)


def _numbers(own: re.Match[str]) -> Numbers | None:
    written = f"E. {own['esas']} K. {own['karar'] or ''}" if own["esas"] else own[0]
    return next(iter(numbers_in(written)), None)


def _date(text: str, year: str) -> str:
    """Of the year that the decision number has: a heading also dates the decision under appeal."""
    stated = [match[1] for match in _DATED.finditer(text, 0, _HEADING)]
    decided = _DECIDED.finditer(text, max(len(text) - _CLOSING, 0))
    closing = [match[1] or match[2] for match in decided][::-1]
    dates = (first_date(date, MONTHS) for date in (closing + stated if year else stated + closing))
    return next((date for date in dates if date and date.startswith(year)), "")
