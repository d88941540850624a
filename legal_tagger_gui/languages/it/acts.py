"""Read a citation of an Italian administrative act: its type, number, date and issuer."""

import re
from dataclasses import dataclass

from legal_tagger_gui.languages.citation import Citation, Mention
from legal_tagger_gui.languages.it.cases import parse_case
from legal_tagger_gui.languages.it.courts import court_in
from legal_tagger_gui.languages.it.effects import effect_on
from legal_tagger_gui.languages.it.numbers import DATE, SIGN, Number, numbers_in
from legal_tagger_gui.languages.it.places import (
    municipality_at,
    region_in,
    region_name,
    region_of_body,
)
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import day_first, joined, squeezed

# All of these read plain text.
_TYPES = {
    "determinazione": r"determin\w++|det|d d g?",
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
_OWN_TYPES = frozenset({"determinazione", "deliberazione", "decreto", "ordinanza", "proposta"})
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

    def title(self, number: Number) -> str:
        """Determinazione n. 4 del 12/02/2011, or Determinazione n. 4/2011."""
        serial = number.serial and f"n. {number.serial}"
        if number.date:
            serial = joined(serial, f"del {day_first(number.date, '/')}", by=" ")
        elif "/" not in serial:
            serial = joined(serial, number.year, by="/")
        return f"{self.type.capitalize()} {serial}"

    def key(self, number: Number) -> str:
        issuer = self.forum.replace(" ", "-")
        return joined(
            "it:act", issuer, self.type, number.year, number.serial or number.date, by=":"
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
        body = joined("Regione", region_name(region_in(text) or region_of_body(own_body)), by=" ")
    elif not body and kind == "interpello":
        body = "Agenzia delle entrate"
    elif not body and organ != "Prefetto" and kind in _OWN_TYPES:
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
    if re.search(r"(?i)sez|conti\b|/ src", f"{mention.court} {text} {after}"):
        decision = parse_case(mention)  # the Corte dei conti calls its rulings deliberazioni
        if decision.fields.get("forum", "").startswith("conti"):
            return decision
    act, numbers = _act_cited(text, after, mention), act_numbers(text)
    if not numbers or not act.type:
        return Citation()
    first = numbers[0]
    fields = {
        "title": joined(act.title(first), act.organ, act.body),
        "type": act.type,
        "number": first.serial,
        "register": "general" if _GENERAL_REGISTER.search(re.split(r"\d", text)[0]) else "",
        "year": first.year,
        "date": "" if any(one.year != first.year for one in numbers) else first.date,
        "issuer": joined(act.organ, act.body),
        "forum": act.forum,
        "effect": effect_on(mention),
    }
    name = f"{act.type}:{first.serial}"
    if not first.year:  # numbers restart every year
        return Citation(fields=fields, recalls=(name,))
    lookups = tuple(act.lookup(one) for one in numbers if one.serial and one.year and act.body)
    dated = f"{name}:{first.year}"
    names = (name, dated, act.organ) if act.organ else (name, dated)
    return Citation(act.key(first), fields, lookups, names, () if act.organ else (dated,))


def _act_cited(text: str, after: str, mention: Mention) -> Act:
    own_body = "" if court_in(plain(mention.own.court)) else mention.own.court
    if link := _OF_A_BODY.match(after):
        text += f" {after[link.end() :]}"
    if not TYPE.search(text):
        # Only determinations have a general number. Else the tagger began after the type.
        before = plain(mention.before[-60:]).rpartition(",")[2]
        text = f"{'determinazione' if _GENERAL_REGISTER.search(text) else before} {text}"
    return act_in(text, own_body)


def act_numbers(text: str) -> list[Number]:
    if series := _SERIES.search(text):
        dated = numbers_in(series[0].partition("del")[2])
        if dated and not dated[0].year.endswith(series[1].rpartition(" ")[2].zfill(2)):
            return [Number(series[1].replace(" ", ""), dated[0].year, dated[0].date)]
    return numbers_in(_OFFICE_OR_PROTOCOL.sub("", text))


def _named(one_of: re.Pattern[str], table: dict[str, str], text: str) -> str:
    match = one_of.search(text)
    return [*table][(match.lastindex or 1) - 1] if match else ""
