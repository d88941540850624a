"""The rows that lead from a panel to a thing and to each of its mentions."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from legal_tagger_gui.document.annotations import Turn
from legal_tagger_gui.document.groups import Group
from legal_tagger_gui.document.pinpoints import pinpoints
from legal_tagger_gui.gui.naming import shortened
from legal_tagger_gui.gui.reader.trail import Trail
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span, sentence_around
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.words import translated


def trail_of(group: Group) -> Trail:
    spans = [(mention.start, mention.end) for mention in group.mentions]
    return Trail(group.name, group.mentions[0].label.colour, spans)


def group_row(reader: Reader, group: Group, detail: str = "", facts: Sequence[Row] = ()) -> Row:
    """Choosing it again goes on to the next mention. It unfolds to its facts, then mentions."""
    trail = trail_of(group)
    return Row(
        group.name,
        detail,
        note=str(len(group.mentions)),
        choose=partial(_walk, reader, trail),
        children=lambda: chain(facts, _mention_rows(reader, trail)),
    )


def places(reader: Reader, spans: Sequence[Span]) -> list[str]:
    document = reader.opened.document
    found = pinpoints(document, [start for start, _ in spans]) if document else [""] * len(spans)
    names = {place: translated(place) for place in set(found)}
    return [names[place] for place in found]


def mention_lines(reader: Reader, spans: Sequence[Span]) -> Iterator[str]:
    for span, place in zip(spans, places(reader, spans), strict=True):
        yield _placed(place, sentence_around(reader.opened.text, span, reach=36))


def turn_lines(reader: Reader, turns: Sequence[Turn]) -> Iterator[str]:
    for turn, place in zip(turns, places(reader, [turn.label for turn in turns]), strict=True):
        yield _placed(place, shortened(reader.opened.text[turn.start : turn.end].strip()))


def by_count(groups: Sequence[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: -len(group.mentions))


def _placed(place: str, words: str) -> str:
    return f"{place} · {words}" if place else words


def _walk(reader: Reader, trail: Trail) -> None:
    if reader.trail == trail:
        reader.step()
    else:
        _show(reader, trail, trail.spans[0])


def _show(reader: Reader, trail: Trail, span: Span) -> None:
    reader.set_trail(trail)
    reader.go_to(span)


def _mention_rows(reader: Reader, trail: Trail) -> Iterator[Row]:
    for span, line in zip(trail.spans, mention_lines(reader, trail.spans), strict=True):
        yield Row(detail=line, choose=partial(_show, reader, trail, span))
