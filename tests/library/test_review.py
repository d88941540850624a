import json
import subprocess
import sys
from dataclasses import replace

import pytest

from legal_tagger_gui.document.errors import PasswordError, UserError
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.library import Library, Query, StorageError
from legal_tagger_gui.library.corrections import (
    ChooseTarget,
    Discard,
    SetIdentity,
    Tag,
    Term,
    Untag,
    WriteNote,
)
from tests.library.cases import add, at, case, names, stored_bytes

TEXT = "The claimant {Ada Hale} sued Quillon under [A] in Leeds."
TAG = Tag(at(TEXT, "Quillon"), Label.ORG)
UNTAG = Untag(at(TEXT, "Ada Hale"), Label.PER)
NOTE = WriteNote(at(TEXT, "Leeds"), "Settle for less")
FOUND, CORRECTED = ["Ada Hale", "[A]"], ["Quillon", "[A]"]


def shown(review):
    return [entity.text for entity in review.annotations.entities]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "one/a.txt"


@pytest.fixture
def review(library, path):
    review = library.review(*case(path, TEXT))
    for edit in (NOTE, TAG, UNTAG):
        review.correct(edit)
    return review


def test_undo_and_redo_outlive_a_restart(review, library, path):
    review.undo()
    review.undo()
    library.close()
    again = library.review(*case(path, TEXT))
    assert (shown(again), again.can_undo, again.can_redo) == (FOUND, True, True)
    again.redo()
    assert shown(again) == ["Ada Hale", *CORRECTED]
    again.correct(NOTE)
    assert not again.can_redo


def test_undo_has_no_limit(library, path):
    review = library.review(*case(path, TEXT))
    for number in range(60):
        review.correct(WriteNote(NOTE.at, str(number)))
    for number in reversed(range(60)):
        assert review.annotations.notes[0].text == str(number)
        review.undo()
    assert (review.annotations.notes, review.can_undo) == ((), False)


def test_a_correction_outlives_a_kill(library, path):
    script = f"""
import os, pathlib
from tests.library.test_review import *
Library(pathlib.Path({str(library.path)!r})).review(*case({str(path)!r}, TEXT)).correct(UNTAG)
os._exit(0)"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert shown(library.review(*case(path, TEXT))) == ["[A]"]


def test_two_tabs_lose_nothing_of_each_other(library, path):
    one, other = (library.review(*case(path, TEXT)) for _ in range(2))
    one.correct(TAG)
    other.correct(UNTAG)
    assert shown(other) == CORRECTED


def test_corrections_follow_a_file_that_moves_and_then_changes(review, library, tmp_path):
    moved = tmp_path / "two/b.txt"
    library.remove_folder(tmp_path / "one")
    assert shown(library.review(*case(moved, TEXT))) == CORRECTED
    changed = library.review(*case(moved, "Draft.\n" + TEXT.replace("Leeds", "York")))
    assert (shown(changed), changed.adrift) == (CORRECTED, (NOTE,))
    changed.correct(Discard(NOTE))
    assert changed.adrift == ()


def test_another_file_under_the_old_name_leaves_the_first_alone(review, library, path):
    library.review(*case(path, "Another {Cole}")).undo()
    assert shown(library.review(*case(path.with_name("moved.txt"), TEXT))) == CORRECTED


def test_corrections_fit_a_new_model(review, library, path):
    document, analysed = case(path, TEXT)
    person, citation = analysed.entities
    shorter = replace(person, end=person.end - 5, text="Ada", key="new")
    assert (
        shown(library.review(document, replace(analysed, entities=(shorter, citation))))
        == CORRECTED
    )


def test_a_chosen_target_wins_and_counts_as_cited(review, library, path):
    add(library, path.with_name("first.txt"), "First", "A")
    chosen, _ = add(library, path.with_name("second.txt"), "Second", "A")
    review.refresh()
    seen = [names(review.annotations.entities[-1].links)]
    for digest in (chosen.digest, None):
        review.correct(ChooseTarget(at(TEXT, "[A]"), digest))
        seen.append(names(review.annotations.entities[-1].links))
    assert seen == [["first", "second"], ["second"], []]
    review.undo()
    assert names(r.source for r in review.annotations.related) == ["second"]


def test_a_corrected_identity_reaches_the_index_at_once(library, path):
    review = library.review(*add(library, path, TEXT))
    review.correct(SetIdentity(review.heading(), "", "", "2020-02-02", "Hale v Quillon"))
    assert [hit.target.name for hit in library.search(Query(since="2020"), None)] == [
        "Hale v Quillon"
    ]


def test_a_term_applies_to_every_document_unless_deleted_there(library, path):
    library.add_term(Term("Quillon", Label.ORG))
    review = library.review(*case(path, TEXT))
    review.correct(Untag(TAG.at, Label.ORG))
    assert shown(review) == FOUND
    assert shown(library.review(*case("b.txt", "Quillon"))) == ["Quillon"]
    library.remove_term(*library.terms())
    assert shown(library.review(*case("b.txt", "Quillon"))) == []


def test_corrections_of_a_protected_file_are_unreadable_without_its_password(library, path):
    document, analysed = case(path, TEXT)
    document = replace(document, protected=True)
    review = library.review(document, analysed, "sesame")
    for edit in (NOTE, TAG, UNTAG):
        review.correct(edit)
    for kept in (stored_bytes(library), library.save_corrections(None, notes=True)):
        assert not any(secret in kept for secret in (b"Quillon", b"Hale", b"Settle", b"sesame"))
    assert shown(library.review(document, analysed, "sesame")) == CORRECTED
    other = library.review(document, analysed, "another")
    assert (shown(other), other.locked) == (FOUND, 3)
    with pytest.raises(PasswordError):
        library.review(document, analysed).correct(TAG)


def test_a_full_disk_changes_nothing(review, library):
    library.corrections.run("PRAGMA max_page_count = 1")  # no more than it has
    with pytest.raises(StorageError, match="the disk is full"):
        review.correct(WriteNote(NOTE.at, "long " * 10_000))
    assert review.annotations.notes[0].text == NOTE.text
    review.undo()
    assert shown(review) == ["Ada Hale", *CORRECTED]


def test_a_colleague_loads_one_matter_once(review, library, path, tmp_path):
    library.review(*case(tmp_path / "two/b.txt", "Secret")).correct(
        Tag(at("Secret", "Secret"), Label.ORG)
    )
    library.add_term(Term("Secret", Label.ORG))
    review.correct(WriteNote(NOTE.at, "Reworded"))
    saved = library.save_corrections(path.parent, notes=True)
    assert not any(private in saved for private in (b"Secret", b"Settle", b"a.txt"))
    assert b"Reworded" not in library.save_corrections(path, notes=False)
    with Library(tmp_path / "colleague.db") as theirs:
        assert [theirs.load_corrections(saved) for _ in range(2)] == [3, 0]
        assert theirs.review(*case("elsewhere.txt", TEXT)).annotations == review.annotations
        theirs.load_corrections(library.save_corrections(None, notes=True))
        assert theirs.terms() == library.terms()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda saved: b"", "not a file of"),
        (lambda saved: b"\xff[]", "not a file of"),
        (lambda saved: saved[:-9], "damaged"),
        (lambda saved: saved.replace(b"ORG", b"XYZ"), "damaged"),
        (lambda saved: json.dumps({"legal_tagger_corrections": 2}).encode(), "newer"),
    ],
)
def test_a_bad_file_of_corrections_is_refused(review, library, spoil, message):
    with pytest.raises(UserError, match=message):
        library.load_corrections(spoil(library.save_corrections(None, notes=True)))
