"""The folders that the user has added, and which of them a document may see."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from legal_tagger_gui.library.database import Database, inside, path_of


@dataclass(frozen=True, slots=True)
class Folder:
    path: Path
    authorities: bool  # shared with every matter; otherwise a private matter
    documents: int
    unreadable: int


@dataclass(frozen=True, slots=True)
class Place:
    """Where a file lies, as the library knows it."""

    path: Path
    folder: int | None  # the innermost added folder around it
    scope: str  # a JSON list of the folders that it may see, for json_each


def folders(index: Database) -> list[Folder]:
    rows = index.run(
        "SELECT f.path, authorities, count(d.id) - count(failure), count(failure)"
        " FROM folders f LEFT JOIN documents d ON d.folder = f.id GROUP BY f.path"
    )
    return [Folder(path_of(path), bool(shared), *counts) for path, shared, *counts in rows]


def add_folder(index: Database, path: Path, authorities: bool | None) -> Path:
    """A folder added inside another takes its documents away from it."""
    path = path.resolve()
    with index.transaction():
        folder = index.value(
            "INSERT INTO folders (path, authorities) VALUES (?1, coalesce(?2, 0))"
            " ON CONFLICT (path) DO UPDATE SET authorities = coalesce(?2, authorities)"
            " RETURNING id",
            path,
            authorities,
        )
        index.run(
            f"UPDATE documents SET folder = ?2 WHERE {inside('path')}"
            f" AND folder IN (SELECT id FROM folders f WHERE NOT {inside('f.path')})",
            path,
            folder,
        )
    return path


def remove_folder(index: Database, path: Path) -> None:
    index.run("DELETE FROM folders WHERE path IN (?, ?)", path, path.resolve())


def place_of(index: Database, path: Path) -> Place:
    """A document sees its own folder and the authorities. One outside them all sees them all."""
    rows = index.run("SELECT id, path, authorities FROM folders")
    by_path = {path_of(stored): folder for folder, stored, _ in rows}
    # The path as given comes first: a link in a matter to a file elsewhere is in that matter.
    for spelling in (Path(os.path.abspath(path)), path.resolve()):  # noqa: PTH100
        for parent in (spelling, *spelling.parents):
            if own := by_path.get(real := parent.resolve()):
                scope = [folder for folder, _, shared in rows if shared or folder == own]
                return Place(real / spelling.relative_to(parent), own, json.dumps(scope))
    return Place(path.resolve(), None, json.dumps(list(by_path.values())))
