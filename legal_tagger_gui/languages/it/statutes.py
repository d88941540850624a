"""Read a citation of legislation in Italian."""

import re

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.european import eur_lex_url
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.law import Law
from legal_tagger_gui.languages.it.laws import laws_in, type_named
from legal_tagger_gui.languages.it.named_laws import CONTRACT_CODES
from legal_tagger_gui.languages.it.provision_runs import extents_around, runs_in
from legal_tagger_gui.languages.it.provisions import (
    ARTICLE,
    Provision,
    fragment,
    pinpoint,
    provisions_in,
)
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import joined, spaced, squeezed

_CONTRACTS = "codice dei contratti"  # the name of three laws in turn
_DEFINED = grammar(
    r"(?i) \( (?:di seguito|d.ora in (?:poi|avanti)|in seguito|c\.d\.)"
    r"(?: anche| solo| per brevità|[,:]){0,3} [“\"«]?([^()“”\"«»]{2,40})"
)
_LOCAL_TITLE = re.compile(r"(?i)regolamento|statuto|c\.? ?c\.? ?n|contratto")

# These read plain text.
_SAID = pattern(
    r"\b(?:(?:sopra|su|pre)?(?:citat|richiamat|menzionat)|medesim|stess|(?:pre|sud)?dett)[oa]\b"
    r"|\b(?:cit|tale)\b"
)
_NUMBER_ALONE = pattern(r"n? \d++ (?:/|del)")
_GENERAL = pattern(r"\b(?:decreto|codice|testo unico|t u|regolamento|statuto)\b")
_LOCAL = pattern(r"\b(?:regolamento|statuto|c c n l|contratto collettivo)\s\w.*")
_IDLE = pattern(r"\b(?:vigente|comunale|di|del\w*+|per|il|la|sul\w*+)\b")
_OF_SOMETHING = pattern(r"\b(?:de[il]|dell[aeo]?|degli)\s(?!art|comm|cit\b)")


def parse_statute(mention: Mention) -> Citation:
    text = plain(mention.text)
    cited = _cited(text, laws_in(text, mention.own))
    if not cited and _NUMBER_ALONE.match(text):  # "leggi n. 604/1966 e n. 300/1970"
        listed = f"{plain(mention.before)} {text}"
        cited = [(law, []) for law in laws_in(listed, mention.own) if law.end == len(listed)]
    if not cited:
        return _short_form(text, mention)
    law = cited[0][0]
    provisions = [one for other, parts in cited if other.key == law.key for one in parts]
    others = (
        joined(other.key, fragment(one), by="~")
        for other, parts in cited
        if other.key != law.key
        for one in parts or [{}]
    )
    fields = {
        "title": law.title,
        "number": law.number.serial,
        "date": law.number.date,
        "url": _url(law.key),
        "others": " ".join(others),
        **_pinpointed(provisions),
    }
    if law.presumed:
        return Citation(law.key, fields, recalls=(_CONTRACTS,), presumed=True)
    names = [*_articles(provisions), law.kind]
    if law.key in CONTRACT_CODES:
        names.append(_CONTRACTS)
    if defined := _DEFINED.match(mention.after):
        names.append(squeezed(defined[1]))
    return Citation(law.key, fields, names=tuple(filter(None, names)))


def _cited(text: str, laws: list[Law]) -> list[tuple[Law, list[Provision]]]:
    extents = extents_around(text, [(law.start, law.end) for law in laws])
    cited = []
    for law, (start, end) in zip(laws, extents, strict=True):
        # The provisions that open a citation are its first law's, whatever words come between.
        before = text[0 if law is laws[0] else start : law.start]
        if law.key:
            after, annex, rest = text[law.end : end].partition("allegato")
            cited.append((law, provisions_in(f"{before} {after}") + provisions_in(annex + rest)))
    return cited


def _short_form(text: str, mention: Mention) -> Citation:
    """Read "art. 5 della citata legge", "art. 3 del Regolamento edilizio" or a bare "art. 5"."""
    named, kind = _GENERAL.search(text) or _LOCAL.search(text), type_named(text)
    provisions = provisions_in("".join(runs_in(text)[:1]))
    fields = _pinpointed(provisions)
    if _SAID.search(text):
        return Citation(fields=fields, recalls=(*_articles(provisions), kind, PREVIOUS))
    if (local := _LOCAL.search(text)) and (title := _LOCAL_TITLE.search(mention.text)):
        # It has a name, and no public identifier.
        key = f"it:{squeezed(_IDLE.sub('', local[0].partition(' art')[0]))}"
        return Citation(key, {**fields, "title": spaced(mention.text[title.start() :])})
    if named:
        return Citation(fields=fields, recalls=(squeezed(text[named.start() :]),))
    is_of_another = kind or _OF_SOMETHING.search(
        f"{text} {plain(mention.after[:12])}"[: len(text) + 10]
    )
    return Citation(fields=fields, recalls=() if is_of_another else tuple(_articles(provisions)))


def _pinpointed(provisions: list[Provision]) -> dict[str, str]:
    return {"pinpoint": pinpoint(provisions), "provisions": " ".join(map(fragment, provisions))}


def _articles(provisions: list[Provision]) -> list[str]:
    """A bare "art. 5" is of the one law whose article 5 the document cites."""
    return [f"art{one[ARTICLE]}" for one in provisions if ARTICLE in one]


def _url(key: str) -> str:
    if key.startswith("CELEX"):
        return eur_lex_url(key, "IT")
    is_of_the_state = key.startswith(("urn:nir:stato", "urn:nir:presidente.repubblica"))
    return f"https://www.normattiva.it/uri-res/N2Ls?{key}" if is_of_the_state else ""
