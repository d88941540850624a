"""The pieces of which the phrases in relations.py are built. <person> is an entity of that sort."""

AUTHORITY = "<(?:municipality|authority)>"
TOWN = "<(?:place|municipality|authority)>"
SPOT = "<(?:place|site|address)>"
PLACE = "<(?:place|site|address|municipality|authority)>"
RANKED = "<(?:office|area)>"
OFFICE = "<(?:office|area|desk)>"
UNIT = "<(?:office|area|desk|organ)>"
BODY = "<(?:body|office|area|desk|organ)>"
ENTITY = "<(?:body|municipality|authority)>"  # what has offices, or owns a company
ALIAS = rf'(?: \((?:di seguito |in breve )?"?{BODY}"?\))?'

OF = r"(?:di|del(?:l[aeo']?)?|dei|degli)"
THE = r"(?:il|l[aeo']|gli|i)"
TO = r"(?:ad?|al(?:l[aeo']?)?|ai|agli)"
IN = r"(?:in|nel(?:l[aeo']?)?)"
AT = rf"(?:(?:in agro|nel territorio) (?:{OF}|al)|{IN}|{TO}|(?:presso|c/o)(?: {THE})?)"
BY = r"da(?:l(?:l[aeo']?)?|gli|i)?"
PAUSE = r'[\s,."()-]*+'
FIRM = r"(?:societ[aà]'?|soc\.|ditta|impresa|azienda|agenzia|ente|associazione|gruppo)? \"?"

# Letterheads
ORDINAL = r"(?:(?:[ivx]{1,4}|\d[\d.]{0,8})[°^ª)]? [-.]? )?"  # III    2.1 -
CAPTION = r"(?:(?:settore|area|servizio|ufficio|direzione|u\.? o\.?)(?:\s[a-z.]++){0,2} :)?"
CODED_LINE = r"\n(?:\d|<date>)[\d.-]{0,20}+ - "  # the next line of a chart: 01-01-08 -
LINE_START = r"(?:^|\n)\s?"  # with no bullet: the items of a list are not parts of each other
DASH = r"[^\S\n]*+[-/|] "
# Addresses, codes, mottoes and the act's number are short lines that do not run on as prose does.
_NOT_PROSE = rf"(?!\b(?:{THE}|{OF}|{TO}|{BY})\s*+<|\b(?:che|è|ha|vist[aeio]|premesso)\b)"
_SCRAP = rf"(?:(?!\b(?:{THE}|{TO}|{BY}|del\w*+|ed?)\n|;\n){_NOT_PROSE}[^<]|del <date>){{0,120}}"
_ENDS_ITS_NAME = r"(?=[^\S\n]*+[\n(<|-])"
_BEGINS_A_NAME = r"(?:(?<=[\n>(:|-])|(?<=[>)|:-]\s))"


def heading(*sorts: str) -> str:
    """The lines of a letterhead between two of its names, which may hold entities of `sorts`."""
    between = "|".join(("authority", "place", "translation", *sorts))
    return rf"{_ENDS_ITS_NAME}(?:{_SCRAP}+<(?:{between})>)*{_SCRAP}{_BEGINS_A_NAME}"


# People
TITLE = (
    r"(?:(?:f\.to|firmato(?: digitalmente)?(?: da)?|dott|dr|d|ing|arch|geom|rag|avv|prof|sig|p\.i"
    r"|per(?=\.)|geol"
    r"|agr|cap|ten|magg|m\.llo|isp|comm|com\.te|on|cons|signora?|avvocat[oa]|ingegner|architetto)"
    r"\b\.?(?:ssa|ra)?[\s.:]*+)"
)
TITLES = rf"{TITLE}{{0,3}}+"
_ROLE = (
    r"\b(?:(?:vice -? )?(?:direttor|direttric|president|sindac[oa]|segretari[oa]|comandant)"
    r"|responsabil|resp\.|dirigent|funzionari|dipendent|istruttor|collaborator|amministrat(?:or|ric)"
    r"|titolar|assessor[ea]|capo|referent|coordinat(?:or|ric)|commissari[oa]|(?:legale )?rapp"
    r"|e\.? q\b|p\.? o\b|incaricat[oa](?= del| di [ep]\b)|consiglier|component|membro|soci[oa]\b"
    r"|tecnico(?= del)|agente|ispettor|assistente|econom[oa]\b|r\.?u\.?p\b)"
)
_ENDS_A_POST = r"\s(?:e|ed|per|che|ha|con|è|a favore|da\w*|dei lavori)\s"
POST = (  # incaricato di E.Q. del
    rf"(?:{_ROLE}|\b(?:assegnat|afferent|addett|in (?:servizio|forza|organico)))"
    rf"(?:(?!{_ENDS_A_POST})[^<;:,()]){{0,55}}?"
)
# Before a name, a post that has already named its office is not of the name that follows.
POST_BEFORE = (
    rf"{_ROLE}(?:(?!{_ENDS_A_POST}|\b(?:settore|area|servizio|ufficio|direzione)\s\w|\.\n)"
    r"[^<;:,()]){0,55}"
)
_BRIEF_POST = rf"{_ROLE}[^<;:,()\n]{{0,25}}"  # Il Vice Comandante    Funzionario di E.Q.
SIGNS_AS = rf"{THE}? {_BRIEF_POST}[\s,:(]*+{TITLES}\(?"
SIGNS = (  # from an office to the name of who holds it
    r'(?: (?:f\.f\.|ad interim|p\.t\.))?[\s,"(:-]*+'
    rf"(?:{SIGNS_AS}|(?:è {THE}?|{TO}|{THE}(?= {TITLE}))? {TITLES}\(?)"
)
HOLDS_POST = (  # , in qualità di    è stata nominata    l'incarico di
    rf"{PAUSE}(?:matr[a-z.]*+ (?:n\. )?\d++{PAUSE})?"
    rf"(?:(?:in|nella (?:sua )?) (?:qualit[aà]'?|veste) di|quale|gi[aà]|a|l'incarico di"
    rf"|(?:è (?:stat[oa])?|viene)? (?:nominat|confermat|designat|individuat)[oa] (?:quale|come)?"
    rf"|è {THE}?)? (?:{_BRIEF_POST}(?:,|\se\s) )?{POST}"
)
POST_OF = rf"{_ROLE}\w*+(?:\s(?!del)[a-z.]++){{0,2}}? {OF} "  # Segretario generale del
OF_THE_STAFF = rf"(?:(?:dipendenti|funzionari|tecnici|agenti) )?{OF}"
IN_PERSON = rf"(?:(?:in|nella) persona|a firma|rappresentat[oa] {BY}\b(?!\W*+avv))[^<;]{{1,60}}"
_NEXT_PERSON = rf"(?: \([^<()]{{1,25}}\))?(?: , |\sed?\s){THE}? {TITLES}"
OTHERS_BEFORE = rf"{THE}? {TITLES}(?:<person>{_NEXT_PERSON})*"  # il dott. Neri, Bruni e
OTHERS_AFTER = rf"(?:{_NEXT_PERSON}<person>)*"  # , Bruni e la dott.ssa Verdi
MEMBERS = (
    rf"{PAUSE}(?:(?:è|risulta)? (?:così )?(?:compost|format|presiedut|dirett)[oa] (?:{BY})?"
    rf"|nelle persone {OF}|(?=i consiglieri)) :?"
    r" (?:i? (?:consiglieri|signori|dottori|sigg\.(?:ri)?) :?)?"
    rf"(?: {_ROLE}\w*+(?:\s(?:general|comunal)e)?)? "
)
WORKPLACE = (
    rf",? con [^<;]{{0,90}}(?:<(?:other|authority)>[^<;]{{0,9}})?sede di (?:lavoro|servizio) {AT} "
)
BORN = r"(?:nat[oa](?: / [oa])?|nativ[oa] di|n\.)"
BIRTH = rf"{BORN}(?>\([a-z]{{2}}\)|[\s,()./-]|\d++|il|ad?\b|in\b|prov|omissis|<\w+>){{0,40}}?"
DEFENDED = (
    rf"(?:(?:(?:entrambi|tutti) )?(?:rapp[\w.]++ e )?(?:difes|assistit)[oaie](?: ,[^<;,]{{1,50}},)?"
    rf" {BY}|rappresentat[oaie] {BY}(?= avv)|con il patrocinio {OF}(?= avv)|con {THE}(?= avv))"
    r" (?:avvocati|avv\.ti)?"
)
KIN = r"(?:figli[oae]?|coniuge|moglie|marito|madre|padre|ered[ei]|vedov[oa]|tut(?:ore|rice))"

# Seats and companies
# What may stand between a name and its address: (P. IVA 01234567890), C.F. …, impresa individuale
PARTICULARS = (
    r"(?>[\s,.\":/-]|\([^()]{0,80}\)|[()]|(?:it)?\d++|[a-z]{6}\d\d\w{8}|avente|con\b|e\b|n\."
    r"|p(?:art(?:ita)?)?\.? i(?:\.? v\.? a)?\b|c\.? f|cod(?:ice)?\.? fisc(?:ale)?|omissis"
    r"|classe(?= \d)"
    r"|(?:impresa|ditta) individuale|in liquidazione|(?:con|a) socio unico|unipersonale"
    r"|(?:in|nella) persona d[^<;,]{3,60}(?:,? (?:sig|dott)[^<;,]{1,6})?(?:<person>)?)*?"
)
_SEAT = (
    r"(?:(?:(?:con|aventi?e?|ha|che ha|presso)(?: la| un'unica)? (?:nuova )?)?"
    r"(?:sede|filiale|agenzia(?= di)|recapito|stabilimento|indirizzo)(?:\s[a-z]+){0,4}? :?|corrente"
    r"|(?:elettivamente )?domiciliata)"
)
SITS = r"(?:(?:sit|situat|ubicat|post)[aeio]|si trova)"
SEAT_AT = rf"(?:{_SEAT}|{SITS}) (?:{AT}|di)? (?:\d{{5}} -? )?"
SEATED = rf"{SEAT_AT}{PLACE}(?:{PAUSE}(?:{AT} )?{PLACE})?"  # con sede in Pisa, via Roma 3
HAMLET = r"(?:localit[aà]'?|loc\.|frazione|fraz\.|contrada|quartiere)(?: di)?"
POSTCODE = r"(?:(?:n[.°]? )?\d{1,4}\b[\s,-]*+)?(?:c\.?a\.?p[\s.:]*+)?(?:\d{5}[\s,-]*+)?"
OWNED = (
    r"(?:(?:è|una|quale|gi[aà]|societ[aà]|(?:intera|total|(?:in)?diretta|attual)mente) )*+"
    r"(?:(?:partecipat|controllat|gestit|detenut|possedut|amministrat)[aeio]"
    rf"(?: (?:interamente|totalmente|(?:al|per il)(?: solo)? [\d,.]+ %))? (?:{BY}|{OF})"
    rf"|(?:in house(?: providing)?|di propriet[aà]'?|concessionaria|ente strumentale) {OF})"
)
BELONGS = (
    rf"(?:(?:che )?(?:fa|facente) (?:parte {OF}|capo {TO})|(?:ader|apparten|affer)\w++ {TO}"
    rf"|affiliat[oa] {TO}?|consorziata (?:esecutrice )?{OF})"
)
