"""Find how far the provisions around each law reach, in plain Italian text."""

from collections.abc import Sequence
from itertools import zip_longest

from legal_tagger_gui.languages.it.provisions import INSERTED, LEVEL_WORD, ORDINAL
from legal_tagger_gui.languages.it.text import pattern

# The words of which a run of provisions is made.
_VALUE = (
    rf"(?:\d{{1,4}}+\b(?! [/.])(?: °)?|{INSERTED}|{ORDINAL}"
    r"|[a-z]\b(?: \))?|seg(?:g|uenti)\b|ss\b|periodo)"
)
_LINK = r"(?:[,()-]|(?:ed?|da|al?|de[il]|dell[aeo]?|degli|di|vigente|citat[oa]|nonche|ultimo)\b)"
_RUN = pattern(
    r"\b(?=(?:art|comm[ai]\b|allegat[oi] (?!al)|considerando|lett|paragraf|punt[oi]\b)"
    rf"|{ORDINAL} comma)"
    rf"(?:(?:{LEVEL_WORD}|{_VALUE}|{_LINK}) ){{2,80}}+"
)
_FURTHER_ARTICLE = pattern(
    rf" ,? (?:e\b|,) (?P<run>\d{{1,4}}+\b (?:(?:{LEVEL_WORD}|{_VALUE}|{_LINK}) ){{0,30}}+)"
)
_LAST_LINKS = pattern(rf"(?:\s(?:[,(-]|nn?\b|art\w*+|(?!\))(?![ae]\s\)){_LINK})){{1,8}} $")
_NEXT_ARTICLE = pattern(r"\b(?:e|nonche) (?:del\w*+|degli|al\w*+)? (?P<article>art)")
_FOLLOWS = pattern(r" [,(-]? ")


def runs_in(text: str) -> list[str]:
    """The stretches of a plain text that consist of provisions."""
    return _RUN.findall(text)


def extents_around(text: str, laws: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The span of each law together with the provisions before it and after it."""
    if not laws:
        return []
    extents = []
    start = _leading(text, 0, laws[0][0])
    for (law_start, end), following in zip_longest(laws, laws[1:]):
        limit = next_start = following[0] if following else len(text)
        has_articles = start < law_start
        if following and has_articles and (further := _FURTHER_ARTICLE.fullmatch(text, end, limit)):
            next_start = further.start("run")  # "artt. 2697 c.c. e 115 c.p.c."
        elif following:
            next_start = _leading(text, end, limit)
        # "codice civile, art. 2697, e dell'art. 360 c.p.c." has a share for each.
        is_shared = not has_articles and _FOLLOWS.fullmatch(text, end, next_start)
        if is_shared and (parting := _NEXT_ARTICLE.search(text, next_start, limit)):
            next_start = parting.start("article")
        extents.append((start, _trailing(text, end, next_start)))
        start = next_start
    return extents


def _leading(text: str, start: int, law: int) -> int:
    """Where the provisions that lead up to a law begin."""
    return next((run.start() for run in _RUN.finditer(text, start, law) if run.end() == law), law)


def _trailing(text: str, law: int, end: int) -> int:
    """Where the provisions that follow a law end."""
    gap = _FOLLOWS.match(text, law, end)
    if not gap or not (run := _RUN.match(text, gap.end(), end)):
        return law
    return run.start() + len(_LAST_LINKS.sub("", run[0].rstrip()))
