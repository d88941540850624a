"""Find the documents among the files, folders and ZIP archives that a user gives."""

import os
import stat
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from legal_tagger_gui.document.errors import UserError, cause_of
from legal_tagger_gui.formats import zip
from legal_tagger_gui.formats.kinds import FORMAT_OF_SUFFIX
from legal_tagger_gui.formats.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES

SUFFIXES = frozenset(FORMAT_OF_SUFFIX)
_MAX_ARCHIVE_DEPTH = 3


@dataclass(frozen=True, slots=True)
class Found:
    documents: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)  # of kinds that are not read
    failed: list[tuple[Path, str]] = field(default_factory=list)  # folders and archives, with why


def find_documents(paths: Iterable[Path]) -> Found:
    """A file given by name is always included, so that reading it says what is wrong with it."""
    found = Found()
    for path in paths:
        if path.is_dir():
            _add_folder(path, found)
        elif _is_archive(path):
            _add_archive(path, found)
        else:
            found.documents.append(path)
    documents = set(found.documents)
    return Found(
        sorted(documents), sorted(set(found.skipped) - documents), sorted(set(found.failed))
    )


def file_on_disk(path: Path) -> Path:
    """The ZIP archive that holds a file, or else the path itself."""
    archives = (parent for parent in path.parents if _is_archive(parent))
    return next((parent for parent in archives if parent.is_file()), path)


def load(path: Path) -> bytes:
    """The bytes of a file, which may lie inside archives."""
    on_disk = file_on_disk(path)
    try:
        _check_file(on_disk)
        if on_disk == path:
            return path.read_bytes()
        return _load_member(on_disk, path.relative_to(on_disk))
    except OSError as error:
        raise UserError(_cause(error)) from error


def _check_file(path: Path) -> None:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise UserError("this is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
        raise UserError("this is not an ordinary file")
    if status.st_size > MAX_FILE_BYTES:
        raise UserError(f"the file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")


def _load_member(file: Path | bytes, inside: PurePath) -> bytes:
    with zip.open_archive(file) as archive:
        members = {name.parts: member for name, member in zip.members(archive).items()}
        for length in range(len(inside.parts), 0, -1):
            if member := members.get(inside.parts[:length]):
                data, rest = zip.unpack(archive, member), inside.parts[length:]
                return _load_member(data, PurePath(*rest)) if rest else data
    raise UserError("there is no such file in the ZIP archive")


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "there is no such file"
    return f"it cannot be read: {cause_of(error)}"


def _is_archive(path: PurePath) -> bool:
    return path.suffix.lower() == ".zip"


def _is_ignored(name: str) -> bool:
    """Hidden files, Word's lock files, and what macOS and Windows leave in folders."""
    return name.startswith((".", "~$")) or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _add_file(path: Path, found: Found) -> None:
    (found.documents if path.suffix.lower() in SUFFIXES else found.skipped).append(path)


def _add_folder(top: Path, found: Found) -> None:
    def fail(error: OSError) -> None:
        found.failed.append((Path(error.filename), _cause(error)))

    visited = {top.resolve()}
    for folder, subfolders, names in os.walk(top, onerror=fail, followlinks=True):
        # Linked folders are followed, but each only once, since links may form a circle.
        targets = {Path(folder, name).resolve(): name for name in sorted(subfolders, reverse=True)}
        fresh = {
            t: name for t, name in targets.items() if t not in visited and not _is_ignored(name)
        }
        visited.update(fresh)
        subfolders[:] = sorted(fresh.values())
        for path in (Path(folder, name) for name in names if not _is_ignored(name)):
            (_add_archive if _is_archive(path) else _add_file)(path, found)


def _add_archive(path: Path, found: Found, depth: int = 1, room: int = MAX_UNPACKED_BYTES) -> int:
    """Add an archive's files. Archives within archives share `room`; return what is left of it."""
    try:
        if depth > _MAX_ARCHIVE_DEPTH:
            raise UserError("ZIP archives are nested too deeply; unpack it first")
        with zip.open_archive(load(path) if depth > 1 else _checked(path)) as archive:
            if zip.office_format(archive):  # a document under the wrong name
                found.documents.append(path)
                return room
            # Every member has a cost, or millions of empty ones would fit.
            cost = len(archive.filelist) * (MAX_UNPACKED_BYTES // zip.MAX_MEMBERS)
            room -= max(zip.unpacked_size(archive), cost)
            names = [name for name in zip.members(archive) if not any(map(_is_ignored, name.parts))]
        if room < 0:
            raise zip.too_large()
    except (UserError, OSError) as error:
        found.failed.append((path, _cause(error) if isinstance(error, OSError) else str(error)))
        return room
    for member in (path / name for name in names):
        if not _is_archive(member):
            _add_file(member, found)
        elif room < 0:
            found.failed.append((member, str(zip.too_large())))
        else:
            room = _add_archive(member, found, depth + 1, room)
    return room


def _checked(path: Path) -> Path:
    _check_file(path)
    return path
