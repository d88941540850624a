import io
import json
import subprocess
import sys
import zipfile
from dataclasses import replace

import docx
import pytest
from pypdf import PdfReader
from PySide6.QtGui import QAction

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.gui.features import watching
from legal_tagger_gui.gui.features.status import Status
from legal_tagger_gui.gui.features.terms import TermsDialog
from legal_tagger_gui.gui.widgets.export_choices import ExportChoices

LETTER = (
    "The judge heard the claim of the buyer, and found that the old blue barge had sunk.\n"
    "The seller said that the old blue barge was sound, and that the ferry had struck it.\n"
)


@pytest.fixture
def letter(user, write):
    return user.open(write("letter.txt", LETTER))


def assume(reviewer, *found):
    """As if the models had found just these words, each with its score."""
    opened = reviewer.user.reader.opened
    entities = tuple(
        Entity(at := LETTER.index(words), at + len(words), Label.PER, words, score, words)
        for words, score in found
    )
    opened._review, opened.analysed = None, replace(opened.analysed, entities=entities)
    reviewer.changing(opened.refresh)


def words_of(path):
    data = path.read_bytes()
    if path.suffix == ".pdf":
        pdf = PdfReader(io.BytesIO(data))
        marks = [str(mark.get_object()) for page in pdf.pages for mark in page.annotations or ()]
        return " ".join([*marks, *(page.extract_text() for page in pdf.pages)])
    if path.suffix == ".docx":
        with zipfile.ZipFile(path) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
    return data.decode(errors="replace")


def test_corrections_survive_a_kill_and_reach_the_export(user, reviewer, samples, tmp_path):
    judgment = samples / "en-earlier-judgment.txt"
    command = [sys.executable, "-m", "tests.gui.killed_reviewer", user.library, judgment]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as other_window:
        said = other_window.stdout.readline()
        other_window.kill()
    assert said == "corrected\n"

    user.open(judgment)
    dialog = user.export_dialog()
    dialog.notes.click()
    path = user.save(dialog, tmp_path / "out.docx")
    runs = [run for paragraph in docx.Document(path).paragraphs for run in paragraph.runs]
    marked = {run.text: run.style.name for run in runs if run.style}
    assert "gazette" in marked["forty cases of wine"]
    assert "Harriet Ashgrove" not in marked
    assert "Is this per bottle?" in words_of(path)
    reviewer.fix("Ctrl+Z")  # the history has survived too
    assert not reviewer.annotations.notes


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("O", [("blue barge", "ORG")]),
        ("O C", [("blue barge", "COU")]),
        ("O Del", []),
        ("Shift+O", [("blue barge", "ORG")] * 2),
        ("O E", [("blue barge", "ORG")] * 2),
        ("Shift+O Del", [("blue barge", "ORG")]),
        ("Shift+O Shift+Del", []),
        ("O ]", [("barge", "ORG")]),
        ("O . . ,", [("blue barge had", "ORG")]),
        ("Shift+O [ [ E", [("the old blue barge", "ORG")] * 2),
        ("O C Ctrl+Z", [("blue barge", "ORG")]),
        ("O C Ctrl+Z Ctrl+Z Ctrl+Shift+Z", [("blue barge", "ORG")]),
    ],
)
def test_one_key_corrects(letter, reviewer, keys, expected):
    assume(reviewer)
    reviewer.select(" blue barge")
    for key in keys.split():
        reviewer.fix(key)
    assert reviewer.mentions("barge") == expected


def test_no_key_has_two_commands(user):
    actions = user.window.findChildren(QAction)
    keys = [key for action in actions for key in {each.toString() for each in action.shortcuts()}]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_mentions_are_merged_and_split(letter, reviewer):
    assume(reviewer, ("judge", 1), ("buyer", 1), ("seller", 1))
    reviewer.select("seller")
    reviewer.press("U")
    reviewer.changing(lambda: reviewer.pick("buy"))
    assert [e.key for e in reviewer.annotations.entities] == ["judge", "buyer", "buyer"]
    reviewer.press("X")
    reviewer.changing(reviewer.question().confirm.click)
    assert len({e.key for e in reviewer.annotations.entities}) == 3


def test_stepping_through_a_things_mentions_goes_on_after_a_fix(user, letter, reviewer):
    assume(reviewer)
    reviewer.select("barge")
    reviewer.fix("Shift+O")
    user.choose("entities", "barge")
    reviewer.fix("Del")
    reviewer.press("F3")
    assert user.reader.selection[0] == LETTER.rindex("barge")


def test_the_queue_goes_on_after_each_answer(user, letter, reviewer):
    assume(reviewer, ("judge", 0.4), ("claim", 0.99), ("buyer", 0.5), ("seller", 0.6))
    user.row("review", "seller")
    reviewer.press("J")
    seen = []
    for key in ("Y", "O", "Del"):
        seen.append(user.selected)
        reviewer.fix(key)
    assert seen == ["judge", "buyer", "seller"]
    assert [e.label for e in reviewer.annotations.entities] == ["PER", "PER", "ORG"]
    user.wait(lambda: "Nothing is in doubt" in user.window.sidebar.panels["review"].empty.text())


def test_a_citation_is_led_to_a_chosen_file_or_to_none(user, reviewer, samples):
    user.add_folder(samples)
    user.open(samples / "en-earlier-judgment.txt")
    reviewer.select("The roof")
    reviewer.fix("R")
    user.answer("getOpenFileName", (str(samples / "tr-emsal-karar.txt"), ""))
    for choice, links in (("Another", (str(samples / "tr-emsal-karar.txt"),)), ("No link", ())):
        reviewer.press("T")
        reviewer.changing(lambda choice=choice: reviewer.pick(choice))
        assert user.reader.selected_entity.links == links


def test_a_term_is_labelled_in_every_document(user, letter, reviewer, write):
    reviewer.select("ferry")
    reviewer.press("Ctrl+T")
    dialog = user.window.findChild(TermsDialog)
    dialog.label.setCurrentText("Court")
    reviewer.changing(dialog.add.click)
    assert reviewer.mentions("ferry") == [("ferry", "COU")]
    user.open(write("other.txt", "The claimant says that the ferry was late on that morning."))
    assert reviewer.mentions("ferry") == [("ferry", "COU")]
    user.wait(dialog.listed.count)
    dialog.listed.setCurrentRow(0)
    reviewer.changing(dialog.remove.click)
    assert not reviewer.mentions("ferry")


def test_an_edited_file_is_read_again_and_lost_corrections_are_shown(user, letter, reviewer, write):
    reviewer.note("ferry", "Which ferry?")
    reviewer.select("blue barge")
    reviewer.fix("O")
    for edited in ("A new first line. " + LETTER, LETTER.replace("ferry", "tug")):
        write("draft.txt", edited).replace(letter.path)  # as Word saves
        user.wait(lambda edited=edited: letter.text == edited and letter.ready)
    assert reviewer.mentions("barge") == [("blue barge", "ORG")]
    assert "fit the text no more: 1" in user.tab.notices.text.text()
    assert "Which ferry?" in user.row("review", "Note").row.detail
    reviewer.changing(lambda: reviewer.command("review", "Note", "Discard"))
    assert user.tab.notices.isHidden()


def test_a_save_while_the_file_is_being_compared_is_noticed(user, letter, write, monkeypatch):
    digest = watching._digest

    def overtaken(*arguments):
        old = digest(*arguments)
        monkeypatch.setattr(watching, "_digest", digest)
        write("draft.txt", LETTER + "One more line.").replace(letter.path)
        return old

    monkeypatch.setattr(watching, "_digest", overtaken)
    letter.path.touch()
    user.wait(lambda: letter.text.endswith("One more line."))


def test_a_file_caught_half_saved_is_read_once_it_is_whole(user, letter):
    letter.path.write_bytes(b"")
    user.wait(lambda: letter.error)
    letter.path.write_text(LETTER)
    user.wait(lambda: letter.ready)
    assert letter.error is None


def test_a_full_disk_is_explained_and_changes_nothing(user, letter, reviewer):
    reviewer.note("ferry", "Which ferry?")
    store = user.window.services.library.corrections
    store.run(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    reviewer.press("N")
    reviewer.question().page.setPlainText("long " * 20_000)
    reviewer.question().confirm.click()
    assert "The change was not saved. The disk is full" in user.message()
    assert [note.text for note in reviewer.annotations.notes] == ["Which ferry?"]


def test_corrections_travel_as_one_file(user, letter, reviewer, tmp_path):
    reviewer.note("ferry", "Zanzibar")
    reviewer.fix("C")
    saved = tmp_path / "sent.json"
    user.answer("getSaveFileName", (str(saved), ""))
    user.do("Save corrections to a file…")
    reviewer.pick("This document")
    user.wait(saved.exists)
    assert "Zanzibar" not in saved.read_text()

    user.quit()
    user.library = tmp_path / "colleague" / "library.db"
    user.start(letter.path)
    user.wait_for_document()
    user.answer("getOpenFileName", (str(saved), ""))
    reviewer.changing(lambda: user.do("Load corrections…"))
    assert reviewer.mentions("ferry") == [("ferry", "COU")]


def test_a_chosen_language_follows_a_moved_file(user, letter):
    user.window.findChild(Status).languages.actions()[2].trigger()
    assert user.wait_for_document().annotations.language is Language.IT
    user.do("Close tab")
    moved = user.open(letter.path.rename(letter.path.with_name("moved.txt")))
    assert moved.language is moved.annotations.language is Language.IT


@pytest.fixture
def confidential(user, reviewer, samples, write, tmp_path):
    """A letter with a note, Zanzibar, that cites a file of the library, Xanadu."""
    (tmp_path / "matter" / "letters").mkdir(parents=True)
    (samples / "en-earlier-judgment.txt").rename(tmp_path / "matter" / "Xanadu.txt")
    citation = "It is decided in Marlow v Ashgrove [2019] EWCA Civ 9417 as well."
    path = write("matter/letters/letter.txt", LETTER + citation)
    user.add_folder(tmp_path / "matter")
    user.open(path)
    reviewer.note("ferry", "Zanzibar")
    reviewer.fix("C")
    return path


def secrets_in(path):
    words = words_of(path)
    return {secret for secret in ("Xanadu", "Zanzibar") if secret in words}


def test_secrets_leave_in_no_format_unless_ticked(user, confidential, tmp_path):
    for to in ExportFormat:
        dialog = user.export_dialog(to)
        dialog.appendix.setChecked(True)
        dialog.comments.setChecked(True)
        assert not secrets_in(user.save(dialog, tmp_path / f"plain.{to}"))
        dialog = user.export_dialog(to)
        dialog.notes.setChecked(True)
        dialog.private.setChecked(True)
        expected = {"Zanzibar", "Xanadu"} if to in ("csv", "json") else {"Zanzibar"}
        assert secrets_in(user.save(dialog, tmp_path / f"ticked.{to}")) == expected


@pytest.mark.parametrize(("ticked", "expected"), [(False, set()), (True, {"Xanadu", "Zanzibar"})])
def test_a_folders_export_is_corrected_and_discreet(user, confidential, tmp_path, ticked, expected):
    user.answer("getExistingDirectory", str(confidential.parent), str(tmp_path / "out"))
    user.do("Export a folder…")
    dialog = user.window.findChild(ExportChoices)
    dialog.choose_format(ExportFormat.JSON)
    if ticked:
        dialog.notes.click()
        dialog.private.click()
    dialog.confirm.click()
    user.wait_until_idle()
    copy = tmp_path / "out" / "letter.tagged.json"
    assert secrets_in(copy) == expected
    entities = json.loads(copy.read_bytes())["entities"]
    assert ("ferry", "COU") in [(entity["text"], entity["label"]) for entity in entities]
