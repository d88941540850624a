"""The panel of what awaits the reviewer: doubts, corrections that fit no more, and notes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.doubts import Doubts
from legal_tagger_gui.gui.edit_wording import described
from legal_tagger_gui.gui.features.notes import note_rows
from legal_tagger_gui.gui.features.review_queue import Queue, doubts_in
from legal_tagger_gui.gui.features.speaker_fixes import ask_who_speaks
from legal_tagger_gui.gui.mentions import places
from legal_tagger_gui.gui.naming import shortened, who_speaks, why_empty
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.plain import label
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import Discard, Untag


def install(window: Window) -> None:
    window.add_panel("review", ReviewPanel(window))


class ReviewPanel(ListPanel):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Review"), self._rows)
        self._queue = Queue(window)
        keys = tr(
            "Press J for the next doubt, Y to accept it, Delete to remove it, or a label's key "
            "from the Correct menu."
        )
        self.header.addWidget(label(keys, "muted", wrap=True))
        window.services.display.changed.connect(self.refresh)

    def _rows(self, reader: Reader, _: str) -> list[Row] | str:
        opened, doubts = reader.opened, doubts_in(reader) if reader.opened.ready else {}
        sections: tuple[tuple[str, int, Callable[[], Iterable[Row]]], ...] = (
            (tr("No longer placed"), len(opened.standing.adrift), partial(_adrift_rows, reader)),
            (tr("In doubt"), len(doubts), partial(self._doubt_rows, reader, doubts)),
            (tr("Notes"), len(opened.annotations.notes), partial(note_rows, self._window, reader)),
        )
        rows = [
            Row(title, note=str(count), heading=True, children=children)
            for title, count, children in sections
            if count
        ]
        nothing = tr("Nothing is in doubt. The models can still miss a name, or be sure and wrong.")
        return rows or why_empty(opened, nothing)

    def _doubt_rows(self, reader: Reader, doubts: Doubts) -> Iterator[Row]:
        opened = reader.opened
        for (span, thing), place in zip(doubts.items(), places(reader, [*doubts]), strict=True):
            commands = {tr("Accept"): partial(self._accept, reader, span)}
            if isinstance(thing, Entity):
                guess = tr(thing.label.plain_name)
                commands[tr("Remove")] = partial(self._remove, reader, thing)
            else:
                guess = who_speaks(opened.annotations, thing)
                commands[tr("Who speaks…")] = partial(ask_who_speaks, self._window, reader, thing)
            show = partial(self._queue.show, reader, span)
            words = shortened(opened.text[slice(*span)])
            yield Row(words, guess, place, choose=show, commands=commands)

    def _accept(self, reader: Reader, span: Span) -> None:
        self._queue.show(reader, span)
        self._queue.accept(reader)

    def _remove(self, reader: Reader, mention: Entity) -> None:
        self._queue.show(reader, (mention.start, mention.end))
        reader.opened.correct(Untag(reader.opened.quote(mention.start, mention.end), mention.label))


def _adrift_rows(reader: Reader) -> Iterator[Row]:
    for edit in reader.opened.standing.adrift:
        discard = partial(reader.opened.correct, Discard(edit))
        yield Row(*described(edit), commands={tr("Discard"): discard})
