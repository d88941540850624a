"""Tell whether a document corrects, revokes or annuls the act that it cites."""

import re

from legal_tagger_gui.languages.citation import Mention
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import day_first

_FULL_STOP = re.compile(r"\w{4}[.;]\s")

# These read plain text.
_CHANGE = pattern(  # "di rettificare, per errore materiale, il punto 1 della propria"
    r"\b(?:(?P<corrects>rettific|modific|correzion|corregg|integra)|(?P<revokes>revoc)"
    r"|(?P<annuls>annull))(?P<ending>a|are|e|ere|re|zione|amento)\b(?P<gap>(?:\D|\b\d\b){0,110})$"
)
_BY_MEANS_OF = pattern(
    r"\b(?:con|da(?:l|lla)?|mediante|giusta|vist[ao]|ai sensi|di cui)\b[a-z\s]{0,20}$"
)
_OWN_WORDS = pattern(r"(?:(?<!ad\s)(?<!per\s)oggetto :\D{0,60}|\bsi )$")


def effect_on(mention: Mention) -> str:
    """Only the document's subject and orders count: its recitals tell what other acts did."""
    before = plain(mention.before)
    change = _CHANGE.search(before)
    if not change or _BY_MEANS_OF.search(gap := change["gap"]):
        return ""
    if gap and _FULL_STOP.search(mention.before[-len(gap) :]):
        return ""
    earlier = before[: change.start()]
    follows_own_title = earlier.rstrip().endswith(day_first(mention.own.date or "?", " / "))
    is_ordered = change["ending"].endswith("re")
    if is_ordered or follows_own_title or _OWN_WORDS.search(earlier):
        return next(name for name in ("corrects", "revokes", "annuls") if change[name])
    return ""
