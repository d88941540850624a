"""The panel of entities, the switch of each label, and stepping from highlight to highlight."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.groups import Group, groups_of
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.gui.features.grouping import ask_to_merge, ask_to_split
from legal_tagger_gui.gui.matching import folded
from legal_tagger_gui.gui.mentions import by_count, group_row, trail_of
from legal_tagger_gui.gui.naming import key_and_score, why_empty
from legal_tagger_gui.gui.reader.trail import step_from
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.relation_rows import relation_rows
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

# Labels that have one plain name, as LEG and LAW do, are one to the user.
_LABELS_NAMED = {
    label.plain_name: [other for other in Label if other.plain_name == label.plain_name]
    for label in Label
}
_MOST_OF_A_LABEL = 8  # at first, so that the next label is in sight
_MOST_FACTS_SHOWN = 1  # while a row is folded


def install(window: Window) -> None:
    display = window.services.display
    panel = ListPanel(window, tr("Entities"), partial(_rows, window), filter_hint=tr("Filter"))
    panel.tree.first_batch = _MOST_OF_A_LABEL
    display.changed.connect(panel.refresh)
    window.add_panel("entities", panel)

    names = QAction(tr("Show &label names on the page"), window, checkable=True)
    names.setChecked(display.names)
    names.triggered.connect(display.show_names)
    scores = QAction(tr("Show keys and scores"), window, checkable=True)
    scores.setChecked(display.scores)
    scores.triggered.connect(display.show_scores)
    window.add_to_menu("view", _label_menu(window), names, scores)

    command = window.reader_command
    window.add_to_menu(
        "go",
        command(tr("Next highlight"), partial(_step, True), "Alt+Down"),
        command(tr("Previous highlight"), partial(_step, False), "Alt+Up"),
    )
    window.reader_added.connect(lambda reader: reader.activated.connect(partial(_trace, reader)))


def _rows(window: Window, reader: Reader, typed: str) -> list[Row] | str:
    groups, wanted = groups_of(reader.opened.annotations.entities), folded(typed).strip()
    if not groups:
        return why_empty(reader.opened, tr("No names or citations were found in this document."))
    rows, relations = [], relation_rows(reader)
    for name, labels in _LABELS_NAMED.items():
        listed = [group for label in labels for group in groups.get(label, ())]
        if listed := [group for group in listed if not wanted or _fits(group, wanted)]:
            row = Row(
                tr(name),
                note=str(sum(len(group.mentions) for group in listed)),
                colour=labels[0].colour,
                heading=True,
                children=partial(_group_rows, window, reader, by_count(listed), relations),
                switch=partial(reader.display.show_labels, labels),
                on=labels[0] in reader.display.labels,
            )
            rows.append(row)
    return rows or tr("Nothing fits the filter. Try fewer letters.")


def _fits(group: Group, wanted: str) -> bool:
    spellings = {group.name, *(mention.text for mention in group.mentions)}
    return any(wanted in folded(spelling) for spelling in spellings)


def _group_rows(
    window: Window, reader: Reader, groups: Sequence[Group], relations: Mapping[int, list[Row]]
) -> Iterator[Row]:
    for group in groups:
        commands = {tr("Merge…"): partial(ask_to_merge, window, reader, group.mentions[0])}
        if len(group.mentions) > 1:
            commands[tr("Split…")] = partial(ask_to_split, window, reader, group.mentions[0])
        # What is said twice is listed once, with its first place.
        facts: dict[str, Row] = {}
        for fact in (row for mention in group.mentions for row in relations.get(mention.start, ())):
            facts.setdefault(f"{fact.title}: {fact.detail}", fact)
        details = [*facts][:_MOST_FACTS_SHOWN]
        if reader.display.scores:
            details.append(key_and_score(min(group.mentions, key=lambda mention: mention.score)))
        row = group_row(reader, group, "\n".join(details), [*facts.values()])
        yield replace(row, commands=commands)


def _label_menu(window: Window) -> QMenu:
    display, menu = window.services.display, QMenu(tr("&Highlight"), window)

    def follow() -> None:
        for action, labels in zip(menu.actions(), _LABELS_NAMED.values(), strict=True):
            action.setChecked(labels[0] in display.labels)

    for name, labels in _LABELS_NAMED.items():
        action = menu.addAction(tr(name))
        action.setCheckable(True)
        action.triggered.connect(lambda on, labels=labels: display.show_labels(labels, on))
    display.changed.connect(follow)
    follow()
    return menu


def _step(forwards: bool, reader: Reader) -> None:
    shown = reader.display.labels
    spans = [(e.start, e.end) for e in reader.opened.annotations.entities if e.label in shown]
    if span := step_from(spans, reader.here, forwards):
        reader.go_to(span)


def _trace(reader: Reader, entity: Entity) -> None:
    """Show where else the clicked thing is named."""
    entities = reader.opened.annotations.entities
    same = [e for e in entities if e.key == entity.key and e.label == entity.label and e.key]
    if len(same) > 1:
        reader.set_trail(trail_of(groups_of(same)[entity.label][0]))
    elif reader.trail and not reader.trail.searched:
        reader.set_trail(None)
