"""Read a citation of a Turkish administrative act, or of the Resmî Gazete."""

import re

from legal_tagger_gui.languages.citation import Citation, Mention
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.tr.forms import DATE, MONTHS
from legal_tagger_gui.languages.wording import (
    day_first,
    first_date,
    joined,
    spaced,
)

_ACT_NUMBER = grammar(r"(?i)([\w/-]*\d[\w/.-]*+) say[ıi]l[ıi]|^\d\d? - (\d{4}/\d+)$|^(\d{4}/\d+)$")
_ACT_KIND = re.compile(
    r"genelge|tebligname|teblig|yazi|islem|olur|(?:bakanlar kurulu|cumhurbaskan\w+) karar|karar"
)
_DATE = grammar(DATE)
_ISSUE = re.compile(r"(?<![\d./])\d{4,5}(?![./]?\d)")
_ACT_TITLES = {
    "genelge": "Genelge",
    "tebligname": "tebliğname",
    "teblig": "Tebliğ",
    "yazi": "yazı",
    "islem": "işlem",
    "olur": "olur",
    "": "işlem",
}


def parse_act(mention: Mention) -> Citation:
    text = spaced(mention.text)
    if not (numbered := _ACT_NUMBER.search(text)):
        return Citation()
    number, date = numbered[numbered.lastindex or 0], first_date(text, MONTHS)
    named = _ACT_KIND.search(fold(f"{text}{mention.after[:40]} {mention.before[-20:]}"))
    kind = named[0] if named else ""
    dated = date and f"{day_first(date, '.')} tarihli"
    title = joined(dated, f"{number} sayılı", _ACT_TITLES.get(kind, "karar"), by=" ")
    fields = {"title": title, "number": number, "date": date}
    if kind.startswith(("bakanlar", "cumhurbaskan")):
        return Citation(decree_key(number), fields, (decree_key(number),))
    year = "" if "/" in number else date[:4]  # a number that has no year in it comes round again
    return Citation(joined("tr:act", kind, number, year, by=":"), fields)


def decree_key(number: str) -> str:
    """Of a decision of the Council of Ministers or of the President."""
    return f"tr:karar:{number}"


def parse_gazette(mention: Mention) -> Citation:
    text = spaced(mention.text)
    date, found = first_date(text, MONTHS), _ISSUE.search(_DATE.sub(" ", text))
    issue, extra = found[0] if found else "", "mükerrer" if "mukerrer" in fold(text) else ""
    keys = tuple(joined("tr:rg", part, extra, by=":") for part in (issue, date) if part)
    if not keys:
        return Citation()
    number = joined(issue, extra, by=" ")
    title = joined("Resmî Gazete", day_first(date, "."), number and f"sayı {number}")
    fields = {"title": title, "number": number, "date": date}
    if date >= "2005" and not extra:
        year, month, day = date.split("-")
        path = f"eskiler/{year}/{month}/{year}{month}{day}.htm"
        fields["url"] = f"https://www.resmigazete.gov.tr/{path}"
    return Citation(keys[0], fields, names=keys, recalls=keys[:1])
