"""Put an export on disk whole or not at all, and never over the original."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

from legal_tagger_gui.document.errors import UserError, cause_of
from legal_tagger_gui.formats.options import ExportFormat

_TAGS = (".tagged", ".authorities", ".bundle", ".statements")
_TAG, TABLE_TAG, BUNDLE_TAG, STATEMENTS_TAG = _TAGS
_EXPORTED = re.compile(rf"(.+)(?:{'|'.join(map(re.escape, _TAGS))})(?:-\d+)?\.\w+")
# Most file systems allow a name of 255 bytes; this leaves room for ".authorities.docx".
_LONGEST_STEM_BYTES = 235


def tagged_name(source: Path, to: ExportFormat, tag: str = _TAG) -> str:
    """a.pdf and a.pdf.p7m both give a.tagged.EXT."""
    return f"{_stem(source)}{tag}.{to}"


def tagged_folder(inside: Path) -> Path:
    """The archive a.zip gives the folder a.tagged, which can lie beside it."""
    return Path(*(re.sub(r"(?i)\.zip$", _TAG, part) for part in inside.parts))


def _stem(source: Path) -> str:
    while source.suffix.lower() == ".p7m":
        source = source.with_suffix("")
    # The ".3910" of "E.2024.3910" is part of a case number, not an extension.
    stem = source.name if source.suffix[1:].isdecimal() else source.stem
    while len(os.fsencode(stem)) > _LONGEST_STEM_BYTES:
        stem = stem[:-1]
    return stem


def without_exports(
    paths: list[Path], saved_in: Callable[[Path], Path] = lambda path: path.parent
) -> list[Path]:
    """Leave out a.tagged.pdf where the copies of a.docx are saved: it is not another decision."""
    exports = {path: match[1] for path in paths if (match := _EXPORTED.fullmatch(path.name))}
    if not exports:
        return paths
    real = cache(Path.resolve)
    originals = {(real(saved_in(path)), _stem(path)) for path in paths}
    return [path for path in paths if (real(path.parent), exports.get(path)) not in originals]


def save_new(path: Path, data: bytes) -> Path:
    """Write under the first free name of a.tagged.pdf, a.tagged-2.pdf... and return it."""
    with _draft(path, data) as draft:
        names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
        return next(name for name in names if _publish(draft, name))


def save_as(path: Path, data: bytes, *originals: Path) -> None:
    """Write under a name that the user has confirmed, replacing anything but an original."""
    spare_originals(path, *originals)
    with _draft(path, data) as draft:
        # A copy that the user has made private stays so.
        with suppress(OSError):
            draft.chmod(path.stat().st_mode & 0o777)
        draft.replace(path)


def spare_originals(path: Path, *originals: Path) -> None:
    if any(_is_original(path, original) for original in originals):
        raise UserError("the export would replace the original; choose another name")


def _is_original(path: Path, original: Path) -> bool:
    # For a document in a ZIP, the archive is one of the path's parents.
    for candidate in (original, *original.parents):
        with suppress(OSError):
            if not candidate.is_dir() and path.samefile(candidate):
                return True
    return False


@contextmanager
def _draft(path: Path, data: bytes) -> Iterator[Path]:
    """The data, safely on disk in a hidden file beside the path until it gets its name."""
    draft = path.parent / f".{os.urandom(8).hex()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    except OSError as error:
        raise UserError(f"could not write {path}: {cause_of(error)}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _publish(draft: Path, name: Path) -> bool:
    """Give the draft this name unless it is taken, even if by another process just now."""
    try:
        os.link(draft, name)
    except FileExistsError:
        return False
    except OSError:
        return _reserve_and_replace(draft, name)
    return True


def _reserve_and_replace(draft: Path, name: Path) -> bool:
    """The way for memory sticks and network shares, which have no hard links."""
    try:
        name.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        draft.replace(name)
    except OSError:
        name.unlink()
        raise
    return True
