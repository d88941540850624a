"""Read a citation of a case in English: from the US, the Commonwealth, India or Europe."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import EARLIER, PREVIOUS, Citation, Mention, Span
from legal_tagger_gui.languages.en.case_names import ANY_SEQUEL, CaseName, case_name
from legal_tagger_gui.languages.en.forms import FORMS, MONTHS
from legal_tagger_gui.languages.en.pinpoints import PAGES, pinpoint_of
from legal_tagger_gui.languages.en.reports import Report, circuit_in, dockets_in, reports_in
from legal_tagger_gui.languages.european import (
    STRASBOURG,
    application_keys,
    hudoc_url,
    luxembourg_case,
)
from legal_tagger_gui.languages.grammar import DASH, grammar
from legal_tagger_gui.languages.wording import first_date, joined, spaced

STRASBOURG_COURT = "European Court of Human Rights"
ON_ADMISSIBILITY, GRAND_CHAMBER = "(dec.)", "[GC]"
APPLICATION = re.compile(r"(?<![\w/‑-])\d{1,5}/\d\d(?![\w/])")  # 22588/08
_LUXEMBOURG = grammar(rf"\b([CT]) {DASH} (\d{{1,4}})/(\d\d)\b")
PARTING = grammar(  # "…, ECHR 2000-V; and Amann v. Switzerland"
    r"(?<=[\dA-Z)])(?:; (?:and\s)? (?!Nos?\b)(?=[A-Z][^;\d]{3})"
    r"|(?:,\s and\s|(?<=[-‑][IVX]),\s) (?=[A-Z][^;\d]{0,60}?\sv\.\s))"
)
_ID = re.compile(r"(?i)(?:id|ibid|ibidem)\b")
_COURT_AND_YEAR = grammar(r"\((?P<court>[^()]{0,40}?)(?P<year>(?:1[789]|20)\d\d)\)")
_UNDER_APPEAL = grammar(r"(?:(?i:appeal from) :|ON APPEAL FROM|Decision under appeal)[^.]{0,80}$")
_DISPOSED_OF = grammar(r" ,? (?:affirmed|reversed|vacated)\b")  # the last line of a syllabus

_AFTER_REPORT = grammar(
    rf"(?:(?: , {PAGES}|{DASH}\d++)\b(?! [A-Z]))?(?: \([^()]{{0,30}}\d{{4}}\))?"
)
_NUMBERED = grammar(r"no(?<!\wno)s?\. \d{3,5}/\d\d(?![\w/])(?: (?:,|and) \d{3,5}/\d\d\b){0,20}")
_OF_APPLICATION = grammar(r"(?i)(?:applications?|\[GC\]|\(dec\.\)|\sv\.\s[^;]{2,60}) [,(]? $")


def parse_case(mention: Mention) -> Citation:
    text = spaced(mention.text)
    reports = reports_in(text)
    applications = _applications(text, mention)
    name = case_name(text[: reports[0].start] if reports else text)
    if _ID.match(text):
        citation = Citation(recalls=(PREVIOUS,))
    elif mention.own.keys and mention.before.rstrip().endswith("Cite as:"):
        fields = {"title": joined(mention.own.title, text)}  # a slip opinion's running head
        return Citation(mention.own.keys[0], fields, mention.own.keys[:1])
    elif european := _LUXEMBOURG.search(text):
        citation = luxembourg_case(european[1], european[2], european[3], "EN")
        title = text if name else f"Case {citation.fields['number']}"
        citation = replace(citation, fields={**citation.fields, "title": title})
    elif applications:
        citation = _strasbourg(text, name, applications)
    else:
        citation = _reported(text, name, reports, mention)
    fields = {**citation.fields, **pinpoint_of(text, mention.after, reports)}
    if _UNDER_APPEAL.search(mention.before[-100:]) or _DISPOSED_OF.match(mention.after):
        fields["stage"] = EARLIER
    return replace(citation, fields=fields)


def stage_keys(keys: tuple[str, ...], words: str) -> tuple[str, ...]:
    """One application can have a decision, a Chamber's judgment and the Grand Chamber's."""
    stage = "dec" if ON_ADMISSIBILITY in words else "gc" if GRAND_CHAMBER in words else ""
    return tuple(joined(key, stage, by=":") for key in keys)


def name_key(first: str, second: str, when: str) -> str:
    """For a decision that had no number to cite it by: a word of each side, and its year or day."""
    return "case:" + joined(first, second, when, by=":")


def find_cases(text: str) -> Iterator[Span]:
    for report in reports_in(text):
        if report.certain and (tail := _AFTER_REPORT.match(text, report.end)):
            yield report.start, tail.end(), Label.REF
    if "Fed. Reg." in text:  # it looks like a law report
        yield from ((*match.span(), Label.OFF) for match in FORMS[Label.OFF].finditer(text))
    for match in _NUMBERED.finditer(text):
        if _OF_APPLICATION.search(text[max(match.start() - 70, 0) : match.start()]):
            yield *match.span(), Label.REF


def _applications(text: str, mention: Mention) -> list[str]:
    """A domestic file number has the same shape, so something must speak of Strasbourg."""
    numbers = APPLICATION.findall(text)
    if not numbers or " v" in text or "pplication" in text:
        return numbers
    at_strasbourg = mention.own.forum == STRASBOURG and len(numbers[0]) > 6
    return numbers if at_strasbourg or _OF_APPLICATION.search(mention.before[-70:]) else []


def _strasbourg(text: str, name: CaseName | None, applications: list[str]) -> Citation:
    keys = application_keys(applications)
    date = first_date(text.partition(applications[0])[2], MONTHS)
    number = f"no{'s' * (len(keys) > 1)}. {', '.join(applications)}"
    fields = {
        "title": joined(name.title if name else "", number, _in_words(date)),
        "court": STRASBOURG_COURT,
        "forum": STRASBOURG,
        "number": number,
        "date": date,
        "url": hudoc_url(applications[0]),
    }
    names = name.short_forms(sides=1) if name else []
    return Citation(keys[0], fields, stage_keys(keys, text), (*keys, *names), () if name else keys)


def _reported(
    text: str, name: CaseName | None, reports: list[Report], mention: Mention
) -> Citation:
    """A case cited by a report or a docket, by its name and date, or in short."""
    forum = next((report.forum for report in reports if report.forum), "")
    forum = forum or circuit_in(text.partition("(")[2])
    numbers = {report.key: report.title for report in reports if report.key}
    volumes = [report.volume for report in reports if report.volume]
    numbers = numbers if numbers or volumes else dict(_dockets(text, forum, mention))
    fields = _described(text, name, ", ".join(numbers.values()))
    fields |= {"forum": forum, "url": next((report.url for report in reports if report.url), "")}
    keys, date = tuple(numbers), fields["date"]
    bracket = _COURT_AND_YEAR.search(text)
    by_name = _keys_by_name(name, date, bracket["year"] if bracket and forum else "")
    # A Strasbourg case is never called after its respondent State.
    is_of_strasbourg = not keys and (date or mention.own.forum == STRASBOURG)
    names = name.short_forms(sides=1 if is_of_strasbourg else 2) if name else []
    if lookups := keys + by_name:
        return Citation(lookups[0], fields, lookups, (*keys, *_in_volumes(names, volumes)), keys)
    if name and len(name.parties) == 2 and not volumes:
        return Citation(f"case:{name.full}", fields, (), tuple(names), (name.full,))
    called = [name.full, name.full + ANY_SEQUEL] if name else []
    return Citation(fields={"forum": forum}, recalls=_in_volumes(called, volumes))


def _in_volumes(names: list[str], volumes: list[str]) -> tuple[str, ...]:
    """The ways to read "Rowley, 458 U. S., at 181", the surest first."""
    return (*(f"{name}@{volume}" for name in names for volume in volumes), *volumes, *names)


def _described(text: str, name: CaseName | None, number: str) -> dict[str, str]:
    bracket, date = _COURT_AND_YEAR.search(text), first_date(text, MONTHS)
    title = joined(name.title if name else "", number, by=" " if number[:1] in "[(" else ", ")
    title = f"{title} {bracket[0]}" if bracket else joined(title, _in_words(date))
    court = bracket["court"].strip(" ,") if bracket and not date else ""
    return {"title": title, "court": court, "number": number, "date": date}


def _dockets(text: str, forum: str, mention: Mention) -> list[tuple[str, str]]:
    """A docket number is a key only together with its court: the one named, or else this one."""
    return [
        (key, title)
        for docket, title in dockets_in(text)
        if (key := f"{docket}:{(forum or mention.own.forum).replace(' ', '-')}")
        and (forum or key in mention.own.keys)
    ]


def _keys_by_name(name: CaseName | None, date: str, year: str) -> tuple[str, ...]:
    if name and year and len(name.parties) == 2:
        return (name_key(name.parties[0][0], name.parties[1][0], year),)
    return (name_key(name.first_word, "", date),) if name and date else ()


def _in_words(date: str) -> str:
    if not date:
        return ""
    year, month, day = map(int, date.split("-"))
    return f"{day} {MONTHS[month - 1]} {year}"
