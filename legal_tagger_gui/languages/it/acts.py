"""Read a citation of an Italian administrative act: its type, number, date and issuer."""

import re
from dataclasses import dataclass

from legal_tagger_gui.languages.citation import Citation, Mention
from legal_tagger_gui.languages.it.cases import parse_case
from legal_tagger_gui.languages.it.numbers import DATE, SIGN, Number, numbers_in
from legal_tagger_gui.languages.it.places import municipality_at, region_in, region_name
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import day_first, joined, spaced, squeezed

# All of these read plain text.
_TYPES = {
    "determinazione": r"determin\w++|det|d d g?|d d",
    "deliberazione": r"deliber\w++|delib|d g [rcm]|d c [cr]|g [cm]|c c",
    "decreto": r"decret[oi]|d p g r|d c a",
    "ordinanza": r"ordinanz[ae]",
    "circolare": r"circolar[ei]|circ",
    "risoluzione": r"risoluzion[ei]|ris",
    "interpello": r"risposta|interpello",
    "proposta": r"proposta",
    "nota": r"not[ae]|prot(?:ocollo)?",
    "provvedimento": r"provvedimento",
    "verbale": r"verbale",
    "parere": r"parere",
    "avviso": r"avviso",
    "contratto": r"contratto|convenzione|rep",
    "decisione": r"decisione",
}
_ORGANS = {
    "Giunta regionale": r"giunta (?:della )?region\w++|d p? g r|g r",
    "Consiglio regionale": r"consiglio regionale|d c r",
    "Giunta": r"giunta\w*+|d? g [cm]",
    "Consiglio": r"consiglio\b(?! d)|consiliare|d? c c",
    "Sindaco": r"sindac(?:o|ale)",
    "Commissario": r"commissari\w++|d c a",
    "Prefetto": r"prefett\w++",
    "Direttore generale": r"dirett(?:ore|rice) generale|d d g|d g",
    "Dirigente": r"dirigen\w++",
    "Responsabile": r"responsabile",
}
_BODIES = {
    "Agenzia delle entrate": r"(?:agenzia|ag) (?:delle )?entrate|ade|(?<=\d\s/\s)e",
    "Dipartimento delle finanze": r"dipartimento (?:delle )?finanze|(?<=\d\s/\s)df",
    "ANAC": r"a n a c|autorita nazionale anticorruzione",
    "ARERA": "arera",
    "INPS": "inps",
    "INAIL": "inail",
    "CIPE": "cipe(?:ss)?",
    "Ministero": r"minist(?:ero|ro|eriale)|mef",
}


def _one_of(table: dict[str, str]) -> re.Pattern[str]:
    return pattern(r"\b(?:" + "|".join(f"({spellings})" for spellings in table.values()) + r")\b")


TYPE, _ORGAN, _BODY = _one_of(_TYPES), _one_of(_ORGANS), _one_of(_BODIES)
_MUNICIPALITY = pattern(r"\b(?:comun(?:e|ale)|citta) di |\bwww comune ")
_OF_A_BODY = pattern(
    r",? (?:de[il]|dell[ao]?|il) (?=comune|region|agenzia|giunta|consiglio|minist)"
)
GENERAL_REGISTER = r"\b(?:r g|reg(?:istro)? gen(?:erale)?)\b"
_GENERAL_REGISTER = pattern(GENERAL_REGISTER)
_SERIES = pattern(
    rf"{SIGN} (\d\d? / \d\d?) del {DATE}"
)  # a regional "n. 14/49" is sitting and item
_OFFICE_OR_PROTOCOL = pattern(
    rf"\b(?:settore|area|servizio) (?:n )?\d\d?\b(?= {SIGN})|(?<=\d\s)prot\b[a-z\s°]{{0,16}}\d++"
)
_CHANGE = pattern(
    r"\b(?:(?P<corrects>rettific|modific|correzion|corregg|integra)|(?P<revokes>revoc)|(?P<annuls>annull))"
    r"(?P<ending>a|are|e|ere|re|zione|amento)\b(?P<gap>[^\d]{0,90})$"
)
_BY_MEANS_OF = pattern(
    r"\b(?:con|da(?:l|lla)?|mediante|giusta|vist[ao]|ai sensi|di cui|approvat[ao]|assunt[ao])\b[a-z\s]{0,20}$"
)


@dataclass(frozen=True, slots=True)
class Act:
    type: str
    organ: str
    body: str

    @property
    def forum(self) -> str:
        # Managers and heads of service sign in one series, whatever a citation calls them.
        organ = "" if self.type == "determinazione" else self.organ.partition(" ")[0]
        body = squeezed(self.body.removeprefix("Comune di "))
        return joined(body, organ.lower(), by=" ")

    def key(self, number: Number) -> str:
        return joined(
            "it:act",
            self.forum.replace(" ", "-"),
            self.type,
            number.year,
            number.serial or number.date,
            by=":",
        )

    def lookup(self, number: Number) -> str:
        """Each office of a municipality may count its own determinations, so their day matters."""
        when = number.date if self.type == "determinazione" and number.date else number.year
        return f"it:{self.type}:{when}:{number.serial}"


def act_in(text: str, own_body: str) -> Act:
    """An act whose body goes unsaid is of the body that cites it."""
    kind, organ = _named(TYPE, _TYPES, text), _named(_ORGAN, _ORGANS, text)
    body = body_in(text)
    if organ.endswith("regionale"):
        body = joined("Regione", region_name(region_in(text) or region_in(plain(own_body))), by=" ")
    elif not body and kind == "interpello":
        body = next(iter(_BODIES))
    elif (
        not body
        and organ != "Prefetto"
        and kind in ("determinazione", "deliberazione", "decreto", "ordinanza", "proposta")
    ):
        body = own_body
    return Act(kind, organ, body)


def municipality_named(text: str) -> str:
    names = (municipality_at(text[named.end() :][:80]) for named in _MUNICIPALITY.finditer(text))
    return next((f"Comune di {name}" for name in names if name), "")


def body_in(text: str) -> str:
    if municipality := municipality_named(text):
        return municipality
    if "regione" in text and (region := region_in(text)):
        return f"Regione {region_name(region)}"
    return _named(_BODY, _BODIES, text)


def parse_act(mention: Mention) -> Citation:
    text, after = plain(mention.text), plain(mention.after[:70])
    if re.search(r"sez|conti\b", f"{mention.court} {text} {after}", re.I):
        decision = parse_case(mention)  # the Corte dei conti calls its rulings deliberazioni
        if decision.fields.get("forum", "").startswith("conti"):
            return decision
    tail = after[link.end() :] if (link := _OF_A_BODY.match(after)) else ""
    own_body = (
        mention.own.court
        if mention.own.forum.partition(" ")[0] == Act("", "", mention.own.court).forum
        else ""
    )
    act = act_in(f"{text} {tail}", own_body)
    if not act.type and _GENERAL_REGISTER.search(text):
        act = Act("determinazione", "", own_body)
    if not act.type:  # the tagger may have begun after it
        act = act_in(f"{plain(mention.before[-60:]).rpartition(',')[2]} {text} {tail}", own_body)
    if not (numbers := act_numbers(text)) or not act.type:
        return Citation()
    first = numbers[0]
    when = f"del {day_first(first.date, '/')}" if first.date else ""
    number = (
        first.serial
        if first.date or "/" in first.serial
        else joined(first.serial, first.year, by="/")
    )
    fields = {
        "title": joined(joined(act.type.capitalize(), number and f"n. {number}", when, by=" "), act.organ, act.body),
        "type": act.type, "number": first.serial, "year": first.year, "date": first.date if len(numbers) == 1 else "",
        "issuer": joined(act.organ, act.body), "forum": act.forum, "effect": _effect(mention),
    }  # fmt: skip
    name = f"{act.type}:{first.serial}"
    if not first.year:  # numbers restart every year
        return Citation(fields=fields, recalls=(name,))
    lookups = tuple(act.lookup(one) for one in numbers if one.serial and one.year and act.body)
    dated = f"{name}:{first.year}"
    return Citation(
        act.key(first),
        fields,
        lookups,
        (name, dated, *[act.organ] * bool(act.organ)),
        (dated,) if not act.organ else (),
    )


def act_numbers(text: str) -> list[Number]:
    if series := _SERIES.search(text):
        dated = numbers_in(series[0].partition("del")[2])
        if dated and not dated[0].year.endswith(series[1].rpartition(" ")[2].zfill(2)):
            return [Number(series[1].replace(" ", ""), dated[0].year, dated[0].date)]
    return numbers_in(_OFFICE_OR_PROTOCOL.sub("", text))


def _named(one_of: re.Pattern[str], table: dict[str, str], text: str) -> str:
    match = one_of.search(text)
    return [*table][(match.lastindex or 1) - 1] if match else ""


def _effect(mention: Mention) -> str:
    """What this document does to the act, and not what its recitals say that another did."""
    before = plain(mention.before)
    change = _CHANGE.search(before)
    if (
        not change
        or _BY_MEANS_OF.search(change["gap"])
        or re.search(
            r"[a-z]{4}[.;]\s",
            spaced(mention.before[-len(change["gap"]) :]) if change["gap"] else "",
        )
    ):
        return ""
    earlier = before[: change.start()]
    is_ordered = change["ending"].endswith("re")
    is_subject = re.search(r"(?<!ad )(?<!per )oggetto :[^\d]{0,60}$", earlier) or re.search(
        r"^[^\d]{0,20}$", earlier
    )
    return (
        next(name for name in ("corrects", "revokes", "annuls") if change[name])
        if is_ordered or is_subject
        else ""
    )
