"""Forget a document or a folder: afterwards no byte of the data folder tells of it."""

import json
from contextlib import suppress
from pathlib import Path

from legal_tagger_gui.library.corrections.store import LATEST
from legal_tagger_gui.library.database import Database, inside, path_of
from legal_tagger_gui.library.entries import hashed
from legal_tagger_gui.library.folders import place_of

_LISTED = "digest IN (SELECT value FROM json_each(?))"
# Deleting only adds a note to the full-text index. Merging it drops the words.
_DROP_WORDS = "INSERT INTO words (words) VALUES ('optimize')"


def corrections_at_stake(index: Database, corrections: Database, path: Path) -> int:
    if not corrections.exists():
        return 0
    doomed = _doomed(corrections, place_of(index, path).path)
    query = f"SELECT count(DISTINCT name) FROM edits WHERE NOT undone AND {_LISTED}"
    return int(corrections.value(query, doomed))


def forget(index: Database, corrections: Database, path: Path) -> None:
    place = place_of(index, path)
    former = _former_paths(index, corrections, place.path)
    with index.transaction():
        for spelling in (place.path, *former):
            for table in ("folders", "documents", "cache", "recent"):
                index.run(f"DELETE FROM {table} WHERE {inside('path')}", spelling)
        if around := place_of(index, place.path).folder:
            index.run("REPLACE INTO forgotten VALUES (?, ?)", hashed(place.path), around)
        index.run(_DROP_WORDS)
    if corrections.exists():
        with corrections.transaction():
            corrections.run(f"DELETE FROM files WHERE {_LISTED}", _doomed(corrections, place.path))
            corrections.run(f"DELETE FROM sightings WHERE {inside('path')}", place.path)
        corrections.scrub()
    index.scrub()


def forget_text(index: Database, path: Path) -> None:
    """A file that has gained a password loses the text that was kept of it before."""
    path = place_of(index, path).path
    with index.transaction():
        erased = index.run("DELETE FROM cache WHERE path = ? RETURNING id", path)
        erased += index.run(
            "DELETE FROM documents WHERE path = ? AND failure IS NULL RETURNING id", path
        )
        if not erased:
            return
        index.run(_DROP_WORDS)
    index.scrub()


def _former_paths(index: Database, corrections: Database, path: Path) -> set[Path]:
    """Where the files that are now at this path were seen before they moved."""
    seen = index.run("SELECT digest, path FROM documents UNION SELECT digest, path FROM cache")
    seen += corrections.run(LATEST) if corrections.exists() else []
    places = [(digest, path_of(stored)) for digest, stored in seen if digest]
    digests = {digest for digest, place in places if place.is_relative_to(path)}
    return {place for digest, place in places if digest in digests and not _may_exist(place, path)}


def _doomed(corrections: Database, path: Path) -> str:
    """The digests of all versions of the files there, but for those that also lie elsewhere."""
    rows = corrections.run(
        "SELECT digest FROM files WHERE family IN"
        f" (SELECT family FROM files JOIN sightings USING (digest) WHERE {inside('path')})",
        path,
    )
    elsewhere = corrections.run(f"SELECT * FROM ({LATEST}) WHERE NOT {inside('path')}", path)
    digests = {digest for (digest,) in rows}
    copies = {d for d, stored in elsewhere if d in digests and _may_exist(path_of(stored), path)}
    return json.dumps(list(digests - copies))


def _may_exist(copy: Path, forgotten: Path) -> bool:
    """A copy that is not found may yet lie on an unplugged drive, and keep its corrections."""
    try:
        copy.stat()  # Path.exists would call a file gone that may only not be looked at
    except FileNotFoundError:
        return not (copy.parent.is_dir() or _folder_was_moved(copy, forgotten))
    except OSError:
        pass
    return True


def _folder_was_moved(copy: Path, forgotten: Path) -> bool:
    """What is left of its path is then a folder in use, on the same disk and branch as the other.

    An unplugged drive leaves an empty folder, or one such as /Volumes that has a branch of its own.
    """
    with suppress(OSError):
        left, here = (_nearest_folder(path) for path in (copy, forgotten))
        near = left.parts[:2] == here.parts[:2] and left.stat().st_dev == here.stat().st_dev
        return near and any(left.iterdir())
    return False


def _nearest_folder(path: Path) -> Path:
    return next(filter(Path.is_dir, (path, *path.parents)), Path(path.anchor))
