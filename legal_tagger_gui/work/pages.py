"""The jobs of the process that draws pages. It keeps the last few files open."""

from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.layout import Page
from legal_tagger_gui.work.worker import Emit

if TYPE_CHECKING:
    from legal_tagger_gui.formats.pdf.render import PageRenderer

# Width, height, bytes a row, and RGB from the top row down.
type Picture = tuple[int, int, int, bytes]

_MOST_OPEN = 4
_renderers: dict[str, PageRenderer] = {}  # by digest, the last used last


@dataclass(frozen=True, slots=True)
class PagedFile:
    path: Path
    password: str | None = field(repr=False)
    digest: str


@dataclass(frozen=True, slots=True)
class Pages:
    file: PagedFile
    sizes: tuple[Page, ...]
    outline: tuple[tuple[str, int, int], ...]  # title, level and page


def open_pages(emit: Emit, path: Path, password: str | None) -> Pages:
    digest = _open(path, password)
    renderer = _renderers[digest]
    outline = tuple((entry.title, entry.level, entry.page) for entry in renderer.outline())
    return Pages(PagedFile(path, password, digest), renderer.pages(), outline)


def render_page(emit: Emit, file: PagedFile, page: int, scale: float) -> Picture:
    if file.digest not in _renderers and _open(file.path, file.password) != file.digest:
        raise UserError("the file has changed since it was opened; open it again")
    renderer = _renderers[file.digest] = _renderers.pop(file.digest)
    return picture_of(renderer, page, scale)


def picture_of(renderer: PageRenderer, page: int, scale: float) -> Picture:
    """Plain data: to unpickle a Bitmap, the window would have to import the PDF library."""
    bitmap = renderer.render(page, scale)
    return bitmap.width, bitmap.height, bitmap.stride, bitmap.rgb


def load_renderer(emit: Emit) -> None:
    """Do the imports while the user is still choosing a file."""
    import legal_tagger_gui.formats.pdf.render  # noqa: F401


def _open(path: Path, password: str | None) -> str:
    from legal_tagger_gui.formats import files, kinds, p7m
    from legal_tagger_gui.formats.pdf.render import PageRenderer

    stored = files.load(path)
    data = p7m.unwrap(stored)
    if kinds.format_of(path.with_suffix(".pdf"), data) == "image":
        from legal_tagger_gui.formats.image import as_pdf

        data = as_pdf(data)
    digest = sha256(stored).hexdigest()
    renderer = PageRenderer(data, password)
    if same := _renderers.pop(digest, None):
        same.close()
    _renderers[digest] = renderer
    if len(_renderers) > _MOST_OPEN:
        _renderers.pop(next(iter(_renderers))).close()
    return digest
