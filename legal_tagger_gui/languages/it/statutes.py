"""Read a citation of legislation or of a gazette in Italian."""

import re
from collections.abc import Iterator

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.european import eur_lex_url
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.laws import Law, laws_in, type_named
from legal_tagger_gui.languages.it.numbers import in_words, numbers_in, plain
from legal_tagger_gui.languages.it.provisions import (
    ARTICLE,
    Provision,
    fragment,
    pinpoint,
    provisions_in,
)
from legal_tagger_gui.languages.wording import joined, spaced, squeezed

# These read plain text.
_SAID = grammar(
    r"\b(?:(?:sopra|su|pre)?citat|medesim|stess|predett|suddett|dett|(?:su)?richiamat|(?:su)?menzionat)[oa]\b|\b(?:cit|tale)\b"
)
_GENERAL = grammar(r"\b(?:decreto|codice|testo unico|t u|disposizione|norma)\b")
_LOCAL = grammar(r"\b(?:regolamento|statuto|c c n l|contratto collettivo)\b.*")
_CONTINUES = grammar(r" ,? (?:de[il]|dell[aeo]?|degli)\b")
_DEFINED = grammar(
    r"(?i) \( (?:di seguito|d.ora in (?:poi|avanti)|in seguito|c\.d\.)(?: anche| solo| per brevità|[,:])* [“\"«]?([^()“”\"«»]{2,40})"
)
_GAZETTES = (
    ("guue", "GUUE", r"g u u e|g u c e|unione europea|comunita europee|\bl \d"),
    ("bur", "BUR", r"\bb u r|bollettino"),
    ("gu", "G.U.", ""),
)
_SPECIAL_SERIES = grammar(r"\b(?:(\w++) °? )serie speciale")
_SUPPLEMENT = grammar(r"\b(?:s o|suppl\w*+(?: ord\w*+)?)\b(?: n \d++)?")


def parse_statute(mention: Mention) -> Citation:
    text = plain(mention.text)
    laws = laws_in(text, mention.own)
    cited = [(law, provisions) for law, provisions in _with_provisions(text, laws) if law.key]
    if not cited:
        return _short_form(text, mention)
    law, provisions = cited[0]
    identifiers = [
        joined(one.key, fragment(part), by="~") for one, parts in cited for part in parts or [{}]
    ]
    fields = {
        "title": law.title,
        "pinpoint": pinpoint(provisions),
        "number": law.number.serial,
        "date": law.number.date,
        "url": _url(law.key, identifiers[0]),
        "identifiers": " ".join(dict.fromkeys(identifiers)),
    }
    if law.presumed:
        return Citation(law.key, fields, recalls=("contratti",), presumed=True)
    names = [*_articles(provisions), law.kind, "law"]
    if law.key.endswith(("2006;163", "2016;50", "2023;36")):
        names.append("contratti")
    if defined := _DEFINED.match(mention.after):
        names.append(squeezed(defined[1]))
    return Citation(law.key, fields, names=tuple(filter(None, names)))


def parse_gazette(mention: Mention) -> Citation:
    text = plain(mention.text)
    series, short, _ = next(one for one in _GAZETTES if grammar(one[2]).search(text))
    special = _SPECIAL_SERIES.search(text)
    numbers = numbers_in(_SUPPLEMENT.sub("", _SPECIAL_SERIES.sub("", text)))
    if not numbers or not numbers[0].year:
        return Citation()
    issue = numbers[0]
    url = ""
    if series == "gu" and not special and issue.serial and issue.date:
        url = f"https://www.gazzettaufficiale.it/eli/gu/{issue.date.replace('-', '/')}/{issue.serial}/sg/pdf"
    when = in_words(issue.date) if issue.date else issue.year
    title = joined(
        short,
        "serie speciale" if special else "",
        issue.serial and f"n. {issue.serial}",
        f"del {when}",
        by=" ",
    )
    key = joined(
        "it", series, "speciale" if special else "", issue.year, issue.serial or issue.date, by=":"
    )
    return Citation(key, {"title": title, "number": issue.serial, "date": issue.date, "url": url})


def _with_provisions(text: str, laws: list[Law]) -> Iterator[tuple[Law, list[Provision]]]:
    """Provisions stand before their law, unless the citation opens with a law."""
    edges = [0, *(edge for law in laws for edge in (law.start, law.end)), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    for place, law in enumerate(laws):
        before, after = gaps[place], gaps[place + 1]
        is_last = place == len(laws) - 1
        law_leads = not provisions_in(gaps[0])
        if law_leads and (is_last or not re.search(r"\bde\w* ?$", after)):
            before = before if re.search(r"\bde\w* ?$", before) else ""
        elif not is_last:
            after = ""
        provisions = provisions_in(
            f"{before} {after if re.search('[a-z] [0-9a-z]', after) else ''}"
        )
        yield law, provisions


def _short_form(text: str, mention: Mention) -> Citation:
    """ "art. 5 della citata legge", "art. 3 del Regolamento comunale" or a bare "art. 5"."""
    local = _LOCAL.search(text)
    provisions = provisions_in(text[: local.start() if local else None])
    fields = {"pinpoint": pinpoint(provisions), "fragments": " ".join(map(fragment, provisions))}
    kind = type_named(text)
    if _SAID.search(text):
        return Citation(
            fields=fields, recalls=(*_articles(provisions), *[kind] * bool(kind), PREVIOUS)
        )
    if local and local[0].count(" ") > 0:  # it has a name, and no public identifier
        spelling = squeezed(
            re.sub(r"\b(?:vigente|comunale|di|del\w*|per|il|la|sul\w*)\b", "", local[0])
        )
        title = re.sub(
            r"(?i)^.*?(?=regolamento|statuto|c\.?c\.?n|contratto)", "", spaced(mention.text)
        )
        return Citation(f"it:{spelling}", {**fields, "title": title})
    if named := local or _GENERAL.search(text):
        return Citation(fields=fields, recalls=(squeezed(text[named.start() :]),))
    is_of_another = (
        kind
        or _CONTINUES.match(plain(mention.after[:12]))
        or re.search(r"\bde[gl]\w* [a-z]{4}", text.replace("articolo", ""))
    )
    return Citation(fields=fields, recalls=() if is_of_another else tuple(_articles(provisions)))


def _articles(provisions: list[Provision]) -> list[str]:
    """A bare "art. 5" is of the one law whose article 5 the document cites."""
    return [f"art{one[ARTICLE]}" for one in provisions if ARTICLE in one]


def _url(key: str, identifier: str) -> str:
    if key.startswith("CELEX"):
        return eur_lex_url(key, "IT")
    is_of_the_state = key.startswith(("urn:nir:stato", "urn:nir:presidente.repubblica"))
    return f"https://www.normattiva.it/uri-res/N2Ls?{identifier}" if is_of_the_state else ""
