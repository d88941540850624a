"""Find the Italian citations that are certain: a law with its year, a decision with its court."""

import re
from collections.abc import Iterator

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import Span
from legal_tagger_gui.languages.it.cases import DOCKET, decisions_in
from legal_tagger_gui.languages.it.courts import COURT, court_in
from legal_tagger_gui.languages.it.european_cases import POINTS
from legal_tagger_gui.languages.it.laws import laws_in
from legal_tagger_gui.languages.it.numbers import DATE, SIGN
from legal_tagger_gui.languages.it.provision_runs import extents_around
from legal_tagger_gui.languages.it.text import aligned, pattern

_ABBREVIATION = re.compile(
    r"(?i)(?:\.[a-z]|\b(?:civ|pen|cost|fall))$"
)  # whose dot ends no sentence

# These read plain text.
_FORM = r"(?:sent(?:enz[ae](?: breve)?)?|ord(?:inanz[ae])?|delib(?:era(?:zion[ei])?)?|parere)\b"
_FORM_BEFORE = pattern(rf"\b{_FORM} (?:del(?:l[ao]?)?|di)? $")
_VERB_OR_NOUN = (
    r"(?:che|ha|hanno|con|non|in|a|ai|al|alla|ed?|si|su[a-z]{0,3}|nel\w*+|da[a-z]{0,3}|via|legge"
    r"|artt?"
    r"|articol[oi]|ricorso|decreto|prot|r g|d l|d p r|l|[a-z]{3,}(?:ato|ata|ito|ndo))\b"
)
_WITH_ITS = r"(?:con|nell[ae]?)\b(?: l[aoe]\b)?(?= (?:sent|ord|pronunc|delib))"
_PLACE_WORD = r"(?:staccata|stato|basilicata|macerata|prato)\b"  # these only look like verbs
# The seat and the section: "regionale del Lazio, sez. 18,"
_DESCRIPTION = pattern(
    rf" (?:(?:{_PLACE_WORD}|{_WITH_ITS}|(?!{_VERB_OR_NOUN})[a-z]++|\d\d?\b|[,()°-]) ){{0,22}}+"
)
_SERIAL = r"\d{1,5}+\b"
_SLASHED = (  # 17694/2017, 166/03/2021, 18/2016/PAR
    rf"{_SERIAL}(?: / [a-z]{{1,8}}\b| / \d{{1,3}}(?= /))? [/-] (?:\d{{4}}|\d\d)\b"
    r"(?: / [a-z]{3,6}\b){0,2}"
)
_LIST = rf"{SIGN} {_SERIAL}(?: (?:,|e\b) (?:{SIGN} )?{_SERIAL}){{0,9}}"
_NUMBERS = pattern(
    rf"\b(?:(?:{DATE}|\d{{4}}) ,? (?:\([^()]{{0,60}}\) ,? |sez \w++ ,? )?{_LIST}(?! /)"
    rf"|(?:{_LIST} (?:del|dell|,)|{_SERIAL} del) (?:{DATE}|\d{{4}}\b)"  # n. 8053 del 07/04/2014
    rf"|(?:{SIGN} (?:{_SERIAL} (?:,|e\b) ){{0,9}})?(?!{DATE}){_SLASHED}|{SIGN} {_SLASHED})"
)
_NEXT = pattern(r"(?: ,? rv \d++)? (?:[;,]|e\b) (?:e\b )?(?P<section>(?:sez \w++ ,? )?)")
_SECTION = pattern(rf"\bsez (?:\d(?: - \w)?|[ivx]{{1,3}}|[ltf])\b ,? (?:{_FORM} )?(?=n\b|\d)")
_FORM_WORD = pattern(rf"\b{_FORM} ")
_OF = pattern(r" ,? (?:del(?:l[ao]?)?\b )?")
_REACH = 250  # characters from a court to the end of its decision's number
_CASE = r"[ct] - \d{1,4} / \d\d(?:\d\d)?\b"
_LUXEMBOURG = pattern(
    rf"\b(?:cause riunite {_CASE}(?: (?:,|e|a) {_CASE}){{0,20}}"
    rf"|(?:causa )?{_CASE})(?:(?: ,[a-z\s]{{2,40}}(?=,))? ,? {POINTS})?"
)


def find_extents(text: str) -> Iterator[Span]:
    words = aligned(text)
    for label, found in ((Label.LAW, _laws(words.text)), (Label.REF, _decisions(words.text))):
        for start, end in found:
            start, end = words.original(start, end)
            has_dot = text.startswith(".", end) and _ABBREVIATION.search(text, max(end - 5, 0), end)
            yield start, end + bool(has_dot), label


def _laws(text: str) -> Iterator[tuple[int, int]]:
    laws = laws_in(text, Identity())
    for law, (start, end) in zip(
        laws, extents_around(text, [(law.start, law.end) for law in laws]), strict=True
    ):
        # Alone, "costituzione" and "c.c." are as likely to be an appearance and a bank account.
        is_long_name = len(re.findall("[a-z]{5,}", text[law.start : law.end])) > 1
        if law.key and (law.number.year or start < law.start or is_long_name):
            yield start, end


def _decisions(text: str) -> Iterator[tuple[int, int]]:
    yield from _after_their_court(text)
    yield from (match.span() for match in _LUXEMBOURG.finditer(text))
    for section in _SECTION.finditer(text):  # the Cassazione leaves out its own name
        if numbers := _NUMBERS.match(text, section.end()):
            yield section.start(), numbers.end()
    for form in _FORM_WORD.finditer(text):  # "sentenza n. 5/2020 del TAR Lazio"
        numbers = _NUMBERS.match(text, form.end())
        link = numbers and _OF.match(text, numbers.end())
        if link and COURT.match(text, link.end()):
            yield form.start(), link.start()


def _after_their_court(text: str) -> Iterator[tuple[int, int]]:
    reached = 0
    for named in COURT.finditer(text):
        numbers = _NUMBERS.search(text, named.end(), named.end() + _REACH)
        if named.start() < reached or not numbers:
            continue
        is_described = _DESCRIPTION.fullmatch(text, named.end(), numbers.start())
        if not is_described or DOCKET.search(text, named.end(), numbers.end() + 6):
            continue
        words = text[named.start() : numbers.end()]
        court = court_in(words)
        if court and court.is_known and any(decisions_in(words, court)):
            form = _FORM_BEFORE.search(text, max(named.start() - 25, 0), named.start())
            reached = numbers.end()
            yield (form or named).start(), reached
            while (gap := _NEXT.match(text, reached)) and (more := _NUMBERS.match(text, gap.end())):
                reached = more.end()
                yield gap.start("section"), reached
