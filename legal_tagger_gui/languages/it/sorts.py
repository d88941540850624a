"""Tell from its first words what kind of place, body or office an Italian name is."""

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.it.places import region_in
from legal_tagger_gui.languages.relating import Sort

# A municipality and the authorities above it are places that act: they have offices and staff.
_PLACES = (
    (Sort("authority", 6), r"regione"),
    (Sort("authority", 5), r"p r o v i n c|prov\b|citta\W? metropolitana|libero consorzio"),
    (Sort("municipality", 4), r"c o m u n e|c i t t a\W? d i|roma capitale"),  # may be spaced out
    # The second language of a bilingual letterhead, which names the same place again.
    (Sort("translation"), r"(?:stadt|markt)?gemeinde|autonome provinz|commune|obcina|comunu?\b"),
    (Sort("address", 3), r"localita|loc\.|frazione|fraz\.|quartiere|rione\b|zona|contrada|c\.da"),
    (Sort("address", 3), r"municipio [ivx\d]+\b|circoscrizione|z\.? i\b"),
    (
        Sort("address", 2),
        r"(?:via|viale|v\.le|vico(?:lo)?|piazza(?:le)?|p\.? (?:zz?a|le)|corso|c\.so|largo|strada"
        r"|lungo(?:mare|lago|tevere)|lungarno|calle|salita|traversa|trav|piazzetta|s\.? [sp])\b",
    ),
    (
        Sort("site", 1),
        r"(?:scuola|palazzo|parco|parcheggio|giardino|chiesa|cimitero|centro|campo|sala|teatro"
        r"|museo|biblioteca|condominio|impianto|stadio|porto|aeroporto|ospedale|casa|edificio"
        r"|asilo|nido|palestra|piscina|palazzetto|plesso|caserma|stazione|mercato|fontana|roggia"
        r"|municipio|auditorium|cinema|basilica|santuario|discarica|depuratore|ex)\b",
    ),
)
_TOWN, _REGION = Sort("place", 4), Sort("place", 6)
_OFFICES = (
    (7, r"assessorato|presidenza|municipio|municipalita|circoscrizione"),
    (6, r"direzione generale"),
    (5, r"direzione"),
    (4, r"dipartimento"),
    (3, r"area|settore|sett\.|ripartizione|divisione|corpo|comando"),
    (2, r"servizio?\b|serv\."),
    (1, r"uffici|uff\.|[pu]\.? o\.? [acs]?\b|unita|sportello|reparto|sezione|nucleo|laboratorio"),
)
_NUMBER = grammar(r"^(?:[ivx]+\b|\d+[oa]?|prim[oa]|second[oa]|terz[oa]|qu(?:ar|in)t[oa])\W*+")
# These deliberate or advise. Whatever else has no rank is a desk: Ragioneria, Polizia Locale.
_ORGAN = grammar(
    r"giunta|consigli|commission|collegio|comitato|conferenza|assemblea|consulta|forum|organ"
)
_PLACE_PATTERNS = tuple((sort, grammar(words)) for sort, words in _PLACES)
_OFFICE_PATTERNS = tuple((rank, grammar(words)) for rank, words in _OFFICES)
_BY_LABEL = {Label.PER: Sort("person"), Label.ORG: Sort("body"), Label.DAT: Sort("date")}


def sort_of(entity: Entity) -> Sort:
    if entity.label not in (Label.LOC, Label.ORG_PA):
        return _BY_LABEL.get(entity.label, Sort("other"))
    name = fold(entity.text)
    if entity.label is Label.ORG_PA:
        return _sort_of_office(_NUMBER.sub("", name))
    bare = _REGION if " " not in name and region_in(name) else _TOWN
    return next((sort for sort, pattern in _PLACE_PATTERNS if pattern.match(name)), bare)


def _sort_of_office(name: str) -> Sort:
    if rank := next((rank for rank, pattern in _OFFICE_PATTERNS if pattern.match(name)), 0):
        return Sort("area" if name.startswith("area") else "office", rank)
    return Sort("organ" if _ORGAN.match(name) else "desk")
