"""Read a citation of a decision in Italian."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import EARLIER, Citation, Mention, Span
from legal_tagger_gui.languages.european import (
    STRASBOURG,
    application_keys,
    hudoc_url,
    luxembourg_case,
)
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.courts import COURT, Court, cassation, court_in, decision_key
from legal_tagger_gui.languages.it.forms import FORMS, MONTH
from legal_tagger_gui.languages.it.numbers import DATE, Number, numbers_in, plain
from legal_tagger_gui.languages.it.provisions import provisions_in
from legal_tagger_gui.languages.wording import joined

# These read plain text.
_LUXEMBOURG = grammar(r"\b([ctf]) -? (\d{1,4}) / (\d\d)\b")
_OLD_LUXEMBOURG = grammar(r"\b()(\d{1,3}) / ([5-8]\d)\b(?! /)")  # causa 11/77
_OF_LUXEMBOURG = grammar(r"\bcaus[ae]\b|\beu : c\b|giustizia (?:ce|ue)|\bcg(?:ue|ce)")
_OF_STRASBOURG = grammar(r"\bcorte (?:e d u|europea)|\bcedu\b|\bc (?:italia|francia)\b")
_APPLICATION = grammar(r"\b(\d{3,5}) / (\d\d)\b(?! /)")
_POINTS = grammar(r"\b(?:punt[oi]|paragraf[oi]|par)\b[\d\s,e-]*+")
_ECLI = re.compile(r"ECLI:IT:[A-Z]+:(\d{4}):(\d+)[\w-]*")
DOCKET = grammar(
    r"(?<!\bt\s)\br g(?: n| a c)?\b|\bn r g\b|(?:registro|ruolo) generale|\b(?:ricorso|appello|causa(?: civile)?) (?:iscritt|n\b|numero)|reg ric"
)
_IDLE = grammar(  # figures that are neither the number nor its date
    rf"\( (?:ud|c c)\b[^)]*+\)|\b(?:ud|udienza)\b(?: del)? {DATE}|\brv \d++(?: -? \d\d\b)?|\b\d\d? °(?! {MONTH})"
    r"|\b(?:sez\w*+|collegio) (?:n )?\d\d?\b(?! (?:[/.]|"
    + MONTH
    + r"))(?: - \d\b)?|\bc g t \d\b|\b\d (?:grado|sez)"
)
_DEPOSITED = grammar(rf"\bdep(?:ositat[ao])?\b(?: il| in data)? (?:{DATE}|\d{{4}}\b)")
_SECTION_ALONE = grammar(
    r"^sez\w*+ (?:[ivx]++|\d|l|t|f)\b"
)  # "Sez. 5, n. 27778" is how the Cassazione cites itself
_THIS_COURT = grammar(r"\bquest[ao] (?:stess[ao] )?(?:corte|sezione|tribunale|consiglio|collegio)")
_IN_A_LIST = grammar(
    rf"(?:[^a-z]|\b(?:[a-z]{{1,4}}|{MONTH}|sentenz[ae]|ordinanz[ae]|civile|penale|sezion[ei]|anche|nonche|conforme)\b)*+"
)
_WITH_ITS = grammar(r"(?:[^;\d]{0,60} )\b(?:con|nella|nelle|dalla)(?: (?:la|le|propria|sua))? $")
_OF_COURT = grammar(
    r"[,(\s]*+(?:(?:emess|res|pronunciat|depositat)[ao] )?(?:d(?:el|al)\w{0,2}\b|di\b)? "
)
_UNDER_APPEAL = grammar(
    r"\b(?:avverso|(?:riforma|annullamento|cassazione|revocazione|ottemperanza) (?:dell|all)\w|impugna\w*+) (?:la|il|l)? $"
)


def parse_case(mention: Mention) -> Citation:
    text = plain(mention.text)
    if european := _luxembourg(text) or _strasbourg(text):
        return european
    if ecli := _ECLI.search(mention.text):
        kind = {"CONT": "conti"}.get(code := ecli[0].split(":")[2], code.lower())
        lookup = decision_lookup(kind, Number(ecli[2], ecli[1]))
        return Citation(ecli[0], {"title": ecli[0], "identifiers": ecli[0]}, (ecli[0], lookup))
    court = court_in(text) or _court_around(text, mention)
    if DOCKET.search(text) and not re.search(r"\b(?:sent|ord)", text):
        return _docket(text, court_in(text) or court_in(plain(mention.own.court)))
    decisions = list(_decisions(text, court))
    if not decisions:
        return Citation()
    citation = _of_decisions(decisions, text, mention)
    if _UNDER_APPEAL.search(plain(mention.before[-50:]) + " "):
        return replace(citation, fields={**citation.fields, "stage": EARLIER})
    return citation


def decision_lookup(kind: str, number: Number) -> str:
    """It leaves out the seat and the branch, which a citation may not give."""
    return f"it:{kind}:{number.year}:{number.serial}"


def find_citations(text: str) -> Iterator[Span]:
    """A decision with its court, and a law with its year."""
    for match in FORMS[Label.REF].finditer(text):
        words = plain(match[0])
        court = court_in(words)
        if (
            court and court.is_known and COURT.match(words) and any(_decisions(words, court))
        ) or _luxembourg(words):
            yield *match.span(), Label.REF


def _decisions(text: str, court: Court | None) -> Iterator[tuple[Court | None, Number]]:
    """Each number belongs to the last court named before it, or to the only one."""
    starts = [
        match.start()
        for match in COURT.finditer(text)
        if re.search(r"\d{3}", text[: match.start()])
    ]
    if (
        not starts
        or not re.search(r"\d{2}", text[starts[-1] :])
        or not COURT.search(text, 0, starts[0])
    ):
        starts = []
    for start, end in zip([0, *starts], [*starts, len(text)], strict=True):
        part = _IDLE.sub(" ", re.split(DOCKET, text[start:end])[0] if start else text[start:end])
        court = (court_in(part) if start else None) or court
        deposited = _DEPOSITED.search(part)
        numbers = numbers_in(_DEPOSITED.sub(" ", part))
        year = re.findall(r"\d{4}", deposited[0])[-1:] if deposited else []
        for number in numbers:
            if year and (number.date or not number.year) and year[0] != number.year:
                number = Number(number.serial, year[0])  # a decision is numbered when it is filed
            if number.serial and number.year:
                yield court, number


def _of_decisions(
    decisions: list[tuple[Court | None, Number]], text: str, mention: Mention
) -> Citation:
    court, first = decisions[0]
    number, name = f"n. {first.serial}/{first.year}", f"{first.serial}/{first.year}"
    fields = {"title": number, "number": number, "date": first.date if len(decisions) == 1 else ""}
    if not court or not court.is_known:
        return Citation(fields={**fields, "forum": court.forum if court else ""}, recalls=(name,))
    known = [(one, number) for one, number in decisions if one and one.is_known]
    # Unless it says otherwise, the criminal Cassazione cites itself.
    usual = cassation(mention.own.forum)
    keys = [
        decision_key(usual if one.forum == "cass" else one, number.year, number.serial, text)
        for one, number in known
    ]
    fields |= {
        "title": f"{court.name} {number}",
        "court": court.name,
        "forum": court.forum,
        "identifiers": " ".join(keys),
    }
    if court.kind == "cost":
        fields["url"] = (
            f"https://www.cortecostituzionale.it/scheda-pronuncia/{first.year}/{first.serial}"
        )
    lookups = tuple(decision_lookup(one.kind, number) for one, number in known)
    return Citation(keys[0], fields, lookups, (name,), (name,) if len(keys) == 1 else ())


def _court_around(text: str, mention: Mention) -> Court | None:
    """ "n. 5/2020 del TAR Lazio", "la CTR Lazio, con sentenza n. 5/2020", or the head of a list."""
    before, after = plain(mention.before) + " ", plain(mention.after[:120])
    own = court_in(plain(mention.own.court))
    link = _OF_COURT.match(after)
    if (
        link
        and COURT.match(after, link.end())
        and not link[0].startswith((",", "("))
        | bool(re.match(r"[^a-z]*$", link[0]) and re.search(r"\d", after))
    ):
        return court_in(f"{after[link.end() :]} , {text}")
    if _THIS_COURT.search(f"{before[-70:]} {text} {after[:25]}"):
        return own
    for named in reversed(list(COURT.finditer(before))[-2:]):
        gap = before[named.end() :]
        seatless = re.sub(r"^[^\d]{0,60}(?=\d)", "", gap)
        if (
            _WITH_ITS.fullmatch(gap)
            or (seatless != gap and _IN_A_LIST.fullmatch(seatless))
            or gap.strip(" ,") == ""
        ):
            return court_in(before[named.start() :] + text)
    if _SECTION_ALONE.match(text):
        return own if own and own.kind in ("cds", "conti") else cassation(f"{text} {after[:40]}")
    if re.search(r"/ (?:par|prs[ep]|qmig|prev|vsg)\b", text):
        return court_in(f"corte conti controllo {text}")
    # In its own rulings the Constitutional Court goes unnamed.
    return (
        own
        if own and own.kind == "cost" and re.match(r"(?:s|o|sent\w*|ord|ordinanz[ae]|n)\b", text)
        else None
    )


def _docket(text: str, court: Court | None) -> Citation:
    numbers = [
        number for number in numbers_in(_IDLE.sub(" ", text)) if number.serial and number.year
    ]
    if not numbers:
        return Citation()
    number, forum = numbers[0], court.forum if court else ""
    title = f"R.G. n. {number.serial}/{number.year}"
    key = joined("it:rg", forum.replace(" ", "-"), number.year, number.serial, by=":")
    return Citation(key, {"title": title, "number": title, "forum": forum})


def _luxembourg(text: str) -> Citation | None:
    numbers = _LUXEMBOURG.findall(text)
    if not numbers and _OF_LUXEMBOURG.search(text) and not DOCKET.search(text):
        numbers = _OLD_LUXEMBOURG.findall(text)
    if not numbers:
        return None
    court, serial, year = numbers[0]  # joined cases are published under the first
    citation = luxembourg_case(court or "c", serial, year, "IT")
    cited = _POINTS.search(text)
    points = (
        [value for point in provisions_in(cited[0]) for value in point.values()] if cited else []
    )
    fields = {
        "title": f"Causa {citation.fields['number']}",
        "pinpoint": points and f"punt{'i' if points[1:] else 'o'} {', '.join(points)}" or "",
        "paragraph": "".join(points[:1]),
        "identifiers": " ".join(f"{citation.key}~punto{point}" for point in points) or citation.key,
    }
    return replace(citation, fields={**citation.fields, **fields})


def _strasbourg(text: str) -> Citation | None:
    if not _OF_STRASBOURG.search(text) or not (found := _APPLICATION.findall(text)):
        return None
    numbers = ["/".join(parts) for parts in found]
    fields = {
        "title": f"Corte EDU, ricorso n. {numbers[0]}",
        "forum": STRASBOURG,
        "url": hudoc_url(numbers[0]),
    }
    keys = application_keys(numbers)
    return Citation(keys[0], fields, keys)
