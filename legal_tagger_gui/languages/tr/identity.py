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
_COUNCIL_OF_MINISTERS = "Bakanlar Kurulu"

_NUMBER = r"(?:19|20)\d\d / \d{1,7}+(?: - \d{1,7}+)?"
_LABEL = r"(?:no|numaras[ıi]|say[ıi]s[ıi])?[.:\s]{0,40}+"
_OWN_NUMBERS = grammar(  # "2021/2266 E. , 2021/3236 K." or "ESAS NO : 2021/2266 KARAR NO : ..."
    rf"(?i){_NUMBER} (?:e\b\.?|esas) [,-]? {_NUMBER} (?:k\b\.?|karar)"
    rf"|\b(?:esas|dosya|e\b) {_LABEL}(?P<esas>{_NUMBER})(?: (?:esas|e\.))?"
    rf"(?:[^\d]{{0,60}}?\b(?:karar|k\b) {_LABEL}(?P<karar>{_NUMBER})(?: karar)?)?"
)
_COURT = re.compile(  # up to its last word, which in a pleading says "to the court"
    r"(?is)[^:]{0,140}(?:mahkemes[iİ]|da[iİ]res[iİ]|da[iİ]re\b|kurulu|h[aâ]k[iİ]ml[iİ]ğ[iİ])"
)
_NOT_THE_NAME = re.compile(
    r"(?is).*(?:\bT\. ?C\b\.?|T[üÜ]rk[iİ]ye Cumhur[iİ]yet[iİ]|ad[ıI]na|[iİ]çt[iİ]hat metn[iİ]"
    r"|tutana[ğĞ][ıI]|GEREKÇELİ KARAR)|\(Kapatılan\)|^\W+"
)
_APPLICANT = re.compile(r"KARAR\s++([^():]{3,200}? BAŞVURUSU(?: \(\d+\))?)")
_DATED = grammar(rf"(?i)karar tar[iİ]h[iİ] : ({DATE})")
_DECIDED = grammar(
    rf"(?i)({DATE}) (?:tarih|gün)[^.]{{0,90}}?karar verildi|karar verildi\W{{0,9}}({DATE})"
)
_DECREE = grammar(r"\A Karar Sayısı : (\d{4}/\d{1,6}|\d{1,6})")

# These read folded text.
_BELOW = re.compile(
    r"(?:mahkemesi|dairesi|teblignam\w+ no) ?:"
)  # the heading's lines on the court below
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
    heading = text[:_HEADING]
    if decree := _DECREE.match(heading):
        return with_keys(Identity(_COUNCIL_OF_MINISTERS, decree[1]))
    application = APPLICATION_NUMBER.search(fold(heading[:600]))
    if application and application[1] and fold(heading[:80]).count("anayasa mahkemesi"):
        applicant = _APPLICANT.search(heading)
        number = f"B. No: {application[1]}/{application[2]}"
        stated = Identity(
            CONSTITUTIONAL_COURT_NAME,
            number,
            _date(text, ""),
            spaced(applicant[1]) if applicant else "",
        )
        lead, rest = application.string[: application.start()], ""
    elif (own := _OWN_NUMBERS.search(heading)) and not _BELOW.search(
        lead := fold(heading[: own.start()])
    ):
        court = _COURT.match(heading[: own.start()].strip())
        if not court or not (numbers := _numbers(own)):
            return Identity()
        name = court_name(_NOT_THE_NAME.sub("", court[0]))
        stated = Identity(name, numbers.title, _date(text, numbers.karar[:4]))
        rest = fold(heading[own.end() :][:40])
        if not numbers.karar:
            return replace(with_keys(stated), keys=())
    else:
        return Identity()
    identity = with_keys(stated)
    is_decision = (
        _DECISION.search(fold(heading)) or _DECISION.search(fold(text[-3000:])) or stated.date
    )
    if _NO_DECISION.search(lead) or _CITED.match(rest) or not is_decision:
        return replace(identity, keys=())
    return identity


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
    closing = [
        match[1] or match[2] for match in _DECIDED.finditer(text, max(len(text) - 30_000, 0))
    ]
    dates = (
        first_date(date, MONTHS)
        for date in (closing[::-1] + stated if year else stated + closing[::-1])
    )
    return next((date for date in dates if date and date.startswith(year)), "")
