"""Find how far the provisions around each law reach, in plain Italian text."""

from collections.abc import Iterator, Sequence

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
_NEXT_ARTICLE = pattern(r"\b(?:e|nonche) (?:del\w*+|degli|al\w*+)? art")
_FOLLOWS = pattern(r" [,(-]? $")


def runs_in(text: str) -> list[str]:
    """The stretches of a plain text that consist of provisions."""
    return _RUN.findall(text)


def extents_around(text: str, laws: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The span of each law together with the provisions before it and after it."""
    extents = [list(law) for law in laws]
    for place in range(len(laws) + 1 if laws else 0):
        previous = extents[place - 1] if place else None
        following = extents[place] if place < len(laws) else None
        start, end = previous[1] if previous else 0, following[0] if following else len(text)
        has_articles = previous is not None and previous[0] < laws[place - 1][0]
        for first, last in _runs(text, start, end, has_articles):
            follows = previous is not None and bool(_FOLLOWS.fullmatch(text, start, first))
            if following and last == end:
                # "codice civile, art. 2697, e dell'art. 360 c.p.c." has a share for each.
                parting = (
                    _NEXT_ARTICLE.search(text, first, last)
                    if follows and not has_articles
                    else None
                )
                following[0], last = (
                    (parting.end() - 3, parting.start()) if parting else (first, first)
                )
            if previous and follows and last > first:
                links = _LAST_LINKS.search(text[first:last].rstrip())
                previous[1] = first + (links.start() if links else len(text[first:last].rstrip()))
    return [(start, end) for start, end in extents]


def _runs(text: str, start: int, end: int, has_articles: bool) -> Iterator[tuple[int, int]]:
    further = (
        _FURTHER_ARTICLE.fullmatch(text, start, end) if has_articles and end < len(text) else None
    )
    if further:  # "artt. 2697 c.c. e 115 c.p.c."
        yield further.span("run")
    else:
        yield from (run.span() for run in _RUN.finditer(text, start, end))
