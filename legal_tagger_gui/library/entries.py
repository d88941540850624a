"""Write what the index knows of each file."""

import hashlib
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from msgspec import msgpack

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.pinpoints import paragraph_starts
from legal_tagger_gui.library.database import Database, inside, path_of
from legal_tagger_gui.library.folders import place_of
from legal_tagger_gui.library.links import CHOSEN, cites_itself
from legal_tagger_gui.library.words import terms

PROTECTED = "it is protected by a password, and such files are never indexed"


@dataclass(frozen=True, slots=True)
class Version:
    """What an entry was made from."""

    stamp: str  # the file's size and times
    edition: str  # of the readers and models
    digest: str = ""  # empty when the file could not be read


def versions(index: Database, folder: Path) -> dict[str, Version]:
    """By path, as text: making a Path of each would take a good part of a rescan."""
    rows = index.run(
        f"SELECT path, stamp, edition, digest FROM documents WHERE {inside('path')}", folder
    )
    return {os.fsdecode(path): Version(*version) for path, *version in rows}


def store(
    index: Database, document: Document, annotations: Annotations, stamp: str, edition: str
) -> None:
    if document.protected:
        raise UserError(PROTECTED)
    # Prepared first, so that other writers wait no longer than they must.
    words = _words(document, annotations)
    paragraphs = json.dumps(paragraph_starts(document))
    with index.transaction():
        entry = _start_entry(index, document.path, Version(stamp, edition, document.digest), None)
        if entry is not None:
            index.run("INSERT INTO texts VALUES (?, ?, ?)", entry, paragraphs, document.text)
            index.run(
                "INSERT INTO words (rowid, text, turkish, heading, names, court)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                entry,
                *words,
            )
            _store_identity(index, entry, annotations.identity)
            _store_citations(index, entry, citations_of(annotations))


def store_failure(index: Database, path: Path, cause: str, stamp: str, edition: str) -> None:
    with index.transaction():
        _start_entry(index, path, Version(stamp, edition), cause)


def note_correction(index: Database, digest: str, identity: Identity | None = None) -> None:
    """Citations find a corrected identity at once. The rest waits for the next rescan."""
    rows = index.run("SELECT id, edition, identity FROM documents WHERE digest = ?", digest)
    for entry, edition, stored in rows:
        if edition:
            index.run("UPDATE documents SET edition = '' WHERE id = ?", entry)
        if identity and stored != msgpack.encode(identity):
            with index.transaction():
                _store_identity(index, entry, identity)


def move(index: Database, old: Path, new: Path, stamp: str) -> None:
    """The same content has another path or other times."""
    place = place_of(index, new)
    with index.transaction():
        if old != place.path:
            remove(index, [place.path])
        index.run(
            "UPDATE documents SET path = ?, folder = coalesce(?, folder), stamp = ? WHERE path = ?",
            *(place.path, place.folder, stamp, old),
        )


def remove(index: Database, paths: Iterable[Path]) -> None:
    with index.transaction():
        index.run_each("DELETE FROM documents WHERE path = ?", ((path,) for path in paths))


def unreadable(index: Database) -> list[tuple[Path, str]]:
    rows = index.run("SELECT path, failure FROM documents WHERE failure NOT NULL ORDER BY path")
    return [(path_of(path), cause) for path, cause in rows]


def without_forgotten(index: Database, paths: list[Path]) -> list[Path]:
    forgotten = {row[0] for row in index.run("SELECT hashed_path FROM forgotten")}
    if not forgotten:
        return paths
    added = {path_of(row[0]) for row in index.run("SELECT path FROM folders")}

    @cache
    def is_forgotten(path: Path) -> bool:
        """So is all within a forgotten subfolder, unless the user has added it since."""
        if path in added or path == path.parent:
            return False
        return hashed(path) in forgotten or is_forgotten(path.parent)

    return [path for path in paths if not is_forgotten(path)]


def hashed(path: Path) -> bytes:
    return hashlib.sha256(os.fsencode(path)).digest()


def citations_of(annotations: Annotations) -> list[Entity]:
    """One mention for each different thing that the document says of another authority."""
    distinct: dict[object, Entity] = {}
    for entity in annotations.entities:
        if entity.lookups or CHOSEN in entity.fields:
            said = entity.key, entity.lookups, *map(entity.fields.get, ("effect", CHOSEN))
            distinct.setdefault(said, entity)
    return [entity for entity in distinct.values() if not cites_itself(entity, annotations)]


def _start_entry(index: Database, path: Path, version: Version, failure: str | None) -> int | None:
    """None if the user has removed the folder, or forgotten the file, while it was being read."""
    place = place_of(index, path)
    if place.folder is None or not without_forgotten(index, [place.path]):
        return None
    remove(index, [place.path])
    entry: int = index.value(
        "INSERT INTO documents (folder, path, stamp, edition, digest, failure)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        *(place.folder, place.path, version.stamp, version.edition, version.digest, failure),
    )
    return entry


def _words(document: Document, annotations: Annotations) -> tuple[str, ...]:
    text, identity = terms(document.text), annotations.identity
    names = dict.fromkeys(entity.text for entity in annotations.entities)
    return (
        *(("", text) if annotations.language is Language.TR else (text, "")),
        terms(identity.title, identity.number),
        terms(*names),
        terms(identity.court),
    )


def _store_identity(index: Database, entry: int, identity: Identity) -> None:
    index.run(
        "UPDATE documents SET court = ?, number = ?, date = ?, title = ?, identity = ?"
        " WHERE id = ?",
        *(identity.court, identity.number, identity.date, identity.title),
        msgpack.encode(identity),
        entry,
    )
    index.run("DELETE FROM identities WHERE document = ?", entry)
    index.run_each("INSERT INTO identities VALUES (?, ?)", ((k, entry) for k in {*identity.keys}))


def _store_citations(index: Database, entry: int, citations: list[Entity]) -> None:
    for entity in citations:
        citation = index.value(
            "INSERT INTO citations (document, key, start, entity) VALUES (?, ?, ?, ?) RETURNING id",
            entry,
            entity.key,
            entity.start,
            # Without its links, which would keep the name of a file after that is forgotten.
            msgpack.encode(replace(entity, score=1.0, links=())),
        )
        keys = {entity.fields[CHOSEN]} if CHOSEN in entity.fields else {*entity.lookups}
        index.run_each("INSERT INTO lookups VALUES (?, ?)", ((key, citation) for key in keys))
