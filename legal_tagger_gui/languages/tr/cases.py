"""Read a citation of a Turkish decision, or of an individual application."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import EARLIER, PREVIOUS, Citation, Mention, Span
from legal_tagger_gui.languages.european import STRASBOURG, application_keys, hudoc_url
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.tr.courts import (
    CONSTITUTIONAL_COURT,
    court_name,
    forum_of,
    is_one_court,
)
from legal_tagger_gui.languages.tr.forms import APPLICATION, MONTHS
from legal_tagger_gui.languages.tr.numbers import NUMBER, Numbers, numbers_in
from legal_tagger_gui.languages.wording import day_first, first_date, joined, spaced, squeezed

CONSTITUTIONAL_COURT_NAME = "Anayasa Mahkemesi"

# These read folded text.
APPLICATION_NUMBER = grammar(
    r"\b(?:b\.? no|basvuru (?:no|numarasi))[.:\s]{0,4}(\d{1,6}) / (\d{1,6})"
    r"|(\d{4})/(\d{1,6}) (?:basvuru (?:no|numara)|(?:numarali|sayili) (?:bireysel )?basvuru)"
)
_SAME = re.compile(r"(?:anilan|ayni|soz konusu|mezkur|bahsi gecen) (?:karar|ilam)|a\.?g\.?k\b")
_OUR_COURT = re.compile(r"\b(?:daire|mahkeme|kurul)[mu]+[iu]z\w*[^.;]{0,40}$")
_COURT_WITHIN = re.compile(r".{0,60}?(?:mahkeme|daire|kurul|\b[yi]?[hc]gk|\b[hc]\.?d\b|\baym\b)\w*")
_SENTENCE_END = re.compile(r"[a-z]{3}[.;] |mahkeme|\bdaire|kurul(?:u|ca)")
_IN_A_LIST = re.compile(r"(?:[,;]|\bve|\bile)$")
_BELOW_IN_HEADING = re.compile(r"(?:^|\n)\s*(?:SAYISI|NUMARASI|Sayısı|Numarası|No|NO)\s*:\s*$")
_UNDER_APPEAL = re.compile(
    r"[^.]{0,110}?\b(?:temyiz|istinaf|incelenmesi|bozul|onan|onama|bozma|direnil)"
)
_PRECEDENT = re.compile(r"emsal|ictihat|ayni yonde|nitekim|bkz|belirtildigi|aciklandigi|vurguland")

PARTING = grammar(r"(?<=\d) ; (?=[A-ZÇİÖŞÜ])")
_PARAGRAPHS = r"(?:§§?|\b(?:paragraf|par|prg)\b[.:]?|\bpara\.) ((\d{1,4})(?:[-–]\d{1,4})?)"
_PARAGRAPH = grammar(_PARAGRAPHS)
_PARAGRAPH_AFTER = grammar(rf" \)? ,? {_PARAGRAPHS}")
_NAME_END = re.compile(r"\(?\[|\(?B\. ?No|\((?!\d\))|,|§| karar|Başvuru|BAŞVURU|\d{2}")
_YEAR = r"(?:19|20)\d\d/\d{1,6}+(?:-\d{1,6}+)?"
_CERTAIN = grammar(
    rf"(?=[12EB])(?<![\w/])(?:{_YEAR} (?:E\.?|[Ee]sas) (?:[,-]|ve)? {_YEAR} (?:K\b\.?|[Kk]arar\b)"
    rf"|E[.:] {_YEAR} ,? K[.:] {_YEAR}|{APPLICATION})"
)


def parse_case(mention: Mention) -> Citation:
    text = spaced(mention.text)
    date = first_date(text, MONTHS)
    if application := APPLICATION_NUMBER.search(fold(text)):
        citation = _application(text, *filter(None, application.groups()), date=date)
    elif numbers := numbers_in(text, date):
        citation = _decision(numbers, _court(mention), date)
        if _is_under_appeal(mention):
            citation = replace(citation, fields={**citation.fields, "stage": EARLIER})
    else:
        citation = Citation(
            recalls=(PREVIOUS if _SAME.match(fold(text)) else squeezed(_name(text)),)
        )
    if paragraph := _PARAGRAPH.search(text) or _PARAGRAPH_AFTER.match(mention.after):
        pinpoint = {"pinpoint": f"§ {paragraph[1]}", "paragraph": paragraph[2]}
        return replace(citation, fields={**citation.fields, **pinpoint})
    return citation


def find_cases(text: str) -> Iterator[Span]:
    return ((*match.span(), Label.REF) for match in _CERTAIN.finditer(text))


def application_key(number: str) -> str:
    return f"tr:{CONSTITUTIONAL_COURT}:B{number}"


def _application(text: str, first: str, second: str, *, date: str) -> Citation:
    """The Constitutional Court counts by year and serial, Strasbourg by serial and year."""
    name, number = _name(text), f"{first}/{second}"
    at_home = re.fullmatch(r"20[1-9]\d", first) and not ("/" in name and len(second) == 2)
    if at_home:
        court, forum, key = CONSTITUTIONAL_COURT_NAME, CONSTITUTIONAL_COURT, application_key(number)
        url = f"https://kararlarbilgibankasi.anayasa.gov.tr/BB/{number}"
    else:
        court, forum, key = "AİHM", STRASBOURG, application_keys([number])[0]
        url = hudoc_url(number)
    fields = {
        "title": joined(name or court, f"B. No: {number}", day_first(date, "/")),
        "court": court, "forum": forum, "number": f"B. No: {number}", "date": date, "url": url,
    }  # fmt: skip
    names = filter(None, (key, squeezed(name), squeezed(name.partition("/")[0])))
    return Citation(key, fields, (key,), tuple(names), (key,))


def _name(text: str) -> str:
    """The applicant, by whose name the case is known."""
    end = _NAME_END.search(text)
    return text[: end.start() if end else None].strip()


def _decision(numbers: list[Numbers], court: str, date: str) -> Citation:
    forum, first = forum_of(court), numbers[0]
    fields = {
        "title": joined(court_name(court), first.title, day_first(date, ".")),
        "court": court_name(court), "forum": forum, "number": first.title,
        "date": date if len(numbers) == 1 else "",
    }  # fmt: skip
    lookups = (one.pair or (one.key(forum) if is_one_court(forum) else "") for one in numbers)
    halves = Numbers(esas=first.esas).key(""), Numbers(karar=first.karar).key("")
    name = first.pair or first.key("")
    names = (name, *halves) if first.pair else (name,)
    return Citation(first.key(forum), fields, tuple(filter(None, lookups)), names, (name,))


def _court(mention: Mention) -> str:
    """The court named in the citation, or just before it, or at the head of its list."""
    text = spaced(mention.text)
    within = _COURT_WITHIN.match(fold(text))
    if within and not NUMBER.search(within[0]) and not first_date(within[0], MONTHS):
        return text[: within.end()]
    gap = fold(mention.since_court if mention.court else mention.before)
    if _OUR_COURT.search(re.sub(r"\d\.", "", gap)):
        return mention.own.court
    if _SENTENCE_END.search(gap):
        return ""
    is_near = _IN_A_LIST.search(gap) if NUMBER.search(gap) else len(gap) < 70
    return mention.court if is_near else ""


def _is_under_appeal(mention: Mention) -> bool:
    if _BELOW_IN_HEADING.search(mention.before[-60:]):
        return True
    after = fold(mention.after)
    return bool(_UNDER_APPEAL.match(after)) and not _PRECEDENT.search(
        fold(mention.before) + after[:60]
    )
