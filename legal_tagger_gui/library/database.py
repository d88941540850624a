"""One SQLite file: private to its user, versioned, and shared safely between processes."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from legal_tagger_gui.document.errors import UserError, cause_of

_PATIENCE_SECONDS = 60


class StorageError(UserError):
    """The library cannot be read or written. The message names its file, not a document."""


@dataclass(frozen=True, slots=True)
class Schema:
    name: str  # what messages call the file
    application_id: int
    # Step n leads from version n to n + 1. A step that has been released is never edited.
    steps: Sequence[str]
    if_damaged: str


class Database:
    """Connects on first use. Threads take turns, and a Path is stored as its bytes."""

    def __init__(self, path: Path, schema: Schema) -> None:
        self.path = path
        self._schema = schema
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def exists(self) -> bool:
        """So that a mere reader need not create the file."""
        return os.path.lexists(self.path)

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._using() as connection:
            return connection.execute(statement, _stored(values)).fetchall()

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self._using() as connection:
            connection.executemany(statement, map(_stored, rows))

    def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(statement, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._using() as connection, _transaction(connection):
            yield

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file, its journal or its backups."""
        with self._using() as connection:
            connection.execute("VACUUM")
            blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            for version in range(len(self._schema.steps)):
                self._backup_path(version).unlink(missing_ok=True)
        if blocked:
            raise StorageError(f"another program is reading {self.path}; close it and try again")

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._connection = self._connection or self._connect()
                yield self._connection
            except sqlite3.IntegrityError, sqlite3.ProgrammingError:
                raise  # a fault of ours
            except (sqlite3.DatabaseError, OSError) as error:
                raise StorageError(self._explain(error)) from error

    def _connect(self) -> sqlite3.Connection:
        _create_private(self.path)
        connection = sqlite3.connect(
            self.path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            version = self._version(connection)
            _use_write_ahead_log(connection)
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL"
            )
            if version < len(self._schema.steps):
                self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version, owner, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and owner != self._schema.application_id:
            raise StorageError(f"{self.path} is not a Legal Tagger {self._schema.name}")
        if version > len(self._schema.steps):
            raise StorageError(f"{self.path} was written by a newer Legal Tagger; please upgrade")
        return int(version)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with _transaction(connection):
            version = self._version(connection)  # another process may have been quicker
            if 0 < version < len(self._schema.steps):
                self._back_up(self._backup_path(version))
            for step in self._schema.steps[version:]:
                for statement in step.split(";\n"):  # executescript would end the transaction
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(self._schema.steps)}")
            connection.execute(f"PRAGMA application_id = {self._schema.application_id}")

    def _back_up(self, path: Path) -> None:
        _create_private(path)
        with closing(sqlite3.connect(self.path)) as old, closing(sqlite3.connect(path)) as copy:
            old.backup(copy)

    def _backup_path(self, version: int) -> Path:
        return self.path.with_name(f"{self.path.name}.version-{version}")

    def _explain(self, error: Exception) -> str:
        name = f"the {self._schema.name} {self.path}"
        match _code(error):
            case sqlite3.SQLITE_FULL:
                return f"the disk is full, so {name} was left as it was"
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return f"{name} is damaged, or is another kind of file; {self._schema.if_damaged}"
            case sqlite3.SQLITE_BUSY:
                return f"{name} is in use by another program; try again"
        return f"{name} cannot be used: {cause_of(error)}"


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    if connection.in_transaction:  # part of a larger one
        yield
        return
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """When two processes switch a new file at once, SQLite refuses one without waiting."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _create_private(path: Path) -> None:
    """SQLite gives its journal the permissions of the file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _stored(values: Sequence[object]) -> list[object]:
    return [os.fsencode(value) if isinstance(value, Path) else value for value in values]


def path_of(stored: bytes) -> Path:
    return Path(os.fsdecode(stored))


def inside(column: str) -> str:
    """An SQL condition that a path lies at or below the one bound to ?1."""
    slash = f"CAST('{os.sep}' AS BLOB)"
    start = f"CAST(rtrim(?1, {slash}) || {slash} AS BLOB)"
    return f"({column} = ?1 OR substr({column}, 1, length({start})) = {start})"
