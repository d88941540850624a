"""The status bar: what is selected, the document's progress and language, and the device."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QActionGroup
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.citation_states import state_of
from legal_tagger_gui.gui.naming import key_and_score
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import label, named
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.work.edition import edition
from legal_tagger_gui.work.opening import device_in_use
from legal_tagger_gui.work.pages import load_renderer

_LONGEST_QUOTED = 80


def install(window: Window) -> None:
    window.add_to_menu("edit", Status(window).languages)


class Status(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, bar = window, window.statusBar()
        self.languages = self._language_menu()
        self.language = named(QToolButton(), tr("Language of the document"))
        self.language.setToolTip(tr("Language of the document"))
        self.language.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.language.setMenu(self.languages)
        self.device = label()
        self.device.setToolTip(tr("The models run on this computer. Nothing is sent anywhere."))
        self.selection = label()
        self.selection.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        bar.addWidget(self.selection, 1)
        bar.addPermanentWidget(self.language)
        bar.addPermanentWidget(self.device)
        self.progress = Activity(bar, "Opening")
        window.changed.connect(self._follow)
        window.changed.connect(self._name_selection)
        window.selected.connect(self._name_selection)
        window.services.display.changed.connect(self._name_selection)
        bar.messageChanged.connect(self._name_selection)
        window.reader_added.connect(lambda reader: reader.activated.connect(bar.clearMessage))
        window.document_added.connect(self._watch)
        QTimer.singleShot(0, self, self._warm_up)

    def _language_menu(self) -> QMenu:
        menu = QMenu(tr("&Language of the document"), self._window)
        group = QActionGroup(menu)
        for language in (None, *Language):
            name = tr(language.plain_name) if language else tr("Detect")
            action = self._window.reader_command(name, partial(_choose_language, language))
            action.setCheckable(True)
            menu.addAction(group.addAction(action))
        return menu

    def _watch(self, opened: OpenDocument) -> None:
        opened.progressed.connect(self._show_progress)
        opened.finished.connect(self._ask_device)

    def _warm_up(self) -> None:
        if self._window.panes.current is None:
            self._ask_device()
            self._window.services.rendering.submit(load_renderer)
            in_thread(lambda _: edition())  # by which the cache is looked up

    def _ask_device(self) -> None:
        self._window.services.reading.submit(device_in_use).then(self._show_device, owner=self)

    def _show_device(self, device: str) -> None:
        self.device.setText(tr("Runs on: {device}", device=tr(device)))

    def _follow(self) -> None:
        self._show_progress()
        opened = self._window.reader.opened if self._window.reader else None
        self.language.setVisible(opened is not None and opened.ready)
        if opened:
            found = opened.annotations.language
            self.language.setText(tr(found.plain_name) if found else tr("Choose the language"))
            self.languages.actions()[[None, *Language].index(opened.language)].setChecked(True)

    def _show_progress(self) -> None:
        tab = self._window.panes.current
        progress = tab.opened.progress if tab else None
        self.progress.setVisible(progress is not None)
        if progress:
            self.progress.report(progress)

    def _name_selection(self) -> None:
        """Colour is never the only sign of a label: the status bar and a screen reader name it."""
        self.selection.clear()
        if (reader := self._window.reader) is None:
            return
        start, end = reader.selection
        words = " ".join(reader.opened.text[start : min(end, start + _LONGEST_QUOTED)].split())
        entity = reader.selected_entity
        if entity and words:
            words = f"{tr(entity.label.plain_name)}: {words}"
            if state := state_of(entity, reader.opened.annotations):
                words += f" · {state.words}"
            if reader.display.scores:
                words += f" · {key_and_score(entity)}"
            if not self._window.statusBar().currentMessage():  # which is drawn in the same place
                self.selection.setText(words)
        if words and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(reader, words))


def _choose_language(language: Language | None, reader: Reader) -> None:
    reader.opened.choose_language(language)
