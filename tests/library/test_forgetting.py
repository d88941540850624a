import os
from dataclasses import replace

import pytest

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.library import Library, Query, cache, entries
from legal_tagger_gui.library.corrections import WriteNote
from tests.library.cases import add, at, case, stored_bytes

TEXT = "{Zebulon Quaxx} cites [Xylokey] on wibblement. " + "More wibblement. " * 2000
SECRETS = (b"zebulon", b"quaxx", b"xylokey", b"wibblement", b"jotting", b"kumquat", b"vexing")


def traces(library):
    stored = stored_bytes(library).lower()
    return [secret for secret in SECRETS if secret in stored]


def use(library, path, text=TEXT):
    analysed = add(library, path, text, "Vexing", title="Vexing")
    cache.remember(library.index, *analysed, "edition", None)
    library.add_recent(path)
    library.review(*analysed).correct(WriteNote(at(text, "Zebulon"), "Jotting"))


@pytest.mark.parametrize("forgotten", ["one/sub/kumquat.txt", "one/sub", "one"])
def test_no_byte_is_left_even_while_another_window_is_open(library, tmp_path, forgotten):
    add(library, tmp_path / "two/kept.txt", "A lease")
    use(library, tmp_path / "one/sub/kumquat.txt", "An older " + TEXT)
    use(library, tmp_path / "one/sub/kumquat.txt")
    with Library(library.path) as other:
        assert other.recent() and not other.terms()
        assert traces(library) == list(SECRETS)
        assert library.corrections_at_stake(tmp_path / forgotten) == 2
        library.forget(tmp_path / forgotten)
        assert traces(library) == []
        assert len(other.search(Query("lease"), None)) == 1


def test_a_file_that_cites_a_forgotten_one_does_not_keep_its_name(library, tmp_path):
    cited, _ = add(library, tmp_path / "one/kumquat.txt", "Judgment", "A")
    document, analysed = case(tmp_path / "one/brief.txt", "[A]")
    entries.store(library.index, document, library.link(document, analysed), "stamp", "edition")
    library.forget(cited.path)
    assert traces(library) == []


def test_a_forgotten_file_is_not_indexed_again_until_it_is_added(library, tmp_path):
    path = tmp_path / "one/sub/a.txt"
    library.forget(path.parent)
    add(library, path, TEXT)
    assert traces(library) == []
    library.add_folder(path.parent)
    add(library, path, TEXT)
    assert library.search(Query("wibblement"), None)


def test_a_copy_in_another_matter_keeps_its_corrections(library, tmp_path):
    copy = tmp_path / "two/copy.txt"
    copy.touch()
    use(library, tmp_path / "one/a.txt")
    library.review(*case(copy, TEXT))
    assert library.corrections_at_stake(tmp_path / "one") == 0
    library.forget(tmp_path / "one")
    assert library.review(*case(copy, TEXT)).annotations.notes


def test_a_copy_that_may_not_be_looked_at_is_not_taken_for_gone(library, tmp_path, monkeypatch):
    copy, stat = tmp_path / "two/copy.txt", os.stat
    use(library, tmp_path / "one/a.txt")
    library.review(*case(copy, TEXT))
    assert library.corrections_at_stake(tmp_path / "one") == 1

    def forbid(path, **options):  # permissions would not bind a test that runs as root
        if str(path) == str(copy):
            raise PermissionError
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", forbid)
    assert library.corrections_at_stake(tmp_path / "one") == 0


def test_a_moved_file_is_forgotten_at_its_old_place_too(library, tmp_path):
    use(library, tmp_path / "one/kumquat.txt")
    moved = tmp_path / "two/b.txt"
    library.review(*case(moved, TEXT))
    library.forget(moved)
    assert traces(library) == []


@pytest.mark.parametrize("new", ["one/closed", "two/open"])
def test_a_file_is_forgotten_after_its_folder_was_moved(library, tmp_path, new):
    for name in ("open", "other"):
        (tmp_path / "one" / name).mkdir()
    use(library, tmp_path / "one/open/kumquat.txt")
    moved = (tmp_path / "one/open").rename(tmp_path / new) / "kumquat.txt"
    library.review(*case(moved, TEXT))
    assert library.corrections_at_stake(moved) == 1
    library.forget(moved)
    assert traces(library) == []


@pytest.mark.parametrize("drive", ["empty mount point", "/no such drive"])
def test_a_copy_on_an_unplugged_drive_keeps_its_corrections(library, tmp_path, drive):
    (tmp_path / "empty mount point").mkdir()
    use(library, tmp_path / "one/a.txt")
    library.review(*case(tmp_path / drive / "cases/copy.txt", TEXT))
    assert library.corrections_at_stake(tmp_path / "one") == 0


def test_nothing_of_a_protected_file_is_indexed_or_cached(library, tmp_path):
    document, annotations = case(tmp_path / "one/a.txt", TEXT)
    document = replace(document, protected=True)
    cache.remember(library.index, document, annotations, "edition", None)
    with pytest.raises(UserError, match="password"):
        entries.store(library.index, document, annotations, "stamp", "edition")
    assert traces(library) == []


def test_recent_files_come_latest_first_and_once(library, tmp_path):
    for name in [*map(str, range(25)), "9"]:
        library.add_recent(tmp_path / name)
    recent = [path.name for path in library.recent()]
    assert (recent[:2], len(set(recent)), len(recent)) == (["9", "24"], 20, 20)
