"""The database of corrections. Unlike the index, it can never be rebuilt."""

import os
from collections.abc import Iterable
from pathlib import Path

from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.library.corrections.edits import Term
from legal_tagger_gui.library.database import Database, Schema

_FIRST = """
CREATE TABLE files (
    digest TEXT PRIMARY KEY,
    family TEXT NOT NULL,  -- random, and the same for all versions of one file
    language TEXT  -- if the user chose one
);
CREATE TABLE sightings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    path BLOB NOT NULL,
    UNIQUE (path, digest)
);
CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    name TEXT NOT NULL,  -- random, and the same in every copy of the edit
    kind TEXT NOT NULL,
    content TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    UNIQUE (digest, name)
);
CREATE TABLE terms (text TEXT PRIMARY KEY, label TEXT NOT NULL)"""

CORRECTIONS = Schema(
    name="database of corrections",
    application_id=0x4C54_434F,  # "LTCO"
    steps=(_FIRST,),
    if_damaged="it has been left untouched: put a backup in its place, or move it away",
)
# The content that each path had when it was last seen.
LATEST = (
    "SELECT digest, path FROM sightings WHERE id IN (SELECT max(id) FROM sightings GROUP BY path)"
)


def notice(store: Database, digest: str, path: Path) -> None:
    """Follow a file that has moved or changed.

    New content at a known path gets a copy of the old content's edits. They are not shared, since
    it may be another document, with the first one moved elsewhere.
    """
    if not store.exists():
        return
    last = store.value("SELECT digest FROM sightings WHERE path = ? ORDER BY id DESC", path)
    if last == digest or not (last or _family(store, digest)):
        return
    with store.transaction():
        if not _family(store, digest):
            store.run(
                "INSERT INTO files SELECT ?, family, language FROM files WHERE digest = ?",
                *(digest, last),
            )
            store.run(
                "INSERT INTO edits (digest, name, kind, content, undone)"
                " SELECT ?, name, kind, content, undone FROM edits WHERE digest = ? ORDER BY id",
                digest,
                last,
            )
        store.run("REPLACE INTO sightings (digest, path) VALUES (?, ?)", digest, path)


def enrol(store: Database, digest: str, path: Path | None = None, family: str = "") -> str:
    """Make room for the edits of some content, and return its family."""
    store.run("INSERT OR IGNORE INTO files VALUES (?, ?, NULL)", digest, family or _random_name())
    if path:
        notice(store, digest, path)
    return _family(store, digest)


def language_of(store: Database, digest: str) -> Language | None:
    code = store.value("SELECT language FROM files WHERE digest = ?", digest)
    return Language(code) if code else None


def choose_language(store: Database, digest: str, language: Language | None) -> None:
    store.run("UPDATE files SET language = ? WHERE digest = ?", language, digest)


def history(store: Database, digest: str) -> dict[str, str]:
    """The edits in force, in order, by name."""
    if not store.exists():
        return {}
    query = "SELECT name, content FROM edits WHERE digest = ? AND NOT undone ORDER BY id"
    return dict(store.run(query, digest))


def append(store: Database, digest: str, kind: str, content: str, name: str = "") -> None:
    store.run("DELETE FROM edits WHERE digest = ? AND undone", digest)
    store.run(
        "INSERT INTO edits (digest, name, kind, content) VALUES (?, ?, ?, ?)",
        *(digest, name or _random_name(), kind, content),
    )


def undo(store: Database, digest: str) -> None:
    last = "SELECT max(id) FROM edits WHERE digest = ? AND NOT undone"
    store.run(f"UPDATE edits SET undone = 1 WHERE id = ({last})", digest)


def redo(store: Database, digest: str) -> None:
    first = "SELECT min(id) FROM edits WHERE digest = ? AND undone"
    store.run(f"UPDATE edits SET undone = 0 WHERE id = ({first})", digest)


def can_redo(store: Database, digest: str) -> bool:
    query = "SELECT 1 FROM edits WHERE digest = ? AND undone LIMIT 1"
    return store.exists() and bool(store.value(query, digest))


def terms(store: Database) -> list[Term]:
    rows = store.run("SELECT text, label FROM terms ORDER BY text") if store.exists() else []
    return [Term(text, Label(label)) for text, label in rows]


def add_terms(store: Database, added: Iterable[Term]) -> None:
    rows = ((" ".join(term.text.split()), term.label) for term in added if term.text.strip())
    store.run_each("REPLACE INTO terms VALUES (?, ?)", rows)


def _family(store: Database, digest: str) -> str:
    return store.value("SELECT family FROM files WHERE digest = ?", digest) or ""


def _random_name() -> str:
    return os.urandom(16).hex()
