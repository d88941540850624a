"""Where the user has been, for going back and forward as in a browser."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from legal_tagger_gui.gui.panes import Panes
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span
from legal_tagger_gui.gui.tab import Tab


@dataclass(frozen=True, slots=True)
class Visit:
    path: Path
    place: float = 0
    selection: Span = (0, 0)

    def restore(self, reader: Reader) -> None:
        reader.go_to_place(self.place)
        reader.select(*self.selection)


class History:
    def __init__(self, panes: Panes, open: Callable[[Path, int | None], Tab]) -> None:
        self._panes, self._open = panes, open
        self.behind: list[Visit] = []
        self.ahead: list[Visit] = []

    def visit(self, path: Path, side: int | None = None) -> Tab:
        self._leave(self.behind)
        self.ahead.clear()
        return self._open(path, side)

    def step(self, origin: list[Visit], other: list[Visit]) -> None:
        self._leave(other)
        visit = origin.pop()
        self._open(visit.path, None).with_reader(visit.restore)

    def _leave(self, visits: list[Visit]) -> None:
        if tab := self._panes.current:
            where = (tab.reader.place, tab.reader.selection) if tab.reader else ()
            visits.append(Visit(tab.opened.path, *where))
