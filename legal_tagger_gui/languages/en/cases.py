"""Read a citation of a case in English: from the US, the Commonwealth, India or Europe."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import EARLIER, PREVIOUS, Citation, Mention, Span
from legal_tagger_gui.languages.en.case_names import CaseName, case_name
from legal_tagger_gui.languages.en.forms import MONTHS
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
APPLICATION = re.compile(r"(?<![\w/‑-])\d{1,5}/\d\d(?![\w/])")  # 22588/08
_LUXEMBOURG = grammar(rf"\b([CT]) {DASH} (\d{{1,4}})/(\d\d)\b")
PARTING = grammar(  # "…, ECHR 2000-V; and Amann v. Switzerland"
    r"(?<=[\dA-Z)])(?:; (?:and\s)? (?!Nos?\b)(?=[A-Z][^;\d]{3})"
    r"|(?:,\s and\s|(?<=[-‑][IVX]),\s) (?=[A-Z][^;\d]{0,60}?\sv\.\s))"
)
_ID = re.compile(r"(?i)(?:id|ibid|ibidem)\b")
_RANGE = rf"\d{{1,5}}+(?: {DASH} \d{{1,5}}+)?"
_PARAGRAPH = grammar(
    r"(?:§§?|¶¶?|\bparas?\b\.?|\bparagraphs?|\bat (?=\[))"
    rf" \[?((\d{{1,4}})\]?(?:{DASH}\[?\d{{1,4}})?)"
)
_PAGE = grammar(rf" ,? (?:at |pp?\. )?(\*?{_RANGE})\b(?! [A-Z])")
_AT_PAGE = grammar(rf"\bat ({_RANGE})")
_COURT_AND_YEAR = grammar(r"\((?P<court>[^()]{0,40}?)(?P<year>(?:1[789]|20)\d\d)\)")
_UNDER_APPEAL = grammar(r"(?i)(?:on appeal from|decision under appeal|appeal from)\b[^.]{0,80}$")
_DISPOSED_OF = grammar(r" ,? (?:affirmed|reversed|vacated)\b")  # the last line of a syllabus

_AFTER_REPORT = grammar(
    rf"(?:(?: , {_RANGE}|{DASH}\d++)\b(?! [A-Z]))?(?: \([^()]{{0,30}}\d{{4}}\))?"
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
    elif european := _LUXEMBOURG.search(text):
        citation = luxembourg_case(*european.groups(), "EN")
        title = joined(name.title if name else "", f"Case {citation.fields['number']}")
        title = text if name and european[0] in name.title else title
        citation = replace(citation, fields={**citation.fields, "title": title})
    elif applications:
        citation = _strasbourg(text, name, applications)
    else:
        citation = _reported(text, name, reports, mention)
    fields = {**citation.fields, **_pinpoint(text, reports)}
    if _UNDER_APPEAL.search(mention.before[-100:]) or _DISPOSED_OF.match(mention.after):
        fields["stage"] = EARLIER
    return replace(citation, fields=fields)


def name_key(first: str, second: str, when: str) -> str:
    """For a decision that had no number to cite it by: a word of each side, and its year or day."""
    return "case:" + joined(first, second, when, by=":")


def find_cases(text: str) -> Iterator[Span]:
    for report in reports_in(text):
        if report.certain and (tail := _AFTER_REPORT.match(text, report.end)):
            yield report.start, tail.end(), Label.REF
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
    return Citation(keys[0], fields, keys, (*keys, *names), () if name else keys)


def _reported(
    text: str, name: CaseName | None, reports: list[Report], mention: Mention
) -> Citation:
    numbers = [(report.key, report.title) for report in reports if report.key]
    volumes = [report.volume for report in reports if report.volume]
    bracket = _COURT_AND_YEAR.search(text)
    date = first_date(text, MONTHS)
    year = date[:4] or (bracket["year"] if bracket else "")
    forum = next((report.forum for report in reports if report.forum), "")
    forum = forum or circuit_in(text.partition("(")[2])
    if not numbers and not volumes:
        numbers = _dockets(text, forum, mention)
        name = (
            None if numbers and name and name.title.startswith(("No", "Docket", "Case")) else name
        )
    keys = tuple(key for key, _ in numbers)
    names = name.short_forms(sides=1 if date and not keys else 2) if name else []
    in_volumes = [f"{short}@{volume}" for short in names for volume in volumes] + volumes
    by_name = _keys_by_name(name, date, year if forum else "")
    number = ", ".join(title for _, title in numbers)
    title = joined(name.title if name else "", number, by=" " if number[:1] in "[(" else ", ")
    fields = {
        "title": joined(
            title, bracket[0] if bracket else _in_words(date), by=" " if bracket else ", "
        ),
        "court": bracket["court"].strip(" ,") if bracket and not date else "",
        "forum": forum,
        "number": number,
        "date": date,
        "url": next((report.url for report in reports if report.url), ""),
    }
    if keys:
        return Citation(keys[0], fields, keys + by_name, (*keys, *names, *in_volumes), keys)
    if by_name:
        return Citation(by_name[0], fields, by_name, (*names, *in_volumes))
    if name and len(name.parties) == 2 and not volumes:
        return Citation(f"case:{name.full}", fields, (), tuple(names), (name.full,))
    # "Rowley, 458 U. S., at 181" or "Rotaru, cited above"
    called = [name.full] if name else []
    recalls = [f"{short}@{volume}" for short in called for volume in volumes] + volumes + called
    return Citation(fields={"forum": forum}, recalls=tuple(recalls))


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


def _pinpoint(text: str, reports: list[Report]) -> dict[str, str]:
    if paragraph := _PARAGRAPH.search(text):
        numbers = re.sub(DASH, "-", re.sub(r"[\[\]]", "", paragraph[1]))
        return {"pinpoint": f"para{'s' * ('-' in numbers)}. {numbers}", "paragraph": paragraph[2]}
    page = _AT_PAGE.search(text) or (_PAGE.match(text, reports[0].end) if reports else None)
    return {"pinpoint": "at " + re.sub(rf" ?{DASH} ?", "-", page[1])} if page else {}


def _in_words(date: str) -> str:
    if not date:
        return ""
    year, month, day = map(int, date.split("-"))
    return f"{day} {MONTHS[month - 1]} {year}"
