"""Read from its heading which judgment an English-language document is."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, product

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.en.captions import caption_in
from legal_tagger_gui.languages.en.case_names import case_name
from legal_tagger_gui.languages.en.cases import (
    APPLICATION,
    GRAND_CHAMBER,
    ON_ADMISSIBILITY,
    STRASBOURG_COURT,
    name_key,
    stage_keys,
)
from legal_tagger_gui.languages.en.forms import MONTHS
from legal_tagger_gui.languages.en.reports import SUPREME_COURT, circuit_in, dockets_in, reports_in
from legal_tagger_gui.languages.european import STRASBOURG, application_keys
from legal_tagger_gui.languages.grammar import grammar, slug
from legal_tagger_gui.languages.wording import first_date, joined, spaced

_HEADING = 2500  # characters

_STRASBOURG_TITLE = grammar(
    r"CASE\sOF\s([^\n]{3,200})|(?m:^)\W*+In\sthe\scase\sof\s([^,\n]{3,200})"
)
_STRASBOURG_MARK = grammar(r"STRASBOURG|The European Court of Human Rights[^\n]{0,40}sitting")
_STRASBOURG_DECISION = grammar(
    r"(?m)^DECISION$[\s\w]{0,60}?Applications? nos?\.[^\n]{1,200}\n ([^\n]{3,200})"
)
_SITTING_AS_GRAND_CHAMBER = grammar(r"\A.{0,20}GRAND CHAMBER|\bas\sa Grand Chamber")
_NOTE_MARK = re.compile(r" ?[\[(]\d[\])]|\*")
_APPLICATIONS = grammar(
    r"(?i)applications? \(?n[o°]s?\b\.?((?: (?:[,;]|and)? \d{1,5}/\d\d){1,200})"
)
_ORIGIN = grammar(r"originated in [^.]{0,30}?" + _APPLICATIONS.pattern.removeprefix("(?i)"))
_DELIVERED = grammar(r"STRASBOURG|Human Rights Building|Done\sin\s(?:English|French)|sitting\son")

_COURT = re.compile(
    r"(?im)^[^\S\n]*+(?:in the\s++)?((?:united states|supreme court|high court|court of"
    r"|federal court"
    r"|upper tribunal|privy council|house of lords)[^\n]{0,70}"
    r"(?:\s++(?:for the |\w++ district of |(?:queen|king|chancery|civil"
    r"|criminal)[^\n]{0,12}(?=division))"
    r"[^\n]{0,50})?)"
)
_AFTER_THE_COURT = re.compile(r" (?:Appeal No|- -).*")
_COURT_WORD = re.compile(r"(?i)court|tribunal|council|lords")
_OWN_CITATION_AFTER = re.compile(
    r"(?i)(?:^|citation(?: number| no\.?)? ?:?|cite as ?:|\bCG|\))\s*$"
)
_DECIDED = grammar(
    r"(?i)\b(?:decided|filed|dated?|(?:given|delivered|down|promulgated)\b[^\d]{0,40})"
)
_WEEKDAY = grammar(r"(?m)^(?:Mon|Tues|Wednes|Thurs|Fri)day,")
_DECISION = re.compile(
    r"(?i)\b(?:judgment|opinion|order|per curiam|decided|decision|reasons|syllabus|memo\."
    r"|circuit judges?)"
)
_NO_DECISION = re.compile(
    r"(?im)^\W{0,9}(?:(?:reply |opening )?brief (?:for|of|in)|skeleton argument"
    r"|(?:notice of )?motion (?:to|for)"
    r"|(?:amended )?complaint\b|petition for|memorandum (?:of|in)"
    r"|(?:written )?(?:submissions|observations)"
    r"|particulars of claim|witness statement|grounds of appeal"
    r"|(?:reporter.s )?transcript of (?!the steno)"
    r"|case (?:note|comment|summary)|note (?:on|to)|(?:re|to|subject):|dear |press release"
    r"|\[?proposed\]? order)"
    r"|came on for oral argument"
)


def read_identity(text: str) -> Identity:
    heading = text[:_HEADING]
    stated = _strasbourg(text) or _national(heading)
    identity = with_keys(stated)
    is_decision = stated.court == STRASBOURG_COURT or _DECISION.search(heading)
    is_other = _NO_DECISION.search(heading[: 400 if identity.forum == STRASBOURG else 1200])
    return identity if is_decision and not is_other else replace(identity, keys=())


def with_keys(stated: Identity) -> Identity:
    forum = _forum(stated.court)
    applications = APPLICATION.findall(stated.number)
    if applications and not stated.court:
        forum = STRASBOURG
    keys = [report.key for report in reports_in(stated.number) if report.key]
    if forum == STRASBOURG:
        numbered = application_keys(applications)
        keys += numbered + stage_keys(numbered, stated.title)
    elif forum:
        dockets = dockets_in(stated.number) or dockets_in(f"No. {stated.number}")
        keys += [f"{docket}:{forum.replace(' ', '-')}" for docket, _ in dockets]
    if (name := case_name(stated.title)) and stated.date and forum:
        if forum == STRASBOURG:
            keys.append(name_key(name.first_word, "", stated.date))
        elif len(name.parties) == 2:  # a caption has "JANE DOE" where a citation has "Doe"
            ends = ((words[0], words[-1]) for words in name.parties)
            keys += [name_key(one, other, stated.date[:4]) for one, other in product(*ends)]
    return replace(stated, keys=tuple(dict.fromkeys(keys)), forum=forum)


def _forum(court: str) -> str:
    words = slug(court).split("-")
    if {"human", "rights"} <= set(words) or words in (["echr"], ["ecthr"]):
        return STRASBOURG
    if "supreme" in words and ({"united", "states"} <= set(words) or words[0] in ("us", "u")):
        return SUPREME_COURT
    if {"states", "district"} <= set(words) and "circuit" not in words:
        return " ".join(["us", *(word for word in words[2:] if word not in ("for", "the", "of"))])
    return circuit_in(court)


def _strasbourg(text: str) -> Identity | None:
    heading = text[:_HEADING]
    title = _STRASBOURG_TITLE.search(heading) or _STRASBOURG_DECISION.search(heading)
    if not title or not _STRASBOURG_MARK.search(heading):
        return None
    # An old judgment gives its application number only in its first paragraph.
    stated = _APPLICATIONS.search(heading[: title.end() + 200]), _ORIGIN.search(text[:12_000])
    numbers = [number for match in stated if match for number in APPLICATION.findall(match[1])]
    numbers = list(dict.fromkeys(numbers))
    name = spaced(_NOTE_MARK.sub("", title[title.lastindex or 0])).replace(" against ", " v. ")
    stage = GRAND_CHAMBER if _SITTING_AS_GRAND_CHAMBER.search(heading) else ""
    stage = ON_ADMISSIBILITY if title.re is _STRASBOURG_DECISION else stage
    return Identity(
        STRASBOURG_COURT,
        f"no{'s' * (len(numbers) > 1)}. {', '.join(numbers)}" if numbers else "",
        _date_after(_DELIVERED.finditer(text), within=90),
        joined(name, stage, by=" "),
    )


def _date_after(marks: Iterable[re.Match[str]], within: int = 30) -> str:
    dates = (first_date(mark.string[mark.end() : mark.end() + within], MONTHS) for mark in marks)
    return next(filter(None, dates), "")


def _national(heading: str) -> Identity:
    courts = (_AFTER_THE_COURT.sub("", spaced(match[1])) for match in _COURT.finditer(heading))
    court = next((name for name in courts if _COURT_WORD.search(name)), "")
    number = _own_citation(heading[:1200])
    if not number and court:
        number = next((title for _, title in dockets_in(heading)), "")
    if not court and not number:
        return Identity()
    # Americans write the month first, and so only their dates in words are safe.
    dated = re.sub(r"\d+/\d+/\d+", "", heading) if "states" in court.lower() else heading
    marks = chain(_DECIDED.finditer(dated), _WEEKDAY.finditer(dated))
    date = _date_after(marks)
    return Identity(court, number, date, caption_in(heading))


def _own_citation(heading: str) -> str:
    """One that opens its line, or is introduced as this judgment's. "On appeal from" is not."""
    for report in reports_in(heading):
        line = heading[: report.start].rpartition("\n")[2]
        rest = heading[report.end :].partition("\n")[0]
        is_introduced = _OWN_CITATION_AFTER.search(line) and "appeal from" not in line.lower()
        if report.key and is_introduced and len(rest.strip(" .")) < 25:
            return report.title
    return ""
