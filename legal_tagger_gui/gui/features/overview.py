"""The overview: which decision this is, between whom, what it relies on, and what happened when."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.groups import Group, groups_of
from legal_tagger_gui.document.labels import CITATIONS, Label
from legal_tagger_gui.gui.mentions import by_count, group_row, places
from legal_tagger_gui.gui.naming import why_empty
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import sentence_around
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import cites_itself

_MOST_LISTED = 5
_ISO_DATE = re.compile(r"\d{4}-\d\d(?:-\d\d)?")


def install(window: Window) -> None:
    window.add_panel("overview", ListPanel(window, tr("Overview"), _rows))


def _rows(reader: Reader, _: str) -> list[Row] | str:
    annotations = reader.opened.annotations
    groups = groups_of(e for e in annotations.entities if not cites_itself(e, annotations))
    parties = _party_rows(reader)
    named = [] if parties else [*groups.get(Label.PER, ()), *groups.get(Label.ORG, ())]
    cited = [group for label in Label if label in CITATIONS for group in groups.get(label, ())]
    sections = {
        tr("This document"): _identity_rows(annotations),
        tr("Parties"): parties,
        tr("Most named"): _most(reader, [group for group in named if len(group.mentions) > 1]),
        tr("Most cited"): _most(reader, cited),
        tr("Timeline"): list(_timeline(reader)),
    }
    rows = [
        Row(title, heading=True, children=each.copy) for title, each in sections.items() if each
    ]
    return rows or why_empty(reader.opened, tr("No court, party, citation or date was found."))


def _identity_rows(annotations: Annotations) -> list[Row]:
    identity = annotations.identity
    facts = {
        tr("Title"): identity.title,
        tr("Court or body"): identity.court,
        tr("Number"): identity.number,
        tr("Date"): identity.date and _spelled(identity.date),
    }
    return [Row(value, name) for name, value in facts.items() if value]


def _party_rows(reader: Reader) -> list[Row]:
    rows = []
    for party in reader.opened.annotations.speakers:
        if party.capacity == "party" and party.name:
            spans = [(mention.start, mention.end) for mention in party.mentions]
            choose = partial(reader.go_to, spans[0]) if spans else None
            rows.append(Row(party.name, party.role, choose=choose))
    return rows


def _most(reader: Reader, groups: Sequence[Group]) -> list[Row]:
    return [group_row(reader, group) for group in by_count(groups)[:_MOST_LISTED]]


def _timeline(reader: Reader) -> Iterator[Row]:
    entities = reader.opened.annotations.entities
    dated = sorted((day, (e.start, e.end)) for e in entities if (day := _day(e)))
    told = set()  # the date beside each signature is one event
    for (day, span), place in zip(dated, places(reader, [s for _, s in dated]), strict=True):
        words = sentence_around(reader.opened.text, span)
        if (day, words) not in told:
            told.add((day, words))
            yield Row(_spelled(day), words, place, choose=partial(reader.go_to, span))


def _day(entity: Entity) -> str:
    match = _ISO_DATE.search(entity.key) if entity.label == Label.DAT else None
    return match[0] if match else ""


def _spelled(iso: str) -> str:
    """2019-03-12 is "12 March 2019" and 2019-03 is "March 2019", in the interface's language."""
    has_day = len(iso) > len("2019-03")
    date = QDate.fromString(iso if has_day else f"{iso}-01", Qt.DateFormat.ISODate)
    return QLocale().toString(date, tr("d MMMM yyyy") if has_day else tr("MMMM yyyy")) or iso
