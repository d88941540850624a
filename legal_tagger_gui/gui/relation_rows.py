"""The rows that say how a thing is related to others. Each leads to the words that say so."""

from collections import defaultdict
from functools import partial

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.relations import facts_of
from legal_tagger_gui.gui.mentions import places
from legal_tagger_gui.gui.naming import shortened
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.words import tr


def relation_rows(reader: Reader) -> dict[int, list[Row]]:
    """By the start of the mention at either end, whether or not its label is switched on."""
    facts, wording = list(facts_of(reader.opened.annotations, set(Label))), _wording()
    spans = [(min(f.head.start, f.tail.start), max(f.head.end, f.tail.end)) for f in facts]
    rows = defaultdict(list)
    for (head, verb, tail), span, place in zip(facts, spans, places(reader, spans), strict=True):
        go = partial(reader.go_to, span)
        of_head, of_tail = wording[verb]
        rows[head.start].append(Row(of_head, _name(tail), place, choose=go))
        rows[tail.start].append(Row(of_tail, _name(head), place, choose=go))
    return rows


def _wording() -> dict[str, tuple[str, str]]:
    """What each verb of a Fact says of its head, and of its tail."""
    return {
        "part of": (tr("Part of"), tr("Includes")),
        "works in": (tr("Works in"), tr("Workplace of")),
        "born in": (tr("Born in"), tr("Birthplace of")),
        "placed in": (tr("Based in"), tr("Seat or home of")),
        "related to": (tr("Related to"), tr("Related to")),
    }


def _name(entity: Entity) -> str:
    return shortened(entity.text)
