"""Read a citation of a decision in Italian."""

import re
from collections.abc import Iterator
from dataclasses import replace

from legal_tagger_gui.languages.citation import EARLIER, Citation, Mention
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.courts import COURT, Court, cassation, court_in, decision_key
from legal_tagger_gui.languages.it.european_cases import luxembourg, strasbourg, with_points
from legal_tagger_gui.languages.it.numbers import DATE, Number, numbers_in
from legal_tagger_gui.languages.it.text import MONTH, pattern, plain
from legal_tagger_gui.languages.wording import joined

PARTING = grammar(r"(?<=\d) ; (?=[A-Z])")
_ECLI = re.compile(r"ECLI:IT:([A-Z]+):(\d{4}):(\d+)[\w-]*")
_KINDS_IN_ECLI = {"CONT": "conti", "CGAR": "cga", "TRGA": "tar"}

# All that follows reads plain text.
DOCKET = pattern(
    r"(?<!\bt\s)\b(?:n )?r g(?: n| a c)?\b|(?:registro|ruolo) generale|\breg ric|n sezionale"
    r"|\b(?:ricorso|appello|causa(?: civile)?) (?:iscritt|n\b)"
)
_IDLE = pattern(  # figures that are neither the number nor its date
    rf"\( (?:ud|c c)\b[^)]{{0,60}}\)|\b(?:ud|udienza)\b(?: del)? {DATE}|\brv \d++(?: -? \d\d\b)?"
    r"|\bsez\w*+ [ivx]++ - \d\b"
    rf"|\b(?:sez\w*+|collegio) (?:n )?\d\d?\b(?! (?:[/.]|{MONTH}))(?: - \d\b)?"
    rf"|\b\d\d? °(?! {MONTH})|\bc g t \d\b|\b\d (?:grado|sez)"
)
_FILED = pattern(rf"\bdep(?:ositat[ao])?\b(?: il| in data)? (?:{DATE}|\d{{4}}\b)")


_SECTION = pattern(r"\bsez\b")
_A_NUMBER = pattern(r"\bnn? \d|\d{3} /")
_SECTION_ALONE = pattern(r"sez\w*+ (?:[ivx]++|\d|[ltf])\b")  # "Sez. 5": the Cassazione's own style
_OF_AUDIT = pattern(r"/ (?:par|prs[ep]|qm|qmig|prev|vsg)\b")  # n. 18/2016/PAR
_THIS_COURT = pattern(
    r"\bquest[ao] (?:stess[ao] )?(?:corte|sezione|tribunale|consiglio|collegio)|raccolta generale"
)
_LEADS_TO = pattern(
    r"[^;\d]{0,60}?\b(?:con|nella|nelle|dalla)(?: (?:la|le|propria|sua))?|[,:(\s-]*+"
)
_LEADS_FROM = pattern(
    r"[,(\s]*+(?:(?:emess|res|pronunciat|depositat)[ao] )?(?:d[ae]l\w{0,2}|di)\b |[,\s]*+"
)
_ONE_OF_ITS_OWN = pattern(r"(?:s|o|sent\w*+|ord|ordinanz[ae]|nn?)\b")
_UNDER_APPEAL = pattern(
    r"\b(?:avverso|(?:riforma|annullamento|cassazione|revocazione|ottemperanza) (?:del|al)\w*+"
    r"|impugna\w*+)"
    r"(?: (?:la|il|lo))?$"
)


def parse_case(mention: Mention) -> Citation:
    text = plain(mention.text)
    if european := luxembourg(text, plain(mention.after[:12])) or strasbourg(text):
        return with_points(european, mention)
    if ecli := _ECLI.search(mention.text):
        code = "tar" if ecli[1].startswith("TAR") else _KINDS_IN_ECLI.get(ecli[1][:4], ecli[1])
        lookup = decision_lookup(code.lower(), Number(ecli[3], ecli[2]))
        # The number alone would also meet the other seats and branches.
        return Citation(ecli[0], {"title": ecli[0]}, (lookup if code == "COST" else ecli[0],))
    if DOCKET.search(text) and not re.search(r"\b(?:sent|ord)", text):
        return _docket(text, court_in(text) or court_in(plain(mention.own.court)))
    court = court_in(text) or _court_around(text, mention)
    if court and court.forum == "cass":  # a headnote's number may follow, and tell the branch
        court = cassation("".join(re.findall(r"^[^;\d]{0,30}(rv \d+)", plain(mention.after[:50]))))
    if not (decisions := list(decisions_in(text, court))):
        return Citation()
    citation = _of_decisions(decisions, text, mention)
    if _UNDER_APPEAL.search(plain(mention.before[-50:])):
        return replace(citation, fields={**citation.fields, "stage": EARLIER})
    return citation


def decision_lookup(kind: str, number: Number) -> str:
    """It leaves out the seat and the branch, which a citation may not give."""
    return f"it:{kind}:{number.year}:{number.serial}"


def decisions_in(text: str, court: Court | None) -> Iterator[tuple[Court | None, Number]]:
    """Each number belongs to the last court named before it, or to the only one."""
    cuts = [0]
    for start in sorted(
        named.start() for word in (COURT, _SECTION) for named in word.finditer(text)
    ):
        if _A_NUMBER.search(text, cuts[-1], start) and _A_NUMBER.search(text, start):
            cuts.append(start)
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        if start and court and court.kind == "conti" and not COURT.match(text, start):
            court = court_in(f"corte conti {text[start:end]}")  # each section counts apart
        elif start:
            court = court_in(text[start:end]) or court
        part = _IDLE.sub(" ", text[start:end])
        filed = re.findall(r"\d{4}", "".join(_FILED.findall(part)))
        for number in numbers_in(_FILED.sub(" ", part)):
            if filed and filed[-1] != number.year and (number.date or not number.year):
                number = Number(number.serial, filed[-1])  # a decision is numbered when it is filed
            if number.serial and number.year:
                yield court, number


def _of_decisions(
    decisions: list[tuple[Court | None, Number]], text: str, mention: Mention
) -> Citation:
    court, first = decisions[0]
    number = f"n. {first.serial}/{first.year}"
    fields = {"title": number, "number": number, "date": "" if decisions[1:] else first.date}
    if not court or not court.is_known:
        return Citation(fields={**fields, "forum": court.forum if court else ""}, recalls=(number,))
    known = [(one, number) for one, number in decisions if one and one.is_known]
    # Unless it says otherwise, the criminal Cassazione cites itself.
    usual = cassation(mention.own.forum)
    keys = [
        decision_key(usual if one.forum == "cass" else one, number, text) for one, number in known
    ]
    fields |= {"title": f"{court.name} {number}", "court": court.name, "forum": court.forum}
    fields["others"] = " ".join(keys[1:])
    if court.kind == "cost":
        fields["url"] = (
            f"https://www.cortecostituzionale.it/scheda-pronuncia/{first.year}/{first.serial}"
        )
    lookups = tuple(decision_lookup(one.kind, number) for one, number in known)
    return Citation(keys[0], fields, lookups, (number,), () if keys[1:] else (number,))


def _court_around(text: str, mention: Mention) -> Court | None:
    """As in "n. 5/2020 del TAR Lazio", "la CTR Lazio, con sentenza n. 5/2020", or a list."""
    before, after = plain(mention.before), plain(mention.after[:120])
    own = court_in(plain(mention.own.court))
    link = _LEADS_FROM.match(after)
    # After a bare comma, a court with a number of its own begins the next citation.
    if (
        link
        and COURT.match(after, link.end())
        and ("d" in link[0] or not re.search(r"\d\d", after))
    ):
        return court_in(f"{after[link.end() :]} ; {text}")
    if _THIS_COURT.search(f"{before[-70:]} {text} {after[:25]}"):
        return own
    gap = plain(mention.since_court)
    leads = len(gap) < 9 or _LEADS_TO.fullmatch(gap)
    if mention.court and leads and (court := court_in(f"{plain(mention.court)} ; {text}")):
        return court
    named = [*COURT.finditer(before)][-1:]
    if named and _LEADS_TO.fullmatch(before, named[0].end()):
        return court_in(f"{before[named[0].start() :]} ; {text}")
    if _SECTION_ALONE.match(text):
        return own if own and own.kind in ("cds", "conti") else cassation(text)
    if _OF_AUDIT.search(text):
        return court_in(f"corte conti controllo {text}")
    # In its own rulings the Constitutional Court goes unnamed.
    return own if own and own.kind == "cost" and _ONE_OF_ITS_OWN.match(text) else None


def _docket(text: str, court: Court | None) -> Citation:
    """A docket names a case and not a decision, so it leads nowhere."""
    if not (found := next(decisions_in(text, None), None)):
        return Citation()
    number, forum = found[1], court.forum if court else ""
    title = f"R.G. n. {number.serial}/{number.year}"
    key = joined("it:rg", forum.replace(" ", "-"), number.year, number.serial, by=":")
    return Citation(key, {"title": title, "number": title})
