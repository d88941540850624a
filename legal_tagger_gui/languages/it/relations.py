"""The phrases by which Italian acts relate two names. <person> stands for an entity of that sort."""

from functools import cache

from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.sorts import sort_of
from legal_tagger_gui.languages.relating import Head, Phrase, RelationRules

_AUTHORITY = "<(?:municipality|authority)>"
_TOWN = "<(?:place|municipality|authority)>"
_PLACE = "<(?:place|address|municipality|authority)>"
_SPOT = "<(?:place|address)>"
_OFFICE = "<(?:office|organ)>"
_BODY = "<(?:body|office|organ)>"
_OF = r"(?:di|del(?:l[aeo']?)?|dei|degli)"
_AT = r"(?:in|ad?|al(?:l[aeo']?)?|nel(?:l[aeo']?)?|presso(?: (?:il|l[ao']))?)"
_BY = r"da(?:l(?:l[aeo']?)?)?"
_PAUSE = r"[\s,.\"()-]*+"
_FIRM = r'(?:societ[aà]\'?|ditta|impresa|azienda|agenzia|ente)? "?'
_TITLE = r"(?:(?:f\.to|dott|dr|d|ing|arch|geom|rag|avv|prof|sig)\b\.?(?:ssa|ra)?[\s.:]*+)"
_TITLES = rf"{_TITLE}{{0,3}}"
# (P. IVA 01234567890), C.F. …, (di seguito …), in persona del legale rappresentante
_PARTICULARS = (
    r"(?>[\s,.\":/-]|\([^()]{0,80}\)|[()]|(?:it)?\d{5,16}|[a-z]{6}\d\d\w{8}|avente|con\b|e\b|n\."
    r"|p(?:artita)?\.? i(?:\.? v\.? a)?|c\.? f|cod(?:ice)?\.? fisc(?:ale)?"
    r"|in persona del[^<;,]{3,60})*?"
)
_POST = (
    r"(?:(?:vice )?(?:direttor|direttric|president|sindac|segretari|comandant)|responsabil|resp\."
    r"|dirigent|funzionari|dipendent|istruttor|collaborator|amministrator|titolar|assessor|capo"
    r"|referent|coordinator|commissari|(?:legale )?rapp|e\.? q|p\.? o\b|in (?:servizio|forza)"
    r"|assegnat|afferent)"
)
# , in qualità di funzionario incaricato di E.Q. del
_HOLDS_POST = (
    rf"{_PAUSE}(?:(?:in|nella (?:sua )?) qualit[aà]'? di |quale |gi[aà] )?{_POST}"
    r"(?:(?!\s(?:e|ed|per|che|ha|a favore|da\w*)\s)[^<;:,()]){0,55}?"
)
_SEAT = r"(?:(?:con|avente|ave\w+|ha|che ha)(?: la)? )?sede(?:\s[a-z]+){0,4}? :?"
_SITS = r"(?:(?:sit|situat|ubicat|post)[aeio]|si trova)"
_LIVES = r"(?:residente|domiciliat[oa])"
_BORN = r"nat[oa](?: / [oa])?"
_BIRTH = rf"{_BORN}(?>\([a-z]{{2}}\)|[\s,().-]|il|ad?\b|in\b|prov|omissis|<\w+>){{0,40}}?"
_OWNED = (
    r"(?:(?:è|una|societ[aà]|interamente|totalmente|direttamente) )*+"
    r"(?:(?:partecipat|controllat|gestit|detenut)[aeio](?: (?:al|per il)(?: solo)? [\d,.]+ %)?"
    rf" {_BY}|in house {_OF})"
)

_WORKS, _BORN_IN, _PLACED = "works in", "born in", "placed in"
_PHRASES: tuple[tuple[str, str, Head, str], ...] = (
    # Ufficio Tecnico del Comune di Pisa    Polizia Locale di Cantù
    ("PART_OF", "", "first", rf'{_OFFICE}"? {_OF} {_FIRM}(?:{_BODY}|{_TOWN})'),
    ("PART_OF", "", "first", rf"{_BODY}{_PAUSE}(?:fa|facente) (?:parte|capo) \w+'? {_BODY}"),
    ("PART_OF", "", "first", rf"{_OFFICE},? (?:istituit[oa] )?presso (?:il|l[ao']) <body>"),
    ("PART_OF", "", "first", rf"<body>\)? del(?:l[aeo']?)? (?:<body>|{_AUTHORITY})"),
    # A letterhead: Comune di Pisa⏎Provincia di Pisa⏎Settore III - Ufficio Tributi
    ("PART_OF", "", "lesser", r"<office>(?: [-/] |\n| )<office>"),
    ("PART_OF", "", "second", rf"(?:<body>|{_AUTHORITY})(?: [-,] |\s){_OFFICE}"),
    ("PART_OF", "", "second", rf"<municipality>\s\(?<authority>\)?\n(?:{_OFFICE}|<address>)"),
    ("PART_OF", "", "first", rf"{_OFFICE} - (?:<body>|{_AUTHORITY})"),
    ("PART_OF", "", "lesser", rf"{_TOWN}[\s(-]++<authority>"),
    # via Roma 3 a Pisa    Pisa, alla via Roma 3
    ("PART_OF", "", "lesser", rf"<address>{_PAUSE}(?:{_AT} )?{_TOWN}"),
    ("PART_OF", "", "lesser", rf"<(?:place|address|municipality)>{_PAUSE}(?:{_AT} )?<address>"),
    ("PART_OF", "", "first", rf"{_PLACE}[\",]* (?:{_SITS} {_AT}|in|nel|nella|del) {_PLACE}"),
    ("PART_OF", "", "lesser", rf'{_SPOT}"? {_OF} {_PLACE}'),
    # Rossi, responsabile del Settore III    Il Responsabile del Settore III⏎dott. Rossi
    ("PART_OF", _WORKS, "first", rf"<person>(?:{_HOLDS_POST}| {_OF} | \( ){_FIRM}{_BODY}"),
    ("PART_OF", _WORKS, "second", rf"<office>[\s,\"]*+(?:\(|è (?:il|l[a']) )?{_TITLES}<person>"),
    ("PART_OF", _WORKS, "second", rf"<(?:organ|body)>[\s,]*+{_TITLE}++<person>"),
    ("PART_OF", _WORKS, "second", rf"<office> {_OF} {_AUTHORITY}[\s,]*+{_TITLE}++<person>"),
    ("PART_OF", _WORKS, "second", rf"<body>,? (?:in|nella) persona [^<;]{{3,60}}<person>"),
    ("LOCATION", _WORKS, "first", rf"<person>{_HOLDS_POST}{_TOWN}"),
    ("LOCATION", _WORKS, "second", rf"{_AUTHORITY},? (?:in|nella) persona [^<;]{{3,60}}<person>"),
    (
        "LOCATION",
        _WORKS,
        "first",
        rf"<person>{_PARTICULARS}(?:del foro di|(?:studio|sede)[^<;,]{{0,25}}) {_PLACE}",
    ),
    # Rossi, nato a Pisa il 3 maggio 1980 e residente in Lucca
    (
        "LOCATION",
        _BORN_IN,
        "first",
        rf"<person>{_PARTICULARS}{_BORN}(?: il <date>)?,? (?:{_AT} )?{_PLACE}",
    ),
    (
        "LOCATION",
        _PLACED,
        "first",
        rf"<person>{_PARTICULARS}(?:{_BIRTH}{_PARTICULARS})?{_LIVES} {_AT} {_PLACE}",
    ),
    # Alfa S.r.l. (P. IVA 01234567890), con sede legale in Pisa    Alfa S.r.l. di Pisa
    (
        "LOCATION",
        _PLACED,
        "first",
        rf"{_BODY}{_PARTICULARS}(?:{_SEAT}|{_SITS}|filiale) (?:(?:{_AT}|di) )?{_PLACE}",
    ),
    ("LOCATION", _PLACED, "first", rf"{_BODY}{_PARTICULARS}(?:in |zona )?<address>"),
    ("LOCATION", _PLACED, "first", r"<body>[\s,.\"]*+(?:di|in|- zona|zona|-|\()? <place>"),
    ("LOCATION", _PLACED, "first", r"<person> di <place>"),
    # Alfa S.p.A., partecipata dal Comune di Pisa    Rossi, difeso dall'avv. Bianchi
    ("IS_RELATED_TO", "", "first", rf"<body>{_PAUSE}{_OWNED} {_FIRM}(?:<body>|{_AUTHORITY})"),
    (
        "IS_RELATED_TO",
        "",
        "first",
        rf"<(?:person|body|municipality|authority)>{_PARTICULARS}(?:rappresentat[oaie] e )?difes[oaie] "
        rf"{_BY} (?:avvocat[oa] )?{_TITLES}<(?:person|body)>",
    ),
)


@cache
def _phrases() -> tuple[Phrase, ...]:
    return tuple(
        Phrase(kind, attribute, head, grammar(source)) for kind, attribute, head, source in _PHRASES
    )


RELATIONS = RelationRules(sort_of, _phrases)
