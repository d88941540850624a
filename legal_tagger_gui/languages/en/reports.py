"""Read the numbers that cite a case in English: reports, neutral citations and dockets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from legal_tagger_gui.languages.grammar import DASH, grammar
from legal_tagger_gui.languages.wording import joined, spaced, squeezed, word_list

SUPREME_COURT = "us scotus"  # the forum

# 529 U. S. 362; 419 F.3d, at 794; 581 U. S. ___
_BY_VOLUME = grammar(
    r"(?P<volume>[0-9](?<![\w§/.$].)[0-9]{0,3}+)\s++"
    r"(?P<reporter>[A-Z][A-Za-z'’]{0,11}+\.?(?: (?:[A-Z][A-Za-z'’]{0,11}+\.?|&)){0,4}"
    r"(?: \d(?:d|th|nd|rd)\b\.?)?)"
    r"(?P<at> ,? at\b)? (?P<page>\d{1,8}+\b|_{2,6}+)"
)
# Indian and Scottish reports may give the year without brackets.
_UNBRACKETED = re.compile(r"(?:scc|air|supp)\w*|scr|scale|insc|crilj|jt|jc|sc|schl|slt")
# [2023] EWHC 1585 (Ch); (1992) 175 CLR 1; AIR 1973 SC 1461; 2014 (5) SCC 1
_BY_YEAR = grammar(  # It begins at the year, since a search for one character is quick.
    r"(?P<year>[12](?<!\d.)\d{3})(?: (?P<close>[\])]))? (?:\(?(?P<part>\d{1,3})\)? )?"
    r"(?P<series>(?:[A-Z][A-Za-z'’&]{0,9}+\.? (?:\([A-Z]\w{0,4}\.?\) )?){1,4})(?P<first>\d{1,5}+)\b"
    r"(?: \((?P<division>[A-Z][A-Za-z]{1,7})\))?"
)
_BEFORE_THE_YEAR = grammar(r"(?:(?P<bracket>[\[(])|(?P<air>A\.? I\.? R\.?))? $")
_TAX_COURT = grammar(r"T\. C\. Memo\.? (?P<year>\d{4})" + DASH + r"(?P<serial>\d{1,4})")
# No. 08-2110; Case No. 8:16-cv-1261
_DOCKET = grammar(
    rf"\bN(?i:os?)\b[.:] (?:\d:)?(?P<year>\d\d)(?:{DASH} |(?=A))"
    rf"(?:(?P<kind>(?i:cv|cr|a)){DASH}?)?(?P<serial>\d{{1,6}}+)(?![/\d])"
)
_CIRCUITS = (
    "first", "second", "third", "fourth", "fifth", "sixth",
    "seventh", "eighth", "ninth", "tenth", "eleventh",
)  # fmt: skip
_CIRCUIT = grammar(
    r"\bCA(?P<short>\d\d?|DC| Fed)\b"
    rf"|(?i:\b(?P<long>\d\d?(?=[a-z]{{1,2}} cir)|{'|'.join(_CIRCUITS)}|d\. c\.|columbia|fed)"
    r"[a-z.]{0,4}? cir(?:cuit|\.))"
)
_SUPREME_REPORTERS = frozenset({"U.S.", "S. Ct.", "L. Ed.", "L. Ed. 2d", "U.S.L.W."})
# Months, parts of a statute, and the appendix or transcript of a record.
_NO_REPORTERS = frozenset(
    {"mar", "may", "dec", "oct", "jan", "ch", "no", "art", "stat", "p", "app", "tr", "ja"}
)

# A court that gives neutral citations, with the path of its judgments at The National Archives.
_NATIONAL_ARCHIVES = {
    "UKSC": "uksc", "UKPC": "ukpc", "EWCA Civ": "ewca/civ", "EWCA Crim": "ewca/crim",
    "EWCOP": "ewcop", "EWFC": "ewfc", "EAT": "eat",
    "EWHC": "ewhc", "UKUT": "ukut", "UKFTT": "ukftt",
}  # fmt: skip
_WITH_DIVISIONS = frozenset({"EWHC", "UKUT", "UKFTT"})
_KNOWN_SERIES = re.compile(
    r"(?:uk|ew|cs|ni|nsw|ie|nz|air)[a-z]{1,7}|hca|fca(?:fc)?|[vq](?:sc|ca|sca)|wasca?|eat|insc"
    r"|ac|qb|kb|ch|fam|wlr|aller|icr|irlr|lloydsrep|crappr|ehrr|ecr|flr|bclc|slt|sc"
    r"|clr|alr|aljr|fcr|vr|acrimr|scc\w*|scr|scale|crilj"
)
_SPACED_INITIAL = re.compile(r"(?<=\b[A-Z]) (?=[A-Z]\b)")  # "A. C."
_PROPER_SERIES = {squeezed(name): name for name in _NATIONAL_ARCHIVES}


@dataclass(frozen=True, slots=True)
class Report:
    """One of the numbers of a case. The short form "556 U.S., at 8" has a volume and no key."""

    start: int
    end: int
    key: str
    title: str
    volume: str = ""
    forum: str = ""
    url: str = ""
    page: str = ""  # the page that a short form points to
    certain: bool = True


def reports_in(text: str) -> list[Report]:
    """In order and apart."""
    reports: list[Report] = []
    found = [*_by_year(text), *_by_volume(text), *_memoranda(text)]
    for report in sorted(found, key=lambda report: report.start):
        if not reports or report.start >= reports[-1].end:
            reports.append(report)
    return reports


def dockets_in(text: str) -> list[tuple[str, str]]:
    """The key and the plain form of each federal docket number. Each court counts its own."""
    numbers = (
        joined(match["year"], (match["kind"] or "").lower(), str(int(match["serial"])), by="-")
        for match in _DOCKET.finditer(text)
    )
    return [(f"docket:{number}", f"No. {number}") for number in numbers]


def circuit_in(text: str) -> str:
    """The forum "us ca9", from "9th Cir.", "CA9" or "Ninth Circuit"."""
    if not (match := _CIRCUIT.search(text)):
        return ""
    name = squeezed(match["short"] or match["long"]).replace("columbia", "dc")
    return f"us ca{_CIRCUITS.index(name) + 1 if name in _CIRCUITS else name}"


def _by_volume(text: str) -> Iterator[Report]:
    reached = 0
    while match := _BY_VOLUME.search(text, reached):
        spelling = squeezed(match["reporter"])
        name = word_list("us-reporters").get(spelling)
        if not name or (spelling in _NO_REPORTERS and match["reporter"] != "P."):
            reached = match.end("volume")  # its page may be the volume of a real one
            continue
        reached = match.end()
        number, page = match["volume"], match["page"]
        volume = f"{number}-{squeezed(name)}"
        forum = SUPREME_COURT if name in _SUPREME_REPORTERS else ""
        certain = "." in match["reporter"] or (len(spelling) > 1 and match["reporter"] == name)
        if match["at"] or "_" in page:
            short = page if match["at"] else ""
            yield Report(*match.span(), "", "", volume, forum, page=short, certain=certain)
            continue
        url = ""
        if name == "U.S." and int(number) <= 570:  # the volumes at the Library of Congress
            url = f"https://www.loc.gov/item/usrep{int(number):03}{int(page):03}/"
        key, title = f"us:{volume}-{page}", f"{number} {name} {page}"
        yield Report(*match.span(), key, title, volume, forum, url, certain=certain)


def _by_year(text: str) -> Iterator[Report]:
    for match in _BY_YEAR.finditer(text):
        opening = _BEFORE_THE_YEAR.search(text, max(match.start() - 9, 0), match.start())
        form = (opening and opening.lastgroup) or ""
        bracket = match["close"] if form == "bracket" else None
        series = spaced(("AIR " if form == "air" else "") + match["series"].replace(".", ""))
        spelling, part = squeezed(series), match["part"] or ""
        is_known = bool(_KNOWN_SERIES.fullmatch(spelling))
        # "(2010) Article 5" and "in 2010 Law 5" are no reports.
        if bracket == "]" or (bracket and (part or is_known)) or _UNBRACKETED.fullmatch(spelling):
            start = opening.start() if opening and (bracket or form == "air") else match.start()
            year, first = match["year"], str(int(match["first"]))
            series = _PROPER_SERIES.get(spelling) or _SPACED_INITIAL.sub("", series)
            title = _title(year, bracket, part, series, first, match["division"])
            key = "report:" + joined(year, part, spelling, first, by="-")
            url = _national_archives_url(series, match["division"], year, first)
            yield Report(start, match.end(), key, title, url=url, certain=is_known)


def _title(
    year: str, bracket: str | None, part: str, series: str, first: str, division: str | None
) -> str:
    if series.startswith("AIR "):
        return f"AIR {year} {series[4:]} {first}"
    dated = f"[{year}]" if bracket == "]" else f"({year})" if bracket or part else year
    return joined(dated, part, series, first, f"({division})" if division else "", by=" ")


def _national_archives_url(series: str, division: str | None, year: str, number: str) -> str:
    path = _NATIONAL_ARCHIVES.get(series)
    if not path or (series in _WITH_DIVISIONS and not division):
        return ""
    if division and series in _WITH_DIVISIONS:
        path += f"/{division.lower()}"
    return f"https://caselaw.nationalarchives.gov.uk/{path}/{year}/{number}"


def _memoranda(text: str) -> Iterator[Report]:
    for match in _TAX_COURT.finditer(text):
        number = f"{match['year']}-{match['serial']}"
        yield Report(*match.span(), f"us:tcmemo-{number}", f"T.C. Memo. {number}")
