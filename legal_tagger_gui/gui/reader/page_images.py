"""The pictures of a PDF's pages, fetched from the rendering process as they come into view."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.background import Lane, Task
from legal_tagger_gui.work.pages import PagedFile, Picture, render_page

_KEPT_BYTES = 120_000_000


def image_of(picture: Picture) -> QImage:
    width, height, stride, rgb = picture
    image = QImage(rgb, width, height, stride, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)  # a copy, and quicker to draw


class PageImages(QObject):
    arrived = Signal()

    def __init__(self, lane: Lane, file: PagedFile, parent: QObject) -> None:
        super().__init__(parent)
        self._lane, self._file = lane, file
        self._images: dict[int, tuple[float, QImage]] = {}  # by page: its scale and picture
        self._wanted: Sequence[tuple[int, float]] = ()
        self._task: Task[Picture] | None = None
        self.failures: dict[int, str] = {}

    def get(self, page: int) -> QImage | None:
        """The latest picture, which after a zoom has the wrong scale for a moment."""
        return self._images[page][1] if page in self._images else None

    def want(self, pages: Sequence[int], scale: float) -> None:
        """One page is asked for at a time, so those that the user scrolled past are never drawn."""
        self._wanted = [(page, scale) for page in pages]
        self._fetch()

    def _fetch(self) -> None:
        for page, scale in self._wanted:
            held = self._images[page][0] if page in self._images else None
            if self._task is None and held != scale and page not in self.failures:
                self._task = self._lane.submit(render_page, self._file, page, scale).then(
                    partial(self._keep, page, scale), partial(self._give_up, page), owner=self
                )

    def _keep(self, page: int, scale: float, picture: Picture) -> None:
        self._images[page] = scale, image_of(picture)
        wanted = dict(self._wanted)
        for other in sorted(self._images.keys() - wanted, key=lambda each: -abs(each - page)):
            if sum(image.sizeInBytes() for _, image in self._images.values()) > _KEPT_BYTES:
                del self._images[other]
        self._next()

    def _give_up(self, page: int, error: UserError) -> None:
        self.failures[page] = str(error)
        self._next()

    def _next(self) -> None:
        self._task = None
        self._fetch()
        self.arrived.emit()
