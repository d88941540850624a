"""Read a citation of a Turkish administrative act, or of the Resmî Gazete."""

import re

from legal_tagger_gui.languages.citation import Citation, Mention
from legal_tagger_gui.languages.grammar import fold, grammar
from legal_tagger_gui.languages.tr.forms import MONTHS
from legal_tagger_gui.languages.wording import (
    dates_in,
    day_first,
    first_date,
    joined,
    spaced,
)

_ACT_NUMBER = grammar(r"(?i)([\w/-]*\d[\w/.-]*+) say[ıi]l[ıi]|^\d\d? - (\d{4}/\d+)$|^(\d{4}/\d+)$")
_ACT_KIND = re.compile(
    r"genelge|tebligname|teblig|yazi|islem|olur|(?:bakanlar kurulu|cumhurbaskan\w+) karar|karar"
)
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
    named = _ACT_KIND.search(fold(text + mention.after[:40])) or _ACT_KIND.search(
        fold(mention.before[-20:])
    )
    kind = named[0] if named else ""
    if kind.startswith(("bakanlar", "cumhurbaskan")):
        key = decree_key(number)
    else:  # a number that has no year in it comes round again
        key = joined("tr:act", kind, number, "" if "/" in number else date[:4], by=":")
    title = joined(
        date and f"{day_first(date, '.')} tarihli",
        f"{number} sayılı",
        _ACT_TITLES.get(kind, "karar"),
        by=" ",
    )
    return Citation(
        key,
        {"title": title, "number": number, "date": date},
        (key,) if key == decree_key(number) else (),
    )


def decree_key(number: str) -> str:
    """Of a decision of the Council of Ministers or of the President."""
    return f"tr:karar:{number}"


def parse_gazette(mention: Mention) -> Citation:
    text = spaced(mention.text)
    date, where = next(dates_in(text, MONTHS), ("", None))
    issue = _ISSUE.search(text.replace(where[0], " ") if where else text)
    if not date and not issue:
        return Citation()
    extra = "mükerrer" if "mukerrer" in fold(text) else ""
    number = joined(issue[0] if issue else "", extra, by=" ")
    url = ""
    if date >= "2005" and not extra:
        year, month, day = date.split("-")
        url = f"https://www.resmigazete.gov.tr/eskiler/{year}/{month}/{year}{month}{day}.htm"
    title = joined("Resmî Gazete", day_first(date, "."), number and f"sayı {number}")
    keys = tuple(
        joined("tr:rg", part, extra and "m", by=":")
        for part in (issue[0] if issue else "", date)
        if part
    )
    return Citation(
        keys[0], {"title": title, "number": number, "date": date, "url": url}, (), keys, keys[:1]
    )
