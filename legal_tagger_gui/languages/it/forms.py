"""The written forms of Italian dates, courts and citations. Titles are often in capitals."""

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.grammar import APOSTROPHE, DASH, any_of, grammar

MONTHS = (
    "gennaio", "febbraio", "marzo", "aprile", "maggio", "giugno",
    "luglio", "agosto", "settembre", "ottobre", "novembre", "dicembre",
)  # fmt: skip
MONTH = f"(?:{'|'.join(MONTHS)})"
# 12/02/2011, 1° marzo 2019
DATE = rf"\d\d?°? (?:[./-] \d\d? [./-] (?:\d{{4}}|\d\d)|{MONTH} \d{{4}})(?!\d)"
SIGN = r"(?:n(?:r|um|umero|n)?(?![a-z]) [.°º]{0,2})"  # n., n°, nr.
_OF = rf"(?:d(?:ell{APOSTROPHE}|e(?:l|lla|llo|gli|i|lle)\b|i\b))"
_ON = r"(?:del\b|in data|,)"
_NUMBER_AND_DATE = (
    rf"(?:(?:{_ON} )?{DATE}(?: ,? {SIGN} \d{{1,6}}+)?"  # 18 agosto 2000, n. 267
    rf"|{SIGN}? \d{{1,6}}+(?: / \d{{1,5}}+(?:/[a-z]{{2,3}}\b)?)?"  # n. 267/2000
    rf"(?: {_ON} {DATE}| del \d{{4}}\b)?)"
)

_LAW_TYPES = (
    r"d \.? l \.? (?:gs|g \.? vo|vo|g)\b|decreto legislativo",
    rf"d \.? l\b|decreto {DASH}? legge",
    r"d \.? p \.? r\b|decreto del presidente della repubblica",
    r"d \.? p \.? c \.? m\b",
    r"r \.? d\b|regio decreto",
    r"d \.? m\b|decreto (?:inter)?ministeriale",
    r"l \.? r\b|legge (?:regionale|della regione \w++)",
    r"legge costituzionale|l \. cost\b",
    rf"legge\b|l\b(?! {APOSTROPHE})",
)
EU_TYPE = r"(?:reg(?:olamento)?\b|dir(?:ettiva)?\b) \.? (?:\(? (?:ue|ce|cee)\b \)?)?"
_CODES = (  # texts that are cited by name
    r"t \.? u \.? (?:o \.? )?e \.? l\b\.?",
    r"t \.? u \.? i \.? r\b\.?",
    r"costituzione|cost\b\.?",
    r"c \. p \. c\b\.?|cod(?:ice|\.) (?:di )?proc\w*\.? civ\w*\.?",
    r"c \. p \. p\b\.?|cod(?:ice|\.) (?:di )?proc\w*\.? pen\w*\.?",
    r"c \. p \. a\b\.?",
    r"c \. c\b\.?|cod(?:ice|\.) civ(?:ile|\.)",
    r"c \. p\b\.?|cod(?:ice|\.) pen(?:ale|\.)",
)
LATIN = any_of("bis, ter, quater, quinquies, sexies, septies, octies, novies, decies")
_ORDINAL = any_of("prim, second, terz, quart, quint, sest, settim, ottav, ultim") + "[oa]"
_ITEM = rf"\d{{1,4}}+°?(?: {DASH}? {LATIN}\b)?"  # 6-bis
_ITEMS = rf"{_ITEM}(?: (?:,|e\b) {_ITEM}(?! (?:/|comma))){{0,12}}"
_PART = (  # comma 7, lett. b), terzo comma
    rf"(?:(?:comm[ai]|co?\b\.?) {_ITEMS}|lett(?:er[ae])? \.? [a-z]{{1,2}}\b \)?"
    rf"|(?:{_ORDINAL}|\d\d?°) (?:comma|periodo))"
)
_ARTICLES = rf"art(?:t|icol[oi])?(?![a-z]) \.? {_ITEMS}(?: [,e]? {_PART}){{0,5}}"
_LAW = rf"(?:{'|'.join(_LAW_TYPES)}|{EU_TYPE}) \.? {_NUMBER_AND_DATE}"
_CODE = "|".join(_CODES)

ACT_TYPE = any_of(
    "determina, determinazione, delibera, deliberazione, decreto, ordinanza, circolare, nota,"
    "proposta, provvedimento, risoluzione, verbale, d\\.?d\\.?g\\.?, d\\.?g\\.?[rc]\\.?"
)
_SOME_WORDS = r"(?:[^\W\d]{1,20}+[.'’,]? ){0,6}?"
COURT = any_of(
    "corte (?:suprema )?di cassazione, cassazione, cass\\b\\.?, corte cost(?:ituzionale|\\.),"
    "consiglio di stato, cons\\.? stato, t\\.? a\\.? r\\b\\.?, corte dei conti,"
    f"corte (?:di |d{APOSTROPHE})appello, tribunale, corte di giustizia, commissione tributaria"
)
_DECISION_WORD = rf"(?:{COURT}|sent(?:enz[ae]|\.)|sez\b\.?|ss \.? uu\b\.?)"
_GAZETTE = r"(?:gazzetta ufficiale|g \. u\b\.?|gu(?:ri|ue)\b|bur[a-z]{0,2}\b|bollettino ufficiale)"

_TITLED = r"[A-ZÀ-Ù][\w’'&-]{0,25}+"  # Tecnico, PUBBLICI
_LINK = rf"(?i:{_OF}|per\b(?: (?:l{APOSTROPHE}|(?:il|l[aoe]|i|gli)\b))?|ed?\b|all?[ae]?\b)"
_NAME = rf"{_TITLED}(?:[^\S\n]*+(?:{_LINK} )?{_TITLED}){{0,7}}"  # Lavori Pubblici e Manutenzione
_QUALIFIER = rf"(?:{_LINK} )?(?:{_NAME}|[a-z]{{2,20}}(?:ale|ali|ic[oahi]+|ari[oa]?|iv[oai])\b)"
_OFFICE = any_of(
    "ufficio, servizio, settore, area, direzione, dipartimento, giunta, consiglio, comando,"
    "segreteria, sportello, unità, assessorato, commissione, collegio, nucleo, polizia"
)
_BODY = any_of(
    "ministero, agenzia, azienda, istituto, università, autorità, associazione, fondazione,"
    "consorzio, cooperativa, banca, camera, prefettura, questura, unione, ente, cassa, ospedale,"
    "presidenza, soprintendenza, parrocchia, comitato, federazione, ordine, scuola, liceo"
)
COMPANY_FORM = (  # S.r.l., spa, Soc. Coop., ONLUS
    r"(?i:s\.? (?:c\.? (?:a\.? )?)?r\.? l\.?s?|s\.? (?:c\.? )?p\.? a|s\.? n\.? c"
    r"|s\.? a\.? s|soc\.? coop|società cooperativa(?: sociale)?|onlus|a\.?p\.?s|gmbh|ltd)\b\.?"
)
_STREET = any_of("via, viale, piazza, piazzale, corso, largo, vicolo, strada, località, contrada")
_TERRITORY = any_of("comune, provincia, regione, città metropolitana")

FORMS = {
    Label.ORG_PA: grammar(rf"\b(?=[A-Zusgc])(?i:{_OFFICE})\b {_QUALIFIER}"),
    Label.ORG: grammar(
        rf"\b(?=[A-Z])(?:(?i:{_BODY})\b {_QUALIFIER}(?: {_QUALIFIER})?"
        rf"|(?:{_TITLED}\.?[^\S\n]*+(?:[&e][^\S\n]++)?){{1,5}}? \b{COMPANY_FORM})"
    ),
    Label.LOC: grammar(
        rf"\b(?=[cCpPrRvVlLsS])(?:(?i:{_TERRITORY})\b (?:{_LINK} )?{_NAME}"
        rf"|(?i:{_STREET})\s++(?:{_LINK} )?(?:[A-Z]\. )?{_NAME}(?: ,? {SIGN}? \d{{1,4}}\b)?)"
    ),
    Label.DAT: grammar(rf"(?i)\b(?=\d){DATE}"),
    Label.COU: grammar(rf"(?i)\b(?=[ct]){COURT}"),
    Label.ACT: grammar(
        rf"(?i)\b(?=[docnprv]){ACT_TYPE}\b {_SOME_WORDS}(?={SIGN}){_NUMBER_AND_DATE}"
    ),
    Label.LAW: grammar(
        rf"(?i)\b(?=[adlr])(?:{_ARTICLES}(?: ,? {_OF}? (?:{_LAW}|{_CODE}))?"
        rf"|{_LAW}(?: ,? {_ARTICLES})?)"
    ),
    Label.REF: grammar(
        rf"(?i)\b(?=[cts])(?:{_DECISION_WORD} ,? {_SOME_WORDS}(?:\d , )?{_NUMBER_AND_DATE}"
        rf"|c{DASH}\d{{1,4}}/\d\d\b)"
    ),
    Label.OFF: grammar(rf"(?i)\b(?=[gb]){_GAZETTE} {_SOME_WORDS}{_NUMBER_AND_DATE}"),
}
