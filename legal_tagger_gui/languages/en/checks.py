"""What the checks read in English."""

import re
from functools import partial

from legal_tagger_gui.languages.amounts import NumberWords, amounts_in, counting
from legal_tagger_gui.languages.checking import CheckRules, ShortForms
from legal_tagger_gui.languages.en.forms import MONTHS
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.written_dates import written_dates

_NUMBER_WORDS = NumberWords(
    values=counting("zero one two three four five six seven eight nine ten eleven twelve")
    | counting("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13)
    | counting("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10)
    | {"thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9},
    currencies="euro, euros, dollar, dollars, pound, pounds, rupees, liras, francs, roubles",
    hundredths="cent, cents, pence, penny, paise",
    idle="and, only, sterling, us, unitedstates, lakhs, crores",
    periods="day, week, month, year, hour, per cent, percent",
)

CHECKS = CheckRules(
    dates=partial(written_dates, months=MONTHS, month_first_too=True),
    amounts=partial(amounts_in, words=_NUMBER_WORDS),
    # [2021] UKSC 12, (9th Cir. 2021), ECHR 2021-II
    case_year=re.compile(r"(?:(?<=\[)|(?<=ECHR )|(?<=[(\s])(?=\d{4}\)))(?:19|20)\d\d\b"),
    short_forms=(
        ShortForms(  # Okafor, cited above    Okafor and Others, supra
            grammar(
                r"(?P<name>[A-Z](?<!\w\w)(?<![’'‑-]\w)[^\W\d]{2,30}+)(?<!Others)(?: and Others)?"
                r"(?:\sv\.[^,;()]{3,40})?(?: \[GC\])? , (?:cited\sabove|supra)\b"
            ),
            re.compile(
                r"v(?<=\sv)\.?\s|In re|Ex parte|\(dec\.\)|n(?<=\bn)os?\.\s\d|\sU\. ?S\. \d"
                r"|[(\s][12]\d{3}\)"  # a book is cited "supra" too
            ),
            reach=100,
        ),
        ShortForms(  # 458 U. S., at 181
            grammar(r"(?P<name>\d(?<!\d\d)\d{0,2}) U\. S\., at\b"),
            grammar(r"U\. S\. [\d_]"),
            reach=5,
        ),
    ),
    seat=re.compile(r"composed of[^:\n]{0,30}:\s*+(?:(?:Mrs?|Ms|Sir)\s++)?(?P<name>[^,]{4,60}),"),
    # The European Court prints the Registrar and the President side by side, above their offices.
    signature=re.compile(
        r"Rules of (?:the )?Court\.\s*+(?P<name>[^\d,:]{6,120}?)\s++"
        r"(?:(?:Deputy|Section|Grand Chamber|Acting)\s+){0,2}(?:Registrar|Jurisconsult)\s+President"
    ),
)
