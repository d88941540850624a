import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from legal_tagger_gui.library import Library, StorageError
from legal_tagger_gui.library.database import Database, Schema

FIRST = Schema("notebook", 7, ("CREATE TABLE notes (text TEXT)",), "restore it")
SECOND = replace(FIRST, steps=(*FIRST.steps, "ALTER TABLE notes ADD day TEXT"))


def notes(path, schema):
    with closing(Database(path, schema)) as database:
        return database.run("SELECT * FROM notes")


@pytest.fixture
def path(tmp_path):
    with closing(Database(tmp_path / "a.db", FIRST)) as database:
        database.run("INSERT INTO notes VALUES ('kept')")
    return database.path


def test_a_migration_leaves_a_backup_until_something_is_forgotten(path):
    assert notes(path, SECOND) == [("kept", None)]
    assert notes(path.with_name("a.db.version-1"), FIRST) == [("kept",)]
    with closing(Database(path, SECOND)) as database:
        database.scrub()
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_migration_changes_nothing(path):
    with pytest.raises(StorageError):
        notes(path, replace(FIRST, steps=(*FIRST.steps, "DELETE FROM notes;\nNONSENSE")))
    assert notes(path, FIRST) == [("kept",)]


@pytest.mark.parametrize(
    ("statement", "message"),
    [("PRAGMA user_version = 9", "newer"), ("PRAGMA application_id = 1", "is not a Legal Tagger")],
)
def test_a_database_that_is_not_ours_is_left_alone(path, statement, message):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=message):
        notes(path, FIRST)
    assert path.read_bytes() == before


@pytest.mark.parametrize("intact", [0, 4096])
def test_a_damaged_database_is_left_alone(path, intact):
    damaged = path.read_bytes()[:intact] + b"\xff" * 4096
    path.write_bytes(damaged)
    with pytest.raises(StorageError, match=r"a\.db is damaged.*restore it"):
        notes(path, FIRST)
    assert path.read_bytes() == damaged


def test_a_path_that_cannot_hold_a_database_gives_the_cause(path):
    with pytest.raises(StorageError, match="cannot be used"):
        notes(path / "below a file.db", FIRST)


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps the data folder private itself")
def test_only_the_user_can_read_the_library(library):
    folder = library.path.parent
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}


def test_many_may_create_and_write_one_library_at_once(tmp_path):
    def add(number):
        with Library(tmp_path / "library.db") as library:
            library.add_folder(tmp_path / str(number))
            return len(library.folders())

    with ThreadPoolExecutor(8) as threads:
        assert max(threads.map(add, range(16))) == 16
