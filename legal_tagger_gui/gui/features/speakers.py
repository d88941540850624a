"""The panel of speakers, and stepping from turn to turn."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox

from legal_tagger_gui.document.annotations import Turn
from legal_tagger_gui.document.marks import speaker_colour, speaker_title
from legal_tagger_gui.gui.features import speaker_fixes as fixes
from legal_tagger_gui.gui.features.statements import ask_to_export
from legal_tagger_gui.gui.mentions import turn_lines
from legal_tagger_gui.gui.naming import who_speaks, why_empty
from legal_tagger_gui.gui.reader.trail import Trail, step_from
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, tr_count

_MOST_ALIASES = 5


class SpeakersPanel(ListPanel):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Speakers"), self._rows)
        self.only = QCheckBox(tr("Only the chosen speaker"))
        self.only.setToolTip(tr("Fades what the others say."))
        self.only.toggled.connect(self._switch_only)
        self.header.addWidget(self.only)
        self._chosen: tuple[int, Trail] | None = None

    def refresh(self) -> None:
        super().refresh()
        reader = self._window.reader
        self.only.setVisible(reader is not None and _has_turns(reader))

    def _rows(self, reader: Reader, _: str) -> list[Row] | str:
        annotations = reader.opened.annotations
        turns: dict[int, list[Turn]] = defaultdict(list)
        for turn in annotations.turns:
            for index in turn.speakers:
                turns[index].append(turn)
        everybody = range(len(annotations.speakers))
        rows = [self._row(reader, index, turns[index]) for index in everybody if turns[index]]
        if silent := [self._row(reader, index, ()) for index in everybody if not turns[index]]:
            title = tr("Others who take part") if rows else tr("Who takes part")
            rows.append(Row(title, heading=True, children=silent.copy))
        nobody = tr("Nobody speaks here. Open a hearing record to see who says what.")
        return rows or why_empty(reader.opened, nobody)

    def _row(self, reader: Reader, index: int, turns: Sequence[Turn]) -> Row:
        speaker, text = reader.opened.annotations.speakers[index], reader.opened.text
        name, role = speaker.name or speaker.role, speaker.role if speaker.name else ""
        commands = self._commands(reader, index, turns)
        if not turns:
            mentions = [(mention.start, mention.end) for mention in speaker.mentions]
            choose = partial(reader.go_to, mentions[0]) if mentions else None
            return Row(name, role, choose=choose, commands=commands)
        labels = Counter(text[slice(*turn.label)] for turn in turns if len(turn.speakers) == 1)
        aliases = [
            each for each, _ in labels.most_common(_MOST_ALIASES) if each not in (name, role)
        ]
        called = tr("as {aliases}", aliases=", ".join(aliases)) if aliases else ""
        doubts = sum(turn.doubtful for turn in turns)
        doubtful = tr("{count} doubtful", count=doubts) if doubts else ""
        trail = Trail(speaker_title(speaker), speaker_colour(index), [turn.label for turn in turns])
        return Row(
            name,
            detail=" · ".join(filter(None, (role, called, doubtful))),
            note=tr_count("{count} turn", "{count} turns", len(turns)),
            colour=trail.colour,
            choose=partial(self._choose, reader, index, trail),
            children=partial(self._turn_rows, reader, index, trail, turns),
            commands=commands,
        )

    def _turn_rows(
        self, reader: Reader, index: int, trail: Trail, turns: Sequence[Turn]
    ) -> Iterator[Row]:
        annotations = reader.opened.annotations
        for turn, line in zip(turns, turn_lines(reader, turns), strict=True):
            yield Row(
                detail=f"{line}\n{who_speaks(annotations, turn)}" if turn.doubtful else line,
                choose=partial(self._choose, reader, index, trail, turn.label),
                commands={
                    tr("Who speaks…"): partial(fixes.ask_who_speaks, self._window, reader, turn)
                },
            )

    def _commands(
        self, reader: Reader, index: int, turns: Sequence[Turn]
    ) -> dict[str, Callable[[], object]]:
        window = self._window
        commands: dict[str, Callable[[], object]] = {
            tr("Rename…"): partial(fixes.ask_to_rename, window, reader, index),
            tr("Merge…"): partial(fixes.ask_to_merge, window, reader, index),
        }
        if own := [turn for turn in turns if len(turn.speakers) == 1]:
            commands[tr("Split…")] = partial(fixes.ask_to_split, window, reader, own)
        if turns:
            commands[tr("Export statements…")] = partial(
                ask_to_export, window, reader.opened, index
            )
        return commands

    def _choose(self, reader: Reader, index: int, trail: Trail, span: Span | None = None) -> None:
        again = reader.trail == trail
        self._chosen = index, trail
        reader.set_trail(trail, index if self.only.isChecked() else None)
        if again and span is None:
            reader.step()
        else:
            reader.go_to(span or trail.spans[0])

    def _switch_only(self, only: bool) -> None:
        reader = self._window.reader
        if reader and self._chosen and reader.trail == self._chosen[1]:
            reader.set_trail(reader.trail, self._chosen[0] if only else None)


def install(window: Window) -> None:
    window.add_panel("speakers", SpeakersPanel(window))
    command = window.reader_command
    window.add_to_menu(
        "go",
        command(tr("Next turn"), partial(_step, True), "Ctrl+Down", when=_has_turns),
        command(tr("Previous turn"), partial(_step, False), "Ctrl+Up", when=_has_turns),
    )


def _has_turns(reader: Reader) -> bool:
    return bool(reader.opened.annotations.turns)


def _step(forwards: bool, reader: Reader) -> None:
    only, turns = reader.only_speaker, reader.opened.annotations.turns
    labels = [turn.label for turn in turns if only is None or only in turn.speakers]
    if span := step_from(labels, reader.here, forwards):
        reader.go_to(span)
