"""Tell from its first words what kind of place, body or office an Italian name is."""

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.it.places import region_in
from legal_tagger_gui.languages.relating import Sort

# A municipality and the authorities above it are places that act: they have offices and staff.
_PLACES = (
    (Sort("authority", 6), r"regione"),
    (Sort("authority", 5), r"provinc|prov\.|citta'? metropolitana"),
    (Sort("municipality", 4), r"comune|citta'? di|roma capitale"),
    (Sort("address", 3), r"localita|loc\.|frazione|fraz\.|quartiere|rione\b|zona|contrada|c\.da"),
    (
        Sort("address", 2),
        r"(?:via|viale|v\.le|vico(?:lo)?|piazza(?:le)?|p\.? (?:zz?a|le)|corso|c\.so|largo|strada"
        r"|lungomare|s\.? [sp])\b",
    ),
    (
        Sort("place", 1),
        r"(?:scuola|palazzo|parco|parcheggio|giardino|chiesa|cimitero|centro|campo|sala|teatro"
        r"|museo|biblioteca|condominio|impianto|stadio|porto|aeroporto|ospedale|casa|edificio)\b",
    ),
)
_TOWN, _REGION = Sort("place", 4), Sort("place", 6)
_OFFICES = (
    (7, r"assessorato|presidenza"),
    (6, r"direzione generale"),
    (5, r"direzione"),
    (4, r"dipartimento"),
    (3, r"(?:[ivx\d]+°? )?(?:area|settore)|corpo|comando"),
    (2, r"servizio?\b"),
    (1, r"uffici|u\.? o\b|unita|sportello|reparto|sezione|nucleo|laboratorio"),
)
_PLACE_PATTERNS = tuple((sort, grammar(words)) for sort, words in _PLACES)
_OFFICE_PATTERNS = tuple((rank, grammar(words)) for rank, words in _OFFICES)
_BY_LABEL = {Label.PER: Sort("person"), Label.ORG: Sort("body"), Label.DAT: Sort("date")}


def sort_of(entity: Entity) -> Sort:
    if entity.label not in (Label.LOC, Label.ORG_PA):
        return _BY_LABEL.get(entity.label, Sort("other"))
    name = fold(entity.text)
    if entity.label is Label.ORG_PA:
        ranks = (rank for rank, pattern in _OFFICE_PATTERNS if pattern.match(name))
        return Sort("office", rank) if (rank := next(ranks, 0)) else Sort("organ")
    bare = _REGION if " " not in name and region_in(name) else _TOWN
    return next((sort for sort, pattern in _PLACE_PATTERNS if pattern.match(name)), bare)
