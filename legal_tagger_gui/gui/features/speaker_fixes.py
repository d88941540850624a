"""Say who speaks a turn, and rename, merge or split a speaker."""

from collections.abc import Callable, Sequence
from functools import partial

from legal_tagger_gui.document.annotations import Annotations, Turn
from legal_tagger_gui.document.marks import speaker_title
from legal_tagger_gui.gui.mentions import turn_lines
from legal_tagger_gui.gui.naming import shortened
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.selection import selected_turn
from legal_tagger_gui.gui.widgets.questions import Choice, Form
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import AssignTurns, MergeSpeakers, RenameSpeaker, Who, who


def install(window: Window) -> None:
    def ask(reader: Reader) -> None:
        if turn := selected_turn(reader):
            ask_who_speaks(window, reader, turn)

    action = window.reader_command(tr("Say who &speaks…"), ask, "S", when=selected_turn)
    window.add_to_menu("correct", action)
    window.context_actions["correct"].append(action)


def ask_who_speaks(window: Window, reader: Reader, turn: Turn) -> None:
    opened, annotations = reader.opened, reader.opened.annotations
    label, everybody = opened.quote(*turn.label), range(len(annotations.speakers))
    order = list(dict.fromkeys((*turn.candidates, *turn.speakers, *everybody)))
    options = [speaker_title(annotations.speakers[index]) for index in order]
    for place in range(len(turn.candidates)):
        options[place] = tr("{speaker}: fits the label", speaker=options[place])

    def choose(chosen: list[int]) -> None:
        known = [who(annotations, order[place]) for place in chosen if place < len(order)]
        everywhere = dialog.also.isChecked()

        def assign(*new: Who) -> None:
            opened.correct(AssignTurns((label,), (*known, *new), everywhere))

        if len(order) in chosen:
            _ask_for_newcomer(window, annotations, assign)
        else:
            assign()

    alike = sum(
        _solid(opened.text[slice(*t.label)]) == _solid(label.text) for t in annotations.turns
    )
    also = tr("All {count} turns with this label", count=alike) if alike > 1 else ""
    title = tr("Who speaks as “{label}”?", label=shortened(label.text))
    dialog = Choice(window, title, tr("Assign"), tr("Hold Ctrl or Shift to choose several."))
    dialog.offer([*options, tr("Somebody else…")], choose, several=True, also=also)


def ask_to_rename(window: Window, reader: Reader, index: int) -> None:
    opened, speaker = reader.opened, who(reader.opened.annotations, index)
    Form(window, tr("Rename the speaker"), tr("Rename")).fill(
        {tr("Name"): speaker.name, tr("Role"): speaker.role},
        lambda name, role: opened.correct(RenameSpeaker(speaker, name, role)),
    )


def ask_to_merge(window: Window, reader: Reader, index: int) -> None:
    opened, annotations = reader.opened, reader.opened.annotations
    others = [other for other in range(len(annotations.speakers)) if other != index]

    def merge(chosen: list[int]) -> None:
        opened.correct(MergeSpeakers(who(annotations, index), who(annotations, others[chosen[0]])))

    title = tr(
        "{speaker} is the same person as…", speaker=speaker_title(annotations.speakers[index])
    )
    options = [speaker_title(annotations.speakers[other]) for other in others]
    Choice(window, title, tr("Merge")).offer(options, merge)


def ask_to_split(window: Window, reader: Reader, turns: Sequence[Turn]) -> None:
    opened, annotations = reader.opened, reader.opened.annotations

    def assign(chosen: list[int], newcomer: Who) -> None:
        labels = tuple(opened.quote(*turns[place].label) for place in chosen)
        opened.correct(AssignTurns(labels, (newcomer,)))

    def name(chosen: list[int]) -> None:
        _ask_for_newcomer(window, annotations, partial(assign, chosen))

    title = tr("Which turns are somebody else's?")
    dialog = Choice(window, title, tr("Split off"), tr("Hold Ctrl or Shift to choose several."))
    dialog.offer(turn_lines(reader, turns), name, several=True)


def _ask_for_newcomer(
    window: Window, annotations: Annotations, then: Callable[[Who], object]
) -> None:
    def add(name: str, role: str) -> None:
        namesakes = sum(speaker.name == name for speaker in annotations.speakers)
        then(Who(name, role, nth=namesakes))  # so that it is taken for none of them

    Form(window, tr("Who is it?"), tr("Add")).fill({tr("Name"): "", tr("Role"): ""}, add)


def _solid(label: str) -> str:
    return "".join(label.split())
