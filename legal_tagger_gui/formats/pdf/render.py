"""Pictures of a PDF's pages, for the window."""

from contextlib import closing
from dataclasses import dataclass, field

from legal_tagger_gui.formats.pdf.opening import capped_scale, open_pdf, page_at


@dataclass(frozen=True, slots=True)
class Bitmap:
    width: int
    height: int
    stride: int
    rgb: bytes = field(repr=False)  # RGB888, top row first


class PageRenderer:
    """Keeps one file open. pdfium is not thread-safe, so only one thread may use it."""

    def __init__(self, data: bytes, password: str | None) -> None:
        self._pdf, _ = open_pdf(data, password)

    def render(self, index: int, scale: float) -> Bitmap:
        """The page at `scale` pixels a point, or smaller where that would be a huge picture."""
        with page_at(self._pdf, index) as page:
            picture = page.render(capped_scale(page, scale), rev_byteorder=True)
            with closing(picture):
                return Bitmap(picture.width, picture.height, picture.stride, bytes(picture.buffer))

    def close(self) -> None:
        self._pdf.close()
