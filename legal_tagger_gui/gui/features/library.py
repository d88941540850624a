"""The Library panel: the user's folders or, once something is typed, what a search finds."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from legal_tagger_gui.gui.background import Task, in_thread
from legal_tagger_gui.gui.citation_states import normalised, state_of
from legal_tagger_gui.gui.features import folder_rows, folders
from legal_tagger_gui.gui.indexer import Indexer
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.typed_dates import iso_date
from legal_tagger_gui.gui.widgets.panel import Listing, Panel
from legal_tagger_gui.gui.widgets.plain import button
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.widgets.search_form import SearchForm
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Folder, Hit, Query

_MOST_HITS = 100
_PAUSE_MILLISECONDS = 200


def install(window: Window) -> None:
    panel = LibraryPanel(window)
    window.add_panel("library", panel, needs_document=False)

    def show() -> None:
        window.sidebar.show_panel("library")
        panel.start_search()
        panel.form.words.setFocus()
        panel.form.words.selectAll()

    def find_citers(reader: Reader) -> None:
        if entity := reader.selected_entity:
            panel.form.ask_for_citers(entity.fields.get("title") or normalised(entity), entity.key)
            show()

    def is_citation(reader: Reader) -> object:
        entity = reader.selected_entity
        return entity and state_of(entity, reader.opened.annotations)

    search = window.command(tr("&Search the library"), show, "Ctrl+Shift+F")
    citers = window.reader_command(tr("Find what else &cites this"), find_citers, when=is_citation)
    window.add_to_menu("library", search, citers)
    window.context_actions["follow"].append(citers)


class LibraryPanel(Panel):
    def __init__(self, window: Window) -> None:
        super().__init__(tr("Library"))
        self._window, self._indexer = window, Indexer.of(window)
        self.form = SearchForm()
        self._add = button(tr("Add a folder of cases…"), partial(folders.ask_and_add, window))
        self.header.addWidget(self.form)
        self.header.addWidget(self._add)
        self.setFocusProxy(self.form)
        self._from: Path | None = None  # the document from which the search was started
        self._looking: Task[tuple[list[Folder], Path | None]] | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._refresh)
        for signal in (window.changed, self.form.changed, self._indexer.progressed):
            signal.connect(self._follow)
        window.library_changed.connect(self._refresh)

    def start_search(self) -> None:
        """A search keeps the matter that it began in, while its hits are opened."""
        tab = self._window.panes.current
        self._from = tab.opened.path if tab else None
        self._refresh_soon()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _follow(self) -> None:
        if self.form.query == Query():
            self.start_search()
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._pause.isActive():
            self._pause.start()

    def _refresh(self) -> None:
        library, path = self._window.services.library, self._from
        if self._looking:
            self._looking.cancel()
        if self.isVisible():
            self._looking = in_thread(
                lambda _: (library.folders(), library.folder_of(path) if path else None)
            ).then(lambda found: self._list(*found), self.show_failure, owner=self)

    def _list(self, added: list[Folder], own: Path | None) -> None:
        self.form.offer(added, own)
        query, within = self.form.query, self.form.within
        searching = bool(added) and query != Query()
        self.form.setVisible(bool(added))
        self._add.setVisible(not searching)
        if searching:
            self.fill(partial(_hit_rows, self._window, query, within), (query, within))
        else:
            self.fill(partial(folder_rows.rows, self._window, added, self._indexer), "folders")


def _hit_rows(window: Window, typed: Query, within: Path | None) -> Listing:
    query = replace(typed, since=iso_date(typed.since), until=iso_date(typed.until))
    hits = window.services.library.search(query, within, _MOST_HITS + 1)
    rows = [_hit_row(window, hit) for hit in hits[:_MOST_HITS]]
    if len(hits) > _MOST_HITS:
        rows.append(Row(detail=tr("There are more. Narrow the search to see them.")))
    return rows or tr("Nothing was found. Try the stem of a word, or fewer words.")


def _hit_row(window: Window, hit: Hit) -> Row:
    target = hit.target
    start, end = hit.marks[0] if hit.marks else (0, 0)

    def visit() -> None:
        tab = window.history.visit(target.path)
        tab.when_ready(lambda reader: reader.go_to((hit.start + start, hit.start + end)))

    place = " · ".join(filter(None, (target.identity.date, target.folder.name, target.path.name)))
    detail = f"{'…' * bool(hit.start)}{hit.snippet}…\n{place}"
    shift = int(bool(hit.start))
    marks = tuple((first + shift, last + shift) for first, last in hit.marks)
    return Row(target.name, detail, marks=marks, choose=visit)
