"""Pictures of a PDF's pages, for the window."""

from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice

import pypdfium2.raw as raw

from legal_tagger_gui.document.layout import Page
from legal_tagger_gui.formats.pdf.opening import A4, capped_scale, open_pdf, page_at, upright

_MAX_OUTLINE = 10_000


@dataclass(frozen=True, slots=True)
class Bitmap:
    width: int
    height: int
    stride: int
    rgb: bytes = field(repr=False)  # RGB888, top row first


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    level: int  # 0 is the outermost
    page: int  # an index


class PageRenderer:
    """Keeps one file open. pdfium is not thread-safe, so only one thread may use it."""

    def __init__(self, data: bytes, password: str | None) -> None:
        self._pdf, _ = open_pdf(data, password)

    def pages(self) -> tuple[Page, ...]:
        """Each page's size as shown, found without loading it. Only a Layout has its `to_view`."""
        sizes, size = [], raw.FS_SIZEF()
        for index in range(len(self._pdf)):
            known = raw.FPDF_GetPageSizeByIndexF(self._pdf, index, size)
            sound = known and min(size.width, size.height) > 0
            sizes.append(upright(size.width, size.height) if sound else upright(*A4))
        return tuple(sizes)

    def outline(self) -> tuple[Bookmark, ...]:
        """The file's own table of contents, without the entries that lead out of it."""
        bookmarks = []
        for entry in islice(self._pdf.get_toc(), _MAX_OUTLINE):
            target = entry.get_dest()
            page = target.get_index() if target else None
            if page is not None and page < len(self._pdf):
                bookmarks.append(Bookmark(" ".join(entry.get_title().split()), entry.level, page))
        return tuple(bookmarks)

    def render(self, index: int, scale: float) -> Bitmap:
        """The page at `scale` pixels a point, or smaller where that would be a huge picture."""
        with page_at(self._pdf, index) as page:
            picture = page.render(capped_scale(page, scale), rev_byteorder=True)
            with closing(picture):
                return Bitmap(picture.width, picture.height, picture.stride, bytes(picture.buffer))

    def close(self) -> None:
        self._pdf.close()
