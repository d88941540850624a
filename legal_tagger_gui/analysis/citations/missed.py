"""Add the citations that a grammar is certain of and the tagger missed."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.languages.citation import Span

_SCORE = 0.9


def with_missed(text: str, entities: Sequence[Entity], certain: Iterable[Span]) -> list[Entity]:
    """The entities and each certain span that overlaps nothing else, in order."""
    ends = [entity.end for entity in entities]
    added, reached = [], 0
    for start, end, label in sorted(certain):
        following = bisect_right(ends, start)
        if start >= reached and (following == len(ends) or entities[following].start >= end):
            added.append(Entity(start, end, label, text[start:end], _SCORE))
            reached = end
    return sorted([*entities, *added], key=lambda entity: entity.start)
