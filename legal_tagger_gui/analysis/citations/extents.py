"""Set the tagger's spans against the extents of the citations that a grammar is certain of."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import CITATIONS, Label
from legal_tagger_gui.languages.citation import Span

_SCORE = 0.9


def parted(entities: Iterable[Entity], parting: re.Pattern[str]) -> Iterator[Entity]:
    """One entity for each case, where the tagger has marked a list of them as one."""
    for entity in entities:
        gaps = (
            [gap.span() for gap in parting.finditer(entity.text)]
            if entity.label is Label.REF
            else []
        )
        if not gaps:
            yield entity
            continue
        edges = [0, *(edge for gap in gaps for edge in gap), len(entity.text)]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            yield replace(
                entity,
                start=entity.start + start,
                end=entity.start + end,
                text=entity.text[start:end],
            )


def with_missed(text: str, entities: Sequence[Entity], extents: Sequence[Span]) -> list[Entity]:
    """Add each extent in which the tagger saw no citation, at most a court or a date inside it."""
    starts, ends = [one.start for one in entities], [one.end for one in entities]
    found: list[Entity] = []
    taken = 0
    for start, end, label in extents:
        first, last = bisect_right(ends, start), bisect_left(starts, end)
        inside = entities[first:last]
        if all(
            one.label not in CITATIONS and start <= one.start < one.end <= end for one in inside
        ):
            found += [*entities[taken:first], Entity(start, end, label, text[start:end], _SCORE)]
            taken = last
    return [*found, *entities[taken:]]


def whole_of(entity: Entity, extents: Sequence[Span]) -> Span:
    """What to parse for an entity, which the tagger may have cut short or labelled wrongly."""
    first = bisect_right(extents, entity.start, key=lambda extent: extent[1])
    last = bisect_left(extents, entity.end, key=lambda extent: extent[0])
    if first >= last:
        return entity.start, entity.end, entity.label
    start, end = min(entity.start, extents[first][0]), max(entity.end, extents[last - 1][1])
    covers = extents[first][0] <= entity.start or entity.end <= extents[last - 1][1]
    return start, end, extents[first][2] if covers else entity.label


def apart(extents: Sequence[Span]) -> list[Span]:
    """In order, less each that overlaps an earlier or a longer one."""
    kept: list[Span] = []
    for extent in sorted(extents, key=lambda extent: (extent[0], -extent[1])):
        if not kept or extent[0] >= kept[-1][1]:
            kept.append(extent)
    return kept
