"""The phrases by which Italian acts relate two names. <person> is an entity of that sort."""

from functools import cache

from legal_tagger_gui.languages.it.offices import find_offices
from legal_tagger_gui.languages.it.sorts import sort_of
from legal_tagger_gui.languages.relating import Phrase, RelationRules, phrase

_AUTHORITY = "<(?:municipality|authority)>"
_TOWN = "<(?:place|municipality|authority)>"
_PLACE = "<(?:place|address|municipality|authority)>"
_OFFICE = "<(?:office|organ)>"
_BODY = "<(?:body|office|organ)>"
_ALIAS = rf"(?: \((?:di seguito )?{_BODY}\))?"

_OF = r"(?:di|del(?:l[aeo']?)?|dei|degli)"
_THE = r"(?:il|l[ao'])"
_AT = rf"(?:in agro {_OF}|in|ad?|al(?:l[aeo']?)?|nel(?:l[aeo']?)?|presso(?: {_THE})?)"
_BY = r"da(?:l(?:l[aeo']?)?)?"
_PAUSE = r'[\s,."()-]*+'
_FIRM = r"(?:societ[aà]'?|ditta|impresa|azienda|agenzia|ente)? \"?"
_CODED_LINE = r"\n(?:\d|<date>)[\d.-]{0,20}+ - "  # the next line of a chart: 01-01-08 -

_TITLE = r"(?:(?:f\.to|dott|dr|d|ing|arch|geom|rag|avv|prof|sig)\b\.?(?:ssa|ra)?[\s.:]*+)"
_TITLES = rf"{_TITLE}{{0,3}}+"
_POST = (
    r"\b(?:(?:vice )?(?:direttor|direttric|president|sindac|segretari|comandant)|responsabil|resp\."
    r"|dirigent|funzionari|dipendent|istruttor|collaborator|amministrator|titolar|assessor|capo"
    r"|referent|coordinator|commissari|(?:legale )?rapp|e\.? q|p\.? o\b|assegnat|afferent"
    r"|in (?:servizio|forza|organico))"
    r"(?:(?!\s(?:e|ed|per|che|ha|a favore|da\w*)\s)[^<;:,()]){0,55}?"  # incaricato di E.Q. del
)
_HOLDS_POST = (  # , in qualità di    è stata nominata    l'incarico di
    rf"{_PAUSE}(?:(?:in|nella (?:sua )?) qualit[aà]'? di|quale|gi[aà]|a|l'incarico di"
    rf"|(?:è (?:stat[oa])?)? (?:nominat|confermat|designat)[oa]|è {_THE}?)? {_POST}"
)
_WORKPLACE = (
    rf",? con [^<;]{{0,90}}(?:<(?:other|authority)>[^<;]{{0,9}})?sede di (?:lavoro|servizio) {_AT} "
)
# What may stand between a name and its address: (P. IVA 01234567890), C.F. …, impresa individuale
_PARTICULARS = (
    r"(?>[\s,.\":/-]|\([^()]{0,80}\)|[()]|(?:it)?\d++|[a-z]{6}\d\d\w{8}|avente|con\b|e\b|n\."
    r"|p(?:artita)?\.? i(?:\.? v\.? a)?|c\.? f|cod(?:ice)?\.? fisc(?:ale)?"
    r"|(?:impresa|ditta) individuale|in persona del[^<;,]{3,60})*?"
)
_SEAT = r"(?:(?:con|avente|ha|che ha|presso)(?: la)? (?:nuova )?)?sede(?:\s[a-z]+){0,4}? :?"
_SITS = r"(?:(?:sit|situat|ubicat|post)[aeio]|si trova)"
_BORN = r"nat[oa](?: / [oa])?"
_BIRTH = rf"{_BORN}(?>\([a-z]{{2}}\)|[\s,().-]|il|ad?\b|in\b|prov|omissis|<\w+>){{0,40}}?"
_OWNED = (
    r"(?:(?:è|una|societ[aà]|interamente|totalmente|direttamente) )*+"
    r"(?:(?:partecipat|controllat|gestit|detenut)[aeio](?: (?:al|per il)(?: solo)? [\d,.]+ %)?"
    rf" {_BY}|in house {_OF})"
)
_DEFENDED = rf"(?:rappresentat[oaie] e )?difes[oaie] {_BY} (?:avvocat[oa] )?"

_PART = "PART_OF", ""
_STAFF = "PART_OF", "works in"
_WORKS = "LOCATION", "works in"
_BORN_IN = "LOCATION", "born in"
_PLACED = "LOCATION", "placed in"
_RELATED = "IS_RELATED_TO", ""


def _offices() -> tuple[Phrase, ...]:
    return (
        # Ufficio Tecnico del Comune di Pisa    Polizia Locale di Cantù
        phrase(_PART, "first", rf'{_OFFICE}{_ALIAS}"? {_OF} {_FIRM}(?:{_BODY}|{_TOWN})'),
        phrase(_PART, "first", rf"<body>\)? del(?:l[aeo']?)? (?:<body>|{_AUTHORITY})"),
        phrase(_PART, "first", rf"{_BODY}{_PAUSE}(?:fa|facente) (?:parte|capo) \w+'? {_BODY}"),
        phrase(_PART, "first", rf"{_OFFICE},? istituit[oa] presso {_THE} <body>"),
        phrase(_PART, "first", rf"{_OFFICE}(?: - |[^\S\n])(?:<body>|{_AUTHORITY})"),
        # A letterhead: Comune di Pisa⏎Provincia di Pisa⏎Settore III - Ufficio Tributi
        phrase(_PART, "second", rf"{_BODY}{_CODED_LINE}{_OFFICE}"),
        phrase(_PART, "lesser", r"<office> [-/]? <office>"),
        phrase(_PART, "second", rf"(?:<body>|{_AUTHORITY})(?: [-,] |\s){_OFFICE}"),
        phrase(_PART, "second", rf"<municipality>\s\(?<authority>\)?\n{_OFFICE}"),
    )


def _places() -> tuple[Phrase, ...]:
    return (
        phrase(_PART, "lesser", rf"{_TOWN}[\s(-]++<authority>"),
        phrase(_PART, "second", r"<municipality>\s\(?<authority>\)?\n<address>"),
        # via Roma 3 a Pisa    Pisa, alla via Roma 3    Palazzo Ducale di Avella
        phrase(_PART, "lesser", rf"<address>{_PAUSE}(?:{_AT} )?{_TOWN}"),
        phrase(_PART, "lesser", rf"<(?:place|address|municipality)>{_PAUSE}(?:{_AT} )?<address>"),
        phrase(
            _PART, "first", rf'{_PLACE}[",]* (?:{_SITS} {_AT}|in agro {_OF}|in|nel|del) {_PLACE}'
        ),
        phrase(_PART, "lesser", rf'<(?:place|address)>"? (?:{_OF}|nella) {_PLACE}'),
    )


def _people() -> tuple[Phrase, ...]:
    in_person = r",? (?:in|nella) persona [^<;]{3,60}<person>"
    return (
        # Rossi, responsabile del Settore III    A list of staff: Rossi⏎Settore III
        phrase(_STAFF, "first", rf"<person>(?:{_HOLDS_POST}| {_OF} | \( ){_FIRM}{_BODY}"),
        phrase(_STAFF, "first", rf"<person>(?:\n| - ){_OFFICE}"),
        phrase(_STAFF, "first", rf"<person>{_WORKPLACE}{_PLACE} presso {_THE} {_BODY}"),
        # Il Responsabile del Settore III⏎dott. Rossi
        phrase(
            _STAFF,
            "second",
            rf"{_BODY}(?: {_OF} (?:<body>|{_AUTHORITY}))?[\s,\"(]*+(?:è {_THE}|al(?:l[a'])?)? "
            rf"{_TITLES}<person>",
            lead=_POST,
        ),
        phrase(_STAFF, "second", rf"{_OFFICE}[\s,]*+{_TITLE}++<person>"),
        phrase(_STAFF, "second", rf"<body>{_ALIAS}{in_person}"),
        phrase(_WORKS, "second", rf"{_AUTHORITY}{in_person}"),
        phrase(_WORKS, "first", rf"<person>(?:{_HOLDS_POST}|{_WORKPLACE}){_TOWN}"),
        phrase(
            _WORKS,
            "first",
            rf"<person>{_PARTICULARS}(?:del foro di|(?:studio|sede)[^<;,]{{0,25}}) {_PLACE}",
        ),
        # Rossi, nato a Pisa il 3 maggio 1980 e residente in Lucca
        phrase(
            _BORN_IN, "first", rf"<person>{_PARTICULARS}{_BORN}(?: il <date>)?,? {_AT}? {_PLACE}"
        ),
        phrase(
            _PLACED,
            "first",
            rf"<person>{_PARTICULARS}(?:{_BIRTH}{_PARTICULARS})?(?:residente|domiciliat[oa])"
            rf" {_AT} {_PLACE}|<person> di <place>",
        ),
        phrase(
            _RELATED,
            "first",
            rf"(?:<person>|<body>|{_AUTHORITY}){_PARTICULARS}{_DEFENDED}{_TITLES}<(?:person|body)>",
        ),
    )


def _companies() -> tuple[Phrase, ...]:
    return (
        # Alfa S.r.l. (P. IVA 01234567890), con sede legale in Pisa    Alfa S.r.l. di Pisa
        phrase(
            _PLACED,
            "first",
            rf"{_BODY}{_PARTICULARS}(?:{_SEAT}|{_SITS}|filiale) (?:{_AT}|di)? {_PLACE}",
        ),
        phrase(_PLACED, "first", rf"{_BODY}{_PARTICULARS}(?:in |zona )?<address>"),
        phrase(_PLACED, "first", r'<body>[\s,."]*+(?:di|in|-? zona|-|\()? <place>'),
        # Alfa S.p.A., partecipata dal Comune di Pisa
        phrase(_RELATED, "first", rf"<body>{_PAUSE}{_OWNED} {_FIRM}(?:<body>|{_AUTHORITY})"),
    )


RELATIONS = RelationRules(
    find_offices, sort_of, cache(lambda: (*_offices(), *_places(), *_people(), *_companies()))
)
