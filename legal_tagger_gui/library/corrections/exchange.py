"""Corrections as one file, for a colleague or a new computer. It names no path."""

from pathlib import Path

from msgspec import DecodeError, Struct, json

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.library.corrections import sealing, store
from legal_tagger_gui.library.corrections.edits import Term, WriteNote
from legal_tagger_gui.library.database import Database, inside

FORMAT_VERSION = 1
_NOT_OURS = "this is not a file of Legal Tagger corrections, or it is damaged"


class _Entry(Struct):
    name: str
    kind: str
    content: str


class _File(Struct):
    digest: str
    family: str
    edits: list[_Entry]
    language: Language | None = None


class _Header(Struct):
    legal_tagger_corrections: int


class _Bundle(_Header):
    files: list[_File]
    terms: list[Term]


def save(database: Database, within: Path | None, notes: bool) -> bytes:
    query = "SELECT digest, family, language FROM files"
    if within is None:
        files = database.run(query)
    else:
        current = f"SELECT digest FROM ({store.LATEST}) WHERE {inside('path')}"
        files = database.run(f"{query} WHERE digest IN ({current})", within)
    saved = [
        _File(digest, family, _entries(database, digest, notes), language)
        for digest, family, language in files
    ]
    terms = store.terms(database) if within is None else []
    worth_saving = [file for file in saved if file.edits or file.language]
    return json.encode(_Bundle(FORMAT_VERSION, worth_saving, terms))


def load(database: Database, data: bytes) -> dict[str, int]:
    """Add, after the user's own, the edits that are not yet there. Return how many, by digest."""
    bundle, added = _parse(data), {}
    with database.transaction():
        for file in bundle.files:
            store.enrol(database, file.digest, family=file.family)
            language = store.language_of(database, file.digest) or file.language
            store.choose_language(database, file.digest, language)
            rows = database.run("SELECT name FROM edits WHERE digest = ?", file.digest)
            known = {name for (name,) in rows}
            new = {entry.name: entry for entry in file.edits if entry.name not in known}
            for entry in new.values():
                store.append(database, file.digest, entry.kind, entry.content, entry.name)
            added[file.digest] = len(new)
        own = {term.text for term in store.terms(database)}
        store.add_terms(database, (term for term in bundle.terms if term.text not in own))
    return added


def _entries(database: Database, digest: str, notes: bool) -> list[_Entry]:
    rows = database.run(
        "SELECT name, kind, content FROM edits WHERE digest = ? AND NOT undone ORDER BY id", digest
    )
    kept: dict[object, _Entry] = {}
    for entry in (_Entry(*row) for row in rows):
        # A Discard repeats the edit that it discards, which may be a note.
        if notes or entry.kind not in ("WriteNote", "Discard"):
            edit = sealing.unpack(entry.content, None)
            # The earlier wordings of a note are for its writer's eyes alone.
            slot = (edit.at.start, edit.at.text) if isinstance(edit, WriteNote) else entry.name
            kept.pop(slot, None)
            kept[slot] = entry
    return list(kept.values())


def _parse(data: bytes) -> _Bundle:
    try:
        if json.decode(data, type=_Header).legal_tagger_corrections > FORMAT_VERSION:
            raise UserError("these corrections were saved by a newer Legal Tagger; please upgrade")
        bundle = json.decode(data, type=_Bundle)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(_NOT_OURS) from error
    for content in (entry.content for file in bundle.files for entry in file.edits):
        if not content.startswith(sealing.SEALED) and sealing.unpack(content, None) is None:
            raise UserError(_NOT_OURS)
    return bundle
