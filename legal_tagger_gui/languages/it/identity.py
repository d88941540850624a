"""Read from its heading which decision or administrative act an Italian document is."""

import re
from dataclasses import replace

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.acts import (
    GENERAL_REGISTER,
    act_in,
    act_numbers,
    body_in,
    municipality_named,
)
from legal_tagger_gui.languages.it.cases import DOCKET, decision_lookup
from legal_tagger_gui.languages.it.courts import COURT, Court, cassation, court_in, decision_key
from legal_tagger_gui.languages.it.numbers import DATE, SIGN, Number, numbers_in
from legal_tagger_gui.languages.it.text import plain
from legal_tagger_gui.languages.wording import day_first, joined, spaced

_HEADING = 1500  # characters
_FIRST_PAGES = 6000

# These read plain lines.
_RECITALS = grammar(
    r"(?:vist[aoie](?! di regol)|premess[oa]|considerato|richiamat[aoie]|dato atto|che"
    r"|avverso|contro|per (?:questi|la riforma|lo annullamento)"
    r"|(?:la|il) (?:determin|deliber|legge|decreto|d\s)\w*+)\b"
)
_UNFINISHED = grammar(
    r"\b(?:la|della|dalla|con|propria)$"
)  # a sentence, which goes on to cite an act
_ACT_TITLE = grammar(
    r"(?m)^(?:copia (?:di )?|originale (?:di )?"
    rf"|verbale di )?(?P<kind>(?:determin|deliber|decreto|ordinanza)[a-z\s]{{0,70}}?)"
    rf"(?P<number>{SIGN} :? \d++(?: / (?:[a-z]{{1,4}} / )?\d++)?)(?:"
    rf" (?:del|dell|in data|data[a-z\s]{{0,20}}) :? (?P<date>{DATE}))?"
    r"(?=.{0,25}$)"
)
_REGISTERED = grammar(rf"(?m)^{GENERAL_REGISTER} (?:{SIGN})? \d++ del {DATE}")
_AGENCY = grammar(
    r"(?:agenzia|azienda|provincia|citta metropolitana|unione|universita|ministero|istituto)\b"
)
_DECISION_NUMBER = grammar(
    rf"(?m)^(?:corte cost , )?(?:sentenza|ordinanza|deliberazione|sent|ord) {SIGN} \d++"
    rf" (?:/|anno|del) \d{{4}}\b(?! (?:r g|de))"
    r"|\A(?:corte|tribunale)[a-z\s]{4,60}- \d++ / \d{4}$"
)
# What the registry stamps on a page, wherever the reader puts it in the text.
_STAMP = grammar(r"\bn \d++ anno \d{4}|raccolta generale \d++ / \d{4}|\d++ / \d{4}(?= reg prov)")
_PUBLISHED = grammar(rf"data pubblicazione :? ({DATE})")
_DECIDED = grammar(
    r"(?:pubbl(?:icat[ao])? il"
    rf"|depositat[ao] in (?:cancelleria|segreteria) il) ({DATE})"
)
_IS_DECISION = grammar(
    r"(?m)^(?:sentenza|ordinanza|deliberazione|decreto|dispositivo|tipo : sentenza)\b"
    r"|popolo italiano|ha pronunciato|\bn \d++ anno"
)
_NO_DECISION = grammar(
    r"(?m)^(?:ricorso (?:per|in|ex)|controricorso|atto di|comparsa|memoria|not[ae] (?:a|di|d)\b"
    r"|commento|appunt|verbale (?:di |d )?udienza|parere|istanza|ecc m|ill m)"
)
_ATTACHMENT = grammar(
    r"(?m)^(?:visto|parere|attestazione) (?:di )?(?:regolarita|copertura)|^allegato\b|^proposta"
    r"|data di registrazione|^(?:relata|certificato) di pubbl"
)
_OF_A_LAWSUIT = grammar(r"\bricors|^sentenza|popolo italiano")
_BEFORE_THE_COURT = grammar(r"^(?:(?:la|il|alla|al|ecc m[ao]|ill m[ao]|suprema)\s){0,6}")
_SUBJECT = re.compile(r"(?im)^\W*oggetto\s*:\s*([^\n]{3,300})")


def read_identity(text: str) -> Identity:
    lines = _heading(text)
    heading = "\n".join(lines)
    body = _body(lines, text)
    if not body and _ACT_TITLE.search(heading) and not COURT.search(heading):
        body = municipality_named(plain(text[:_FIRST_PAGES]))  # the letterhead may be a picture
    return _act(heading, body, text) if body else _decision(lines, text)


def with_keys(stated: Identity) -> Identity:
    issuer, text = plain(stated.court), plain(stated.number)
    if court := court_in(issuer):
        numbers = [] if DOCKET.search(text) else _dated(numbers_in(text), stated.date)
        keys = [
            key
            for number in numbers[: court.is_known]
            for key in (
                decision_key(court, number, text),
                decision_lookup(court.kind, number),
            )
        ]
        return replace(stated, keys=tuple(keys), forum=court.forum)
    act = act_in(text, body_in(issuer) or stated.court)
    numbers = _dated(act_numbers(text), stated.date) if act.type and act.body else []
    # An act is cited by its office's number or by the general one, and by the date of either.
    dates = ["", *(number.date for number in numbers)]
    keys = [act.key(number) for number in numbers[:1]]
    keys += [act.lookup(replace(number, date=date)) for number in numbers for date in dates]
    return replace(stated, keys=tuple(dict.fromkeys(keys)), forum=act.forum)


def _dated(numbers: list[Number], date: str) -> list[Number]:
    dated = (replace(one, year=one.year or date[:4], date=one.date or date) for one in numbers)
    return [number for number in dated if number.serial and number.year]


def _heading(text: str) -> list[str]:
    """The plain lines before the recitals."""
    lines = []
    for line in filter(None, map(plain, text[:_HEADING].splitlines())):
        if _RECITALS.match(line) or _UNFINISHED.search(line):
            break
        lines.append(line)
    return lines


def _body(lines: list[str], text: str) -> str:
    """The public body on the letterhead. In a judgment, a municipality is only a party."""
    for line in lines[:6]:
        if COURT.search(line) or _OF_A_LAWSUIT.search(line):
            return ""
        if line.startswith(("comune di", "citta di", "regione")) and (body := body_in(line)):
            return body
        if _AGENCY.match(line):
            return next(spaced(one) for one in text[:_HEADING].splitlines() if plain(one) == line)
    return ""


def _act(heading: str, body: str, text: str) -> Identity:
    subject = _SUBJECT.search(text, 0, _HEADING)
    title = spaced(subject[1]) if subject else ""
    own = _ACT_TITLE.search(heading.partition("\noggetto")[0])
    if not own:
        return with_keys(Identity(body, title=title))
    act = act_in(spaced(own["kind"]), body)
    registered = _REGISTERED.search(heading)
    numbers = act_numbers(spaced(f"{own['number']} del {own['date'] or ''}"))[:1]
    numbers += numbers_in(spaced(registered[0])) if registered else []
    written = [
        joined(f"n. {one.serial}", day_first(one.date, "/") or one.year, by=" del ")
        for one in numbers
    ]
    number = joined(
        act.type.capitalize(), act.organ and f"({act.organ})", ", R.G. ".join(written), by=" "
    )
    identity = with_keys(Identity(body, number, numbers[0].date if numbers else "", title))
    return replace(identity, keys=()) if _ATTACHMENT.search(heading) else identity


def _decision(lines: list[str], text: str) -> Identity:
    heading, opening = "\n".join(lines), plain(text[:_FIRST_PAGES])
    if not (court := _court(lines, opening)):
        return Identity()
    stated = _DECISION_NUMBER.search(heading) or _STAMP.search(opening)
    docket = next((line for line in lines if DOCKET.search(line)), "")
    numbers = numbers_in(spaced(stated[0]) if stated else docket)
    number = next((f"n. {one.serial}/{one.year}" for one in numbers if one.serial and one.year), "")
    if not stated:
        number = number and f"R.G. {number}"
    elif re.search(r"(?m)^ordinanza|\bord ", heading):
        number = f"ord. {number}"
    # The opening lines of an appeal also say when the decision under appeal was filed.
    dated = opening if court.kind == "cost" else heading
    decided = (
        _PUBLISHED.search(opening) or _DECIDED.search(dated) or _DECIDED.search(plain(text[-600:]))
    )
    date = next((one.date for one in numbers_in(spaced(decided[1]))), "") if decided else ""
    identity = with_keys(Identity(court.name, number, date if number.endswith(date[:4]) else ""))
    is_decision = _IS_DECISION.search(heading) and not _NO_DECISION.search(heading)
    return identity if is_decision else replace(identity, keys=())


def _court(lines: list[str], opening: str) -> Court | None:
    for place, line in enumerate(lines):
        if COURT.match(_BEFORE_THE_COURT.sub("", line)):
            return court_in(" ".join(lines[place : place + 3]))
    # The Cassazione's name is often a picture, but only it has these stamps and this opening.
    is_cassation = "raccolta generale" in opening or re.search(r"\bn \d+ anno", opening)
    if is_cassation or ("sul ricorso" in " ".join(lines) and "cassazione" in opening):
        return cassation(opening[:200])
    return None
