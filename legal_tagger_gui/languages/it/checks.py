"""What the checks read in Italian."""

import re
from functools import partial

from legal_tagger_gui.languages.amounts import NumberWords, amounts_in, counting
from legal_tagger_gui.languages.checking import CheckRules, ShortForms
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.forms import DATE, MONTHS
from legal_tagger_gui.languages.it.id_numbers import id_numbers
from legal_tagger_gui.languages.it.statute_titles import titled_statutes
from legal_tagger_gui.languages.written_dates import written_dates

_NUMBER_WORDS = NumberWords(
    values=counting("zero uno/un/una due tre quattro cinque sei sette otto nove dieci undici")
    | counting("dodici tredici quattordici quindici sedici diciassette diciotto diciannove", 12)
    | counting("venti/vent trenta/trent quaranta/quarant cinquanta/cinquant", 20, 10)
    | counting("sessanta/sessant settanta/settant ottanta/ottant novanta/novant cento", 60, 10)
    | {"tto": 8, "ttanta": 80, "ttant": 80}  # what is left of them after cento: centottanta
    | {"mille": 10**3, "mila": 10**3, "milione": 10**6, "milioni": 10**6}
    | {"miliardo": 10**9, "miliardi": 10**9},
    currencies="euro, lire, virgola",
    hundredths="centesimi, centesimo, cent",
    idle="diconsi, dicasi, inlettere, e, di",
    periods="giorn, mes[ei], ann[oi], ore",
)
_OFFICE = r"(?:Presidente|PRESIDENTE|Giudice|GIUDICE|Consigliere|CONSIGLIERE)"
_TITLE = r"(?:(?i:f\.to|dott\.(?:ssa)?|dr\.(?:ssa)?):? ?)*+"
_WORD = rf"(?!{_OFFICE}|I[lL]\b|L[aA]\b|Titolare)[A-ZÀ-Ù][^\W\d]*+(?:['’-][^\W\d]++)?"
_NAME = rf"(?P<name>{_WORD}(?:[ \t]++{_WORD}){{1,7}})"

CHECKS = CheckRules(
    dates=partial(written_dates, months=MONTHS),
    amounts=partial(amounts_in, words=_NUMBER_WORDS),
    case_year=re.compile(r"(?:(?<=\d/)|(?<=\d del ))20\d\d(?![\d/])"),  # n. 7024/2019
    short_forms=(
        ShortForms(  # Cass. n. 7024, cit.    d.lgs. n. 50 citato
            grammar(r"n\. (?P<name>\d{1,6}+) ,? cit(?:\.|at[oa]\b)"),
            grammar(r"[12](?<!\d\d)[90]\d\d\b|/\d\d\b"),
            reach=25,
        ),
    ),
    # Dott. Anna Bianchi - Presidente    davanti al Giudice dott. Anna Bianchi
    seat=re.compile(
        rf"(?P<led>(?:al |dal )(?i:giudice)(?: unico| monocratico)?,?\s|{_OFFICE}:\s?)?+{_TITLE}"
        rf"(?<!\w){_NAME}(?(led)|[ \t,–-]++(?:Rel\. )?{_OFFICE})"
    ),
    # Il Presidente⏎Anna Bianchi, with the estensore perhaps beside it
    signature=re.compile(
        rf"(?:I[lL]|L[aA]) {_OFFICE}(?: [Ee]st\w*\.?| [Tt]itolare| [Rr]el\w*\.?)?[ \t\r]*+\n\s*+"
        rf"\(?{_TITLE}{_NAME}\)?[ \t\r]*+(?:\n|\Z)"
    ),
    id_numbers=id_numbers,
    birth=grammar(rf"(?i)\bnat[oa]\b[^\d;]{{1,70}}?({DATE})"),
    statutes=titled_statutes,
)
