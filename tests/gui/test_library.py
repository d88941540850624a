"""Folders, links, search and the exports that rest on them, as a user meets them."""

import docx
import pytest
from pypdf import PdfReader, PdfWriter
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QToolTip

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.citation_states import State, state_of
from legal_tagger_gui.gui.features import folders
from legal_tagger_gui.gui.features.bundle import BundleDialog
from legal_tagger_gui.gui.features.identity import IdentityForm
from legal_tagger_gui.gui.indexer import Indexer
from legal_tagger_gui.gui.typed_dates import iso_date
from legal_tagger_gui.gui.widgets.questions import Choice
from legal_tagger_gui.library.corrections import WriteNote
from legal_tagger_gui.work import indexing
from tests.work.in_process import run_here

CITED = "Marlow Quay Storage Ltd v Ashgrove [2019] EWCA Civ 9417"
BRIEF = (
    f"The claimant relies on {CITED} at [3], and on Fenwick v Oakhanger [2015] UKSC 991.\n\n"
    "The clause fails under section 11 of the Unfair Contract Terms Act 1977."
)


def judgment(number="[2019] EWCA Civ 9417", goods="wine"):
    heading = f"Neutral Citation Number: {number}\n\nIN THE COURT OF APPEAL (CIVIL DIVISION)\n\n"
    paragraphs = (
        f"{n}. The {goods} in <b>bay</b> {n} was lost by the keeper." for n in range(1, 9)
    )
    return heading + "Date: 21 November 2019\n\nJUDGMENT\n\n" + "\n\n".join(paragraphs)


@pytest.fixture(autouse=True)
def index_without_workers(monkeypatch):
    monkeypatch.setattr(indexing, "run_all", run_here)


@pytest.fixture
def matter(tmp_path, write):
    (tmp_path / "Hale").mkdir()
    write("Hale/brief.txt", BRIEF)
    write("Hale/marlow.txt", judgment())
    return tmp_path / "Hale"


@pytest.fixture
def asked(monkeypatch):
    """The questions to which the user has said yes."""
    questions = []

    def agree(box):
        questions.append(box.text())
        return QMessageBox.StandardButton.Yes

    monkeypatch.setattr(QMessageBox, "exec", agree)
    return questions


def state(user, words):
    annotations = user.tab.opened.annotations
    return state_of(next(e for e in annotations.entities if words in e.text), annotations)


def hover(user, words):
    point, viewport = user.point_of(user.tab.opened.text.index(words)), user.reader.viewport()
    before = QToolTip.text()
    event = QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    user.wait(lambda: QToolTip.text() not in ("", before))
    return QToolTip.text()


def found(user):
    return sorted(item.row.detail.rpartition(" · ")[2] for item in user.rows("library"))


def test_add_a_folder_follow_a_citation_go_back_and_export_the_table(user, matter, tmp_path):
    user.add_folder(matter)
    user.wait(lambda: user.row("library", "Hale").row.note == "2 documents")
    brief = user.open(matter / "brief.txt")
    assert (state(user, "9417"), state(user, "UKSC")) == (State.FOUND, State.MISSING)
    assert "<p>3. The wine in &lt;b&gt;bay&lt;/b&gt; 3" in hover(user, "EWCA")
    assert "Not in your library" in hover(user, "UKSC")

    user.click("EWCA Civ 9417")
    assert user.wait_for_document().path.name == "marlow.txt"
    assert user.wait(lambda: user.selected).startswith("3. The wine")
    assert state(user, "9417") is State.THIS_DOCUMENT
    assert user.row("related", "brief.txt").row.detail.startswith("Cites this document")
    user.do("Back")
    assert user.tab.opened is brief

    user.answer("getSaveFileName", (str(tmp_path / "t.docx"), ""), (str(tmp_path / "t"), "*.pdf"))
    for _ in range(2):
        user.do("Export the table of authorities…")
        user.wait_until_idle()
    rows = [
        [cell.text for cell in row.cells]
        for row in docx.Document(tmp_path / "t.docx").tables[0].rows
    ]
    assert [row[0] for row in rows if row[0] == row[1]] == ["Cases", "Legislation"]
    assert [CITED, "p. 1"] in rows
    assert "Unfair Contract Terms Act 1977" in PdfReader(tmp_path / "t.pdf").pages[0].extract_text()

    user.click("UKSC 991")
    user.do("Copy the normalised citation")
    assert QApplication.clipboard().text().endswith("[2015] UKSC 991")
    user.do("Copy the official address")
    assert QApplication.clipboard().text().endswith("/uksc/2015/991")


def test_of_several_candidates_none_is_opened_or_bundled_unasked(user, matter, write, tmp_path):
    write("Hale/revised.txt", judgment(goods="brandy"))
    user.add_folder(matter)
    user.open(matter / "brief.txt")
    assert state(user, "9417") is State.SEVERAL
    user.do("Export with cited cases…")
    dialog = user.wait(lambda: user.window.findChild(BundleDialog))
    first, second = (dialog.tree.topLevelItem(row) for row in range(2))
    assert (first.on, second.on) == (False, False)
    second.setCheckState(0, Qt.CheckState.Checked)
    pdf = PdfReader(user.save(dialog, tmp_path / "bundle.pdf"))
    text = "".join(page.extract_text() for page in pdf.pages)
    assert ("brandy" in text, "wine" in text, "missing" in text) == (True, False, True)

    user.click("EWCA Civ 9417")
    choice = user.wait(lambda: user.window.findChild(Choice))
    choice.filter.setText("revised")
    choice.confirm.click()
    assert user.tab.opened.path.name == "revised.txt"


def test_a_stray_document_does_not_bundle_a_matter_unasked(user, matter, write):
    user.add_folder(matter)
    user.open(write("stray.txt", BRIEF))
    user.do("Export with cited cases…")
    offered = user.wait(lambda: user.window.findChild(BundleDialog)).tree.topLevelItem(0)
    assert (offered.on, offered.row.note) == (False, "From a private matter")


def test_a_folder_that_is_removed_while_it_waits_is_not_added_again(user, matter, tmp_path, asked):
    (tmp_path / "Ward").mkdir()
    indexer = Indexer.of(user.window)
    indexer.index([tmp_path / "Ward"])
    indexer.index([matter])
    folders.ask_and_remove(user.window, matter)
    user.wait_until_idle()
    assert [each.path.name for each in user.window.services.library.folders()] == ["Ward"]


def test_search_crosses_matters_only_on_request(user, matter, write, tmp_path, asked):
    (tmp_path / "Ward").mkdir()
    write("Ward/other.txt", judgment("[2019] EWCA Civ 1"))
    user.add_folder(matter)
    user.add_folder(tmp_path / "Ward")
    user.open(tmp_path / "Ward/other.txt")
    user.do("Search the library")
    form = user.window.sidebar.panels["library"].form
    form.words.setText("keeper")
    user.wait(lambda: found(user) == ["other.txt"])
    form.scope.setCurrentText("All matters")
    form.changed.emit()
    user.wait(lambda: found(user) == ["marlow.txt", "other.txt"])
    user.rows("library")[0].row.choose()
    user.wait(lambda: user.reader and user.selected == "keeper")
    form.since.setText("1.1.2020")
    user.wait(lambda: not found(user))

    user.open(matter / "brief.txt")
    user.click("UKSC 991")
    user.do("Find what else cites this")
    user.wait(lambda: found(user) == ["brief.txt"])
    assert form.scope.currentText() == "Hale"

    form.cites.clear()
    user.row("library", "Ward").row.commands["As authorities…"]()
    user.row("library", "Authorities")
    form.words.setText("keeper")
    user.wait(lambda: found(user) == ["marlow.txt", "other.txt"])


def test_a_search_typed_at_once_covers_the_matter_just_opened(user, matter, write, tmp_path):
    (tmp_path / "Ward").mkdir()
    user.add_folder(matter)
    user.add_folder(write("Ward/other.txt", judgment("[2019] EWCA Civ 1")).parent)
    user.row("library", "Ward")
    user.window.open(tmp_path / "Ward/other.txt")
    user.window.sidebar.panels["library"].form.words.setText("keeper")
    hit = user.wait(lambda: next((i for i in user.rows("library") if i.row.marks), None))
    assert hit.row.detail.endswith("other.txt")


def test_unreadable_files_are_listed_and_a_restart_rescans(user, matter, write, monkeypatch):
    locked = PdfWriter()
    locked.add_blank_page(100, 100)
    locked.encrypt("secret")
    locked.write(matter / "locked.pdf")
    user.add_folder(matter)
    assert "locked.pdf: it is protected by a password" in user.message()
    assert "password" in user.row("library", "locked.pdf").row.detail
    user.quit()
    write("Hale/later.txt", judgment("[2020] EWCA Civ 2"))
    monkeypatch.setattr(folders, "_RESCAN_AFTER_MILLISECONDS", 0)
    user.start()
    user.wait(lambda: user.row("library", "Hale").row.note == "3 documents")


def test_removing_keeps_corrections_and_forgetting_leaves_no_trace(user, matter, asked):
    user.add_folder(matter)
    opened = user.open(matter / "brief.txt")
    opened.correct(WriteNote(opened.quote(4, 12), "Ask about the zeppelin"))
    user.row("library", "Hale").row.commands["Remove…"]()
    user.wait(lambda: state(user, "9417") is State.MISSING)
    assert opened.annotations.notes
    user.do("Forget this document…")
    user.wait(lambda: user.window.statusBar().currentMessage() == "brief.txt is forgotten.")
    assert "1 correction or note will be lost." in asked[-1]
    assert user.tab is None
    user.quit()
    stored = b"".join(path.read_bytes() for path in user.library.parent.iterdir())
    assert not any(secret in stored for secret in (b"zeppelin", b"Oakhanger", b"brief.txt"))
    user.start()


def test_a_corrected_identity_is_found_by_citations(user, matter, write):
    write("Hale/marlow.txt", judgment(number="withheld"))
    user.add_folder(matter)
    brief = user.open(matter / "brief.txt")
    user.open(matter / "marlow.txt")
    user.do("Correct court, number and date…")
    form = user.window.findChild(IdentityForm)
    user.wait(lambda: form.verdict.text().startswith("No citation"))
    form.fields[2].setText("31.2.2019")
    assert not form.confirm.isEnabled()
    form.fields[2].setText("21.11.2019")
    form.fields[1].setText("[2019] EWCA Civ 9417")
    user.wait(lambda: form.verdict.text().startswith("Citations of"))
    form.confirm.click()
    assert user.wait(lambda: any(entity.links for entity in brief.annotations.entities))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" ", ""), ("2019", "2019"), ("3/2019", "2019-03"), ("2019-3-2", "2019-03-02"),
        ("2.3.2019", "2019-03-02"), ("２０１９年3月2日", "2019-03-02"),
        ("19", None), ("30.2.2019", None), ("March", None), ("1.2.3.2019", None),
    ],
)  # fmt: skip
def test_typed_dates(typed, expected):
    if expected is None:
        with pytest.raises(UserError):
            iso_date(typed)
    else:
        assert iso_date(typed) == expected
