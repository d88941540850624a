"""Go through the doubtful mentions and turns by keyboard: accept, fix, next."""

from functools import partial

from legal_tagger_gui.document.annotations import Entity, Turn
from legal_tagger_gui.document.doubts import Doubts, doubts_of
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.reader.trail import Trail, step_from
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.selection import selected_mention, selected_turn
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import AssignTurns, Tag, who


class Queue:
    """Once the doubt that it shows is settled, in whatever way, it goes on to the next."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._shown: tuple[Reader, Span] | None = None
        self._trail: Trail | None = None
        command = window.reader_command
        accept_all = partial(self.accept, everywhere=True)
        window.add_to_menu(
            "correct",
            command(tr("Next in doubt"), self.step, "J"),
            command(tr("Previous in doubt"), partial(self.step, forwards=False), "K"),
            command(tr("Accept"), self.accept, "Y", when=_acceptable),
            command(tr("Accept all like it"), accept_all, "Shift+Y", when=_acceptable),
        )
        window.changed.connect(self._follow)
        window.selected.connect(self._note_place)

    def step(self, reader: Reader, forwards: bool = True) -> None:
        self._step_from(reader, reader.here, forwards)

    def show(self, reader: Reader, span: Span) -> None:
        self._trail = Trail(tr("In doubt"), theme.current().accent, list(doubts_in(reader)))
        reader.set_trail(self._trail)
        reader.go_to(span)

    def accept(self, reader: Reader, everywhere: bool = False) -> None:
        """After a fix that left no doubt, such as a moved edge, this only goes on."""
        opened, thing = reader.opened, _acceptable(reader)
        if isinstance(thing, Turn):
            speakers = tuple(who(opened.annotations, index) for index in thing.speakers)
            opened.correct(AssignTurns((opened.quote(*thing.label),), speakers, everywhere))
        elif thing and (thing.score < 1 or everywhere):
            opened.correct(Tag(opened.quote(thing.start, thing.end), thing.label, everywhere))
        else:
            self.step(reader)

    def _step_from(self, reader: Reader, here: Span, forwards: bool) -> None:
        if span := step_from(list(doubts_in(reader)), here, forwards):
            self.show(reader, span)
        elif reader.opened.ready:
            self._shown = None
            reader.set_trail(None)
            self._window.say(tr("Nothing is left in doubt."))

    def _note_place(self) -> None:
        """The user may also get to a doubt by the trail's own buttons, or by a click."""
        reader, trail = self._window.reader, self._trail
        if reader and trail and reader.trail is trail and reader.selection in trail.spans:
            self._shown = reader, reader.selection

    def _follow(self) -> None:
        reader = self._window.reader
        if reader is None or self._shown != (reader, reader.selection):
            self._shown = None
        elif reader.selection not in doubts_in(reader):
            self._step_from(reader, reader.selection, forwards=True)


def doubts_in(reader: Reader) -> Doubts:
    return doubts_of(reader.opened.annotations, reader.display.labels)


def _acceptable(reader: Reader) -> Entity | Turn | None:
    turn = selected_turn(reader)
    if turn and turn.label == reader.selection:
        return turn if turn.doubtful and turn.speakers else None
    return selected_mention(reader)
