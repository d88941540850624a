"""The phrases by which Italian acts relate two names, the surer before the looser."""

from functools import cache

from legal_tagger_gui.languages.it import relation_words as w
from legal_tagger_gui.languages.it.offices import find_offices
from legal_tagger_gui.languages.it.relation_words import (
    ALIAS,
    AT,
    AUTHORITY,
    BODY,
    ENTITY,
    FIRM,
    OF,
    OFFICE,
    PARTICULARS,
    PAUSE,
    PLACE,
    RANKED,
    SPOT,
    THE,
    TITLES,
    TOWN,
    UNIT,
)
from legal_tagger_gui.languages.it.sorts import sort_of
from legal_tagger_gui.languages.relating import Phrase, RelationRules, phrase

_PART = "PART_OF", ""
_STAFF = "PART_OF", "works in"
_WORKS = "LOCATION", "works in"
_BORN_IN = "LOCATION", "born in"
_PLACED = "LOCATION", "placed in"
_RELATED = "IS_RELATED_TO", ""


def _offices() -> tuple[Phrase, ...]:
    set_up = r"(?:(?:è )?(?:istituit|costituit|incardinat)[oa] )"
    return (
        # Ufficio Tecnico del Comune di Pisa    Polizia Locale di Cantù
        phrase(_PART, "first", rf'{UNIT}{ALIAS}"? {OF} {FIRM}(?:{BODY}|{TOWN})'),
        phrase(_PART, "first", rf"<body>\)? del(?:l[aeo']?)? {ENTITY}"),
        # Alfa aderisce al Consorzio Beta    Comune di Pisa, capofila dell'Ambito 3
        phrase(_PART, "first", rf"(?:{BODY}|<municipality>){PAUSE}{w.BELONGS} {FIRM}{BODY}"),
        phrase(_PART, "first", rf"{ENTITY}{PAUSE}(?:[a-z]++à? ){{0,4}}?capofila {OF} <body>"),
        phrase(_PART, "first", rf"{UNIT}{ALIAS},? {set_up}presso {THE} (?:{BODY}|{AUTHORITY})"),
        phrase(_PART, "lesser", rf"{RANKED} (?:presso {THE}|{w.IN}) {RANKED}"),
    )


def _letterheads() -> tuple[Phrase, ...]:
    """Comune di Pisa⏎Provincia di Pisa⏎via Roma 3⏎Settore III - Ufficio Tributi, in any order."""
    below = rf"(?:{w.DASH}| \(?){w.ORDINAL}"
    then = rf"(?:{w.DASH}| , |\s)"
    between_offices = rf"(?:\n{RANKED})*\n|(?=[^<]*+<address>){w.heading('address')}"
    over_offices = w.heading("address", "site", "other", "date", "office", "area", "desk")
    return (
        phrase(_PART, "second", rf"{BODY}{w.CODED_LINE}{UNIT}"),
        phrase(_PART, "lesser", rf"{RANKED}{below}{w.CAPTION} {RANKED}"),
        # Either may be the greater, as the municipality likes, and the greater is named first.
        phrase(_PART, "second", rf"<area>{below}<office>|<office>{below}<area>"),
        phrase(_PART, "second", rf"{OFFICE}\n(?={w.CAPTION}(?<=:)){w.CAPTION} {OFFICE}"),
        phrase(_PART, "second", rf"{RANKED}{below}<desk>", lead=w.LINE_START),
        # Two offices of one settore, or an address between an office and its settore
        phrase(_PART, "lesser", rf"{RANKED}(?:{between_offices}){w.ORDINAL}{RANKED}", w.LINE_START),
        phrase(_PART, "second", rf"(?:<body>|<municipality>){then}{UNIT}"),
        phrase(_PART, "first", rf"{UNIT}(?:{w.DASH}|[^\S\n]){ENTITY}"),
        phrase(
            _PART,
            "second",  # the office may end a title: Determinazione del Responsabile del
            rf"<municipality>{over_offices}(?:{w.ORDINAL}|[^<\n;]{{0,30}}{w.POST_OF}){OFFICE}",
            lead=w.LINE_START,
        ),
        phrase(_PART, "second", rf"(?:<body>|<municipality>)\n<authority>\n{UNIT}", w.LINE_START),
        phrase(_PART, "second", rf"<authority>{then}{UNIT}"),
        phrase(_PART, "second", rf"{ENTITY}{w.heading('address')}{OFFICE}", lead=w.LINE_START),
        phrase(_PART, "first", rf"{RANKED}\n<municipality>", lead=w.LINE_START),
        phrase(_PART, "lesser", rf"{TOWN}[\s(|-]++<authority>"),
        phrase(_PART, "lesser", rf"<authority>\n{AUTHORITY}", lead=w.LINE_START),
        phrase(_PART, "lesser", rf"<municipality>{w.heading('address')}<authority>", w.LINE_START),
        phrase(_PART, "second", rf"<municipality>{w.heading()}<address>", lead=w.LINE_START),
    )


def _seats() -> tuple[Phrase, ...]:
    seat = rf"{w.SEAT_AT}{PLACE}"
    return (
        # It is the office that sits there: Ufficio Casa del Comune di Pisa, sito in via Roma 3
        phrase(
            _PLACED,
            "first",
            rf"{OFFICE} {OF} (?:{BODY}|{TOWN}){PAUSE}(?:{w.SITS}|con sede)? {AT} {SPOT}",
        ),
        # Alfa S.r.l. (P. IVA 01234567890), con sede legale in Pisa e sede operativa in Lucca
        phrase(_PLACED, "first", rf"{BODY}(?!\)){PARTICULARS}(?:{w.SEATED}{PARTICULARS})?{seat}"),
        phrase(_PLACED, "first", rf"{BODY}\){PARTICULARS}{seat}"),
        # Alfa S.r.l., via Roma 3    Alfa S.r.l. di Pisa
        phrase(_PLACED, "first", rf"{BODY}(?!\.\s*+<){PARTICULARS}(?:in |di |zona )?<address>"),
        phrase(_PLACED, "first", r'<body>[,."]*+(?: (?:di|in|-? zona|-|\() |[^\S\n]?)<place>'),
    )


def _places() -> tuple[Phrase, ...]:
    within = rf'[",]* (?:{w.SITS} {AT}|in agro {OF}|in|nel)'
    return (
        # via Roma 3 a Pisa    Pisa, alla via Roma 3    Palazzo Ducale di Avella
        phrase(_PART, "lesser", rf"<address>{PAUSE}{w.POSTCODE}(?:{AT} )?{TOWN}"),
        phrase(_PART, "first", rf'{SPOT}[",]* {w.SITS} {AT} {PLACE}'),
        phrase(_PART, "first", rf"<site>[\s\"(-]*+(?:{AT} )?<address>"),
        phrase(_PART, "lesser", rf"(?:{SPOT}|<municipality>){PAUSE}(?:{AT} )?<address>"),
        phrase(_PART, "first", rf"{SPOT}(?:{within}| del) {PLACE}"),
        phrase(_PART, "first", rf"<municipality>{within} <authority>"),
        phrase(_PART, "lesser", rf'{SPOT}"? (?:{OF}|nella|a) {PLACE}'),
        # Sežana (Slovenia)    Pisa, località Coltano    Coltano, frazione di Pisa
        phrase(_PART, "first", r"<(?:place|municipality)> \(<place>"),
        phrase(_PART, "second", rf"{TOWN}[\s,(-]*+(?:in )?{w.HAMLET} {SPOT}"),
        phrase(_PART, "first", rf"{SPOT},? (?:frazione {OF}|in provincia di) {TOWN}"),
    )


def _people() -> tuple[Phrase, ...]:
    its_seat = rf"{PARTICULARS}(?:{w.SEATED}{PARTICULARS})?"
    of_its_body = rf"(?: (?:{OF}|-) (?:{BODY}|{TOWN})){{0,2}}"
    return (
        # Rossi, responsabile del Settore III    Rossi e Neri, dell'Ufficio Casa
        phrase(_STAFF, "first", rf"<person>(?:{w.HOLDS_POST}| \( ){FIRM}{BODY}"),
        phrase(_STAFF, "first", rf"<person>{w.OTHERS_AFTER} ,? {w.OF_THE_STAFF} {FIRM}{BODY}"),
        phrase(_STAFF, "first", rf"<person>{w.HOLDS_POST}{OFFICE} ed? {OF} {OFFICE}"),
        # A list of staff: Rossi⏎Settore III
        phrase(_STAFF, "first", rf"<person>(?:\n| [-,] ){OFFICE}"),
        phrase(_STAFF, "first", rf"<person>{w.WORKPLACE}{PLACE} presso {THE} {BODY}"),
        # Il Responsabile del Settore III⏎dott. Rossi
        phrase(
            _STAFF, "second", rf"{BODY}{ALIAS}{of_its_body}{w.SIGNS}<person>", lead=w.POST_BEFORE
        ),
        phrase(_STAFF, "second", rf"{OFFICE}(?:[\s,]*+{w.TITLE}++|\n{w.SIGNS_AS})<person>"),
        phrase(_STAFF, "second", rf"{BODY}{ALIAS}{its_seat}{w.IN_PERSON}<person>"),
        # Commissione, composta dai signori Rossi, Neri e Bruni
        phrase(_STAFF, "second", rf"{BODY}{ALIAS}{w.MEMBERS}{w.OTHERS_BEFORE}<person>"),
        phrase(_WORKS, "second", rf"{AUTHORITY}{its_seat}{w.IN_PERSON}<person>"),
        phrase(_WORKS, "second", rf"{TOWN}{w.SIGNS}<person>", lead=w.POST_OF),
        phrase(_WORKS, "first", rf"<person>(?:{w.HOLDS_POST}|{w.WORKPLACE}){TOWN}"),
        phrase(
            _WORKS,
            "first",
            rf"<person>{w.OTHERS_AFTER}{PARTICULARS}(?:del foro di {TOWN}{PARTICULARS})?"
            rf"(?:del foro di|(?:studio|sede)[^<;,]{{0,25}}) {PLACE}",
        ),
    )


def _private_lives() -> tuple[Phrase, ...]:
    """Rossi, nato a Pisa il 3 maggio 1980, residente in Lucca, difeso dall'avv. Neri"""
    born = rf"{PARTICULARS}(?:{w.BIRTH}{PARTICULARS})?"
    lives = rf"(?:entrambi |tutti )?(?:resident[ei]|res\.|domiciliat[oaie]) (?:{AT}|:)? {PLACE}"
    when = r"(?: (?:il|in data) (?:<date>|[^<;,a-z]{1,20}))?"
    return (
        phrase(_BORN_IN, "first", rf"<person>{PARTICULARS}{w.BORN}{when},? {AT}? {PLACE}"),
        phrase(_PLACED, "first", rf"<person>{w.OTHERS_AFTER}{born}{lives}|<person> di <place>"),
        phrase(
            _RELATED,
            "first",
            rf"(?:<person>|{ENTITY}){born}(?:(?:{lives}|{w.SEATED}){PARTICULARS})?"
            rf"{w.DEFENDED}{w.OTHERS_BEFORE}<(?:person|body)>",
        ),
        phrase(
            _RELATED,
            "second",
            rf"<person>,? (?:per conto|in nome e per conto|nell'interesse|(?:quale )?difensore)"
            rf" {OF} {FIRM}{TITLES}(?:<person>|{ENTITY})",
        ),
        phrase(
            _RELATED,
            "first",
            rf"<person>{w.OTHERS_AFTER},? (?:qual[ei] |in qualit[aà]'? di )?{w.KIN} {OF}"
            rf" {TITLES}<person>",
        ),
    )


def _companies() -> tuple[Phrase, ...]:
    share = rf"(?:la|una) (?:partecipazione|quota)(?: {OF} [\d,.]++ %)? {w.IN}"
    return (
        # Alfa S.p.A., partecipata dal Comune di Pisa
        phrase(
            _RELATED,
            "first",
            rf"(?:{BODY}|<site>){ALIAS}{PAUSE}(?:(?:di {PLACE}|in liquidazione){PAUSE})?{w.OWNED}"
            rf" {FIRM}{ENTITY}",
        ),
        phrase(_RELATED, "second", rf"{ENTITY} (?:detiene|possiede) {share} {FIRM}<body>"),
        phrase(_RELATED, "second", rf"{ENTITY} {w.IN} {FIRM}<body>", rf"detenut[ae] {w.BY} "),
    )


@cache
def _phrases() -> tuple[Phrase, ...]:
    groups = _offices, _seats, _places, _letterheads, _people, _private_lives, _companies
    return tuple(one for group in groups for one in group())


RELATIONS = RelationRules(find_offices, sort_of, _phrases)
