"""Bring the index of some folders up to date with the disk."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from legal_tagger_gui.document.errors import PasswordError, UserError, cause_of
from legal_tagger_gui.document.progress import Progress, Report, ignore
from legal_tagger_gui.formats.files import file_on_disk, find_documents
from legal_tagger_gui.formats.reading import digest_of, read
from legal_tagger_gui.formats.saving import without_exports
from legal_tagger_gui.library import Library, StorageError, entries, forgetting
from legal_tagger_gui.library.corrections import store
from legal_tagger_gui.library.entries import Version
from legal_tagger_gui.work.edition import awaited_ocr, edition, missing_ocr
from legal_tagger_gui.work.jobs import runtime_of
from legal_tagger_gui.work.pool import run_all
from legal_tagger_gui.work.worker import Emit


@dataclass(slots=True)
class Outcome:
    analysed: int = 0
    unchanged: int = 0
    moved: int = 0
    removed: int = 0
    failed: list[tuple[Path, str]] = field(default_factory=list)  # files and folders, with why


class _CancelledError(Exception):
    pass


def index(
    folders: Sequence[Path],
    library_path: Path,
    report: Report = ignore,
    cancelled: Callable[[], bool] = lambda: False,
    authorities: bool | None = None,
) -> Outcome:
    """Add the folders if they are new, and analyse what is new or changed in them.

    Each file is stored as soon as it is done, so the next run goes on where this one was stopped.
    With `authorities` None, marks stay as they are.
    """

    def check() -> None:
        if cancelled():
            raise _CancelledError

    outcome = Outcome()
    with Library(library_path) as library, suppress(_CancelledError):
        reachable = []
        for folder in dict.fromkeys(map(Path.resolve, folders)):
            if cause := _why_unreachable(folder):
                outcome.failed.append((folder, cause))
            else:
                reachable.append(library.add_folder(folder, authorities))
        pending = _survey(library, reachable, outcome, check)
        _analyse(library, pending, outcome, report, cancelled)
        outcome.failed += [
            (path, cause)
            for path, cause in library.unreadable()
            if any(map(path.is_relative_to, reachable))
        ]
    return outcome


def _why_unreachable(folder: Path) -> str:
    """An unplugged drive keeps its entries."""
    try:
        next(folder.iterdir(), None)
    except FileNotFoundError:
        return "there is no such folder"
    except NotADirectoryError:
        return "this is a file, not a folder"
    except OSError as error:
        return f"it cannot be read: {cause_of(error)}"
    return ""


def _survey(
    library: Library, folders: list[Path], outcome: Outcome, check: Callable[[], None]
) -> list[tuple[Path, str]]:
    """Follow moves and deletions, and return the files to analyse, each with its stamp."""
    found = find_documents(folders)
    outcome.failed += found.failed
    known = {p: v for folder in folders for p, v in entries.versions(library.index, folder).items()}
    documents = without_exports(found.documents)
    present = {str(path): path for path in documents}
    # What lies in a subfolder or an archive that cannot be read just now is not known to be gone.
    gone = {
        path
        for path in map(Path, known.keys() - present.keys())
        if not any(path.is_relative_to(failed) for failed, _ in found.failed)
    }
    vanished = {known[str(path)].digest: path for path in gone}
    pending, lacking = [], cache(missing_ocr)
    for path in entries.without_forgotten(library.index, documents):
        check()
        stamp, version = stamp_of(path), known.get(str(path), Version("", ""))
        old = None
        if stamp != version.stamp and (version.digest or vanished) and (digest := _digest(path)):
            old = path if digest == version.digest else vanished.pop(digest, None)
            if old:
                entries.move(library.index, old, path, stamp)
                store.notice(library.corrections, digest, path)
                version = Version(stamp, known[str(old)].edition, digest)
                outcome.moved += old != path
                gone.discard(old)
        if version.stamp == stamp and (
            version.edition == edition() or version.edition == edition() + lacking()
        ):
            outcome.unchanged += bool(version.digest) and old in (None, path)
        else:
            pending.append((path, stamp))
    entries.remove(library.index, gone)
    outcome.removed = len(gone)
    return pending


def stamp_of(path: Path) -> str:
    """The time of the last change of status shows an edit that kept the file's size and date."""
    try:
        status = (file_on_disk(path) if ".zip" in str(path).lower() else path).stat()
    except OSError:
        return "missing"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _digest(path: Path) -> str:
    try:
        return digest_of(path)
    except UserError:
        return ""


def _analyse(
    library: Library,
    pending: list[tuple[Path, str]],
    outcome: Outcome,
    report: Report,
    cancelled: Callable[[], bool],
) -> None:
    report(Progress("Indexing", 0, len(pending)))
    job = partial(_index_file, library_path=library.path, edition=edition())
    with closing(run_all(job, pending, in_order=False, cancelled=cancelled)) as results:
        for done, ((path, stamp), error) in enumerate(results, 1):
            if isinstance(error, StorageError):
                raise error
            if isinstance(error, PasswordError):
                forgetting.forget_text(library.index, path)
                entries.store_failure(library.index, path, entries.PROTECTED, stamp, edition())
            elif error:  # with no edition it is tried again: the cause may have been passing
                entries.store_failure(library.index, path, str(error), stamp, edition="")
            outcome.analysed += not error
            report(Progress("Indexing", done, len(pending)))


def _index_file(_: Emit, file: tuple[Path, str], library_path: Path, edition: str) -> None:
    path, stamp = file
    document = read(path)
    from legal_tagger_gui.analysis import analyse

    analysed = analyse(document, runtime_of())
    with Library(library_path) as library:
        corrected = library.review(document, analysed).annotations
        entries.store(library.index, document, corrected, stamp, edition + awaited_ocr(document))
