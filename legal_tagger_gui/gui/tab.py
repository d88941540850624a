"""One tab: a reader of an open document, or the reason why there is none yet."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.reader.input import Keys, Pointer
from legal_tagger_gui.gui.reader.page_images import PageImages
from legal_tagger_gui.gui.reader.page_surface import PageSurface
from legal_tagger_gui.gui.reader.surface import Surface
from legal_tagger_gui.gui.reader.text_surface import TextSurface
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.services import Services
from legal_tagger_gui.gui.widgets.message_page import MessagePage
from legal_tagger_gui.gui.widgets.notices import Notices


class Tab(QWidget):
    reader_added = Signal(object)
    changed = Signal()

    def __init__(self, opened: OpenDocument, services: Services) -> None:
        super().__init__()
        self.opened, self._services = opened, services
        self.reader: Reader | None = None
        self.notices = Notices(opened)
        self.message = MessagePage(opened)
        self._shown: object = None  # the pages or the text that the reader was made for
        self._waiting: list[Callable[[Reader], object]] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.notices)
        self._column.addWidget(self.message, 1)
        opened.changed.connect(self._follow)

    def with_reader(self, use: Callable[[Reader], object]) -> None:
        """Use the reader now, or as soon as there is one that can go to any place."""
        self._waiting.append(use)
        self._serve_waiting()

    @property
    def has_every_place(self) -> bool:
        return self.reader is not None and bool(self.opened.pages or self.opened.whole)

    def when_ready(self, use: Callable[[Reader], object]) -> None:
        """Use the reader once it has the whole text and the final annotations."""

        def check() -> None:
            if self.opened.ready and self.reader:
                self.changed.disconnect(check)
                use(self.reader)

        self.changed.connect(check)
        check()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.opened.started:  # a tab in the background costs nothing
            self.opened.load()
        elif self.reader is None:
            self._follow()

    def _follow(self) -> None:
        document = self.opened.document
        if document and (not document.layout or self.opened.pages is None):
            content: object = None if document.layout else document.digest
        else:
            content = self.opened.pages
        if content != self._shown:
            self._shown = content
            self._replace_reader(self._surface() if content else None)
        elif self.reader:
            self.reader.follow_text()
        self._serve_waiting()
        self.notices.refresh(self.reader is not None)
        self.changed.emit()

    def _surface(self) -> Surface:
        if pages := self.opened.pages:
            return PageSurface(pages.sizes, PageImages(self._services.rendering, pages.file, self))
        assert self.opened.document is not None
        return TextSurface(self.opened.document)

    def _replace_reader(self, surface: Surface | None) -> None:
        if self.reader:
            self.reader.hide()
            self.reader.deleteLater()
        self.reader = Reader(self.opened, self._services.display, surface) if surface else None
        self.message.setVisible(self.reader is None)
        self.setFocusProxy(self.reader or self.message.password)
        if reader := self.reader:
            Pointer(reader)
            Keys(reader)
            self._column.addWidget(reader, 1)
            reader.show()
            self._column.activate()  # a place can only be found in a reader of the right size
            self.reader_added.emit(reader)
            if self.isVisible() and not _is_typing():
                reader.setFocus()

    def _serve_waiting(self) -> None:
        while self._waiting and self.reader and self.has_every_place:
            self._waiting.pop(0)(self.reader)


def _is_typing() -> bool:
    focused = QApplication.focusWidget()
    return focused is not None and focused.inherits("QLineEdit") and focused.isVisible()
