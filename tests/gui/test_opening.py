import multiprocessing
import os
import subprocess
import sys
import zipfile

import pikepdf
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLabel

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.gui import open_document
from legal_tagger_gui.gui.errors import report_errors
from legal_tagger_gui.gui.features.status import Status
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.work.caching import recall
from tests.formats.samples import docx, paragraph, run


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.pdf", None, "no such file"),
        ("empty.txt", b"", "empty"),
        ("cut.pdf", b"%PDF-1.7\n1 0 obj", "cut short"),
        ("<b>sheet.xlsx", b"cells", "not supported"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(user, tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    user.open(tmp_path / name)
    page = user.tab.message
    assert page.isVisible()
    assert name in page.heading.text()
    assert page.heading.textFormat() == Qt.TextFormat.PlainText
    assert cause in page.explanation.text()
    assert not user.action("Export…").isEnabled()


def test_markup_in_a_name_or_a_text_stays_text(user, write):
    user.open(write("<i>R&D.txt", "<i>Imogen Calloway</i> sued the carrier in the High Court."))
    user.do("Select all")
    user.export_dialog()
    labels = [each for each in user.window.findChildren(QLabel) if "<i>" in each.text()]
    assert len(labels) >= 2  # the selection, and the dialog's title
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    pane = user.tab.parent().parent()
    assert pane.tabText(0) == "<i>R&&D.txt"
    assert "&lt;i&gt;R&amp;D.txt" in pane.tabToolTip(0)


def test_a_password_is_asked_for_and_guards_the_export(user, qtbot, samples, tmp_path):
    with pikepdf.open(samples / "en-appeal-judgment.pdf") as pdf:
        pdf.save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption(user="sesame", owner="x"))
    user.open(tmp_path / "locked.pdf")
    for typed, expected in (("wrong", "That password is wrong. Try again."), ("sesame", "")):
        qtbot.keyClicks(user.tab.message.password, typed)
        qtbot.keyClick(user.tab.message.password, Qt.Key.Key_Return)
        user.wait_for_document()
        assert user.tab.message.explanation.text() == expected
    assert "Calloway" in user.tab.opened.text

    with pytest.raises(pikepdf.PasswordError):
        pikepdf.open(user.save(user.export_dialog(), tmp_path / "out.pdf"))
    dialog = user.export_dialog(ExportFormat.HTML)
    assert "will have none" in dialog.notices.text()
    assert not dialog.confirm.isEnabled()
    dialog.unprotected.click()
    assert "Calloway" in user.save(dialog, tmp_path / "out.html").read_text(encoding="utf-8")

    user.window.close()
    for stored in user.library.parent.iterdir():
        assert b"sesame" not in stored.read_bytes()
        assert b"Calloway" not in stored.read_bytes()


def crash(*_):
    assert multiprocessing.parent_process()
    os._exit(139)


def test_the_window_survives_a_crash_of_the_reader(user, samples, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(open_document, "open_document", crash)
        user.open(samples / "en-earlier-judgment.txt")
    assert "reader stopped" in user.tab.message.explanation.text()
    user.tab.message.retry.click()
    assert user.wait_for_document().annotations.entities


def test_a_document_is_reopened_without_a_worker(user, samples, monkeypatch):
    path = samples / "en-earlier-judgment.txt"
    analysed = user.open(path).analysed
    user.wait(lambda: recall(user.window.services.library, path))
    user.do("Close tab")
    monkeypatch.setattr(open_document, "open_document", crash)
    assert user.open(path).analysed == analysed


def test_the_first_pages_of_a_long_pdf_are_highlighted_first(user, samples, tmp_path):
    with pikepdf.open(samples / "en-appeal-judgment.pdf") as pdf:
        for _ in range(15):
            pdf.add_blank_page()
        pdf.save(tmp_path / "long.pdf")
    opened, stages = user.window.open(tmp_path / "long.pdf").opened, []
    opened.changed.connect(
        lambda: opened.annotations.entities and stages.append(len(opened.document.layout.pages))
    )
    user.wait_for_document()
    assert (stages[0], stages[-1]) == (2, 17)


@pytest.fixture
def long_docx(tmp_path):
    words = "".join(map(run, "The appeal of Jane Quill was heard on 3 May 2019 and allowed. "))
    (tmp_path / "long.docx").write_bytes(docx(paragraph(words) * 600 + paragraph(run("Costs"))))
    return tmp_path / "long.docx"


def test_the_first_pages_of_a_long_docx_are_shown_first_and_stay_in_view(user, long_docx):
    tab, shown = user.window.open(long_docx), []
    tab.reader_added.connect(lambda reader: (shown.append(tab.opened.text), reader.go_to_place(30)))
    text = user.wait_for_document().text
    assert len(shown) == 1
    assert len(shown[0]) < len(text) / 4
    assert user.reader.place == pytest.approx(30, abs=0.1)
    assert user.reader.surface.boxes((len(text) - 5, len(text)))


def test_a_selection_in_the_first_pages_outlasts_the_arrival_of_the_rest(user, long_docx):
    user.window.open(long_docx).reader_added.connect(lambda reader: reader.select(14, 24))
    user.wait_for_document()
    assert user.reader.selection == (14, 24)


def test_a_place_beyond_the_first_pages_is_restored_and_kept(user, long_docx):
    user.window.open(long_docx).with_reader(lambda reader: reader.go_to_place(400))
    opened = user.wait_for_document()
    assert user.reader.place == pytest.approx(400, abs=0.1)
    lengths = set()
    opened.changed.connect(lambda: lengths.add(len(opened.text)))
    opened.choose_language(Language.IT)
    user.wait_for_document()
    assert lengths == {len(opened.text)}
    assert user.reader.place == pytest.approx(400, abs=0.1)


def test_a_dropped_archive_opens_its_document(user, qapp, samples, tmp_path):
    with zipfile.ZipFile(tmp_path / "bundle.zip", "w") as archive:
        archive.write(samples / "en-appeal-judgment.pdf", "a.pdf")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "bundle.zip")])
    rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    qapp.sendEvent(user.window, QDragEnterEvent(QPointF(500, 300), *rest))
    qapp.sendEvent(user.window, QDropEvent(QPointF(500, 300), *rest))
    assert user.wait_for_document().path == tmp_path / "bundle.zip" / "a.pdf"
    assert user.wait(lambda: user.reader.surface.images.get(0))


def test_an_untagged_text_says_why_and_its_language_can_be_chosen(user, write):
    german = "Der Kläger verlangt von der Beklagten die Zahlung des Kaufpreises und der Zinsen. "
    opened = user.open(write("urteil.txt", german * 8))
    assert "has not been tagged" in user.tab.notices.text.text()
    user.wait(lambda: "has not been tagged" in user.window.sidebar.panels["entities"].empty.text())
    user.window.findChild(Status).languages.actions()[-1].trigger()  # English
    user.wait_for_document()
    assert opened.annotations.language == Language.EN
    assert user.tab.notices.isHidden()


def test_a_damaged_library_does_not_keep_a_document_shut(user, samples):
    user.quit()
    user.library.write_bytes(b"not a database" * 100)
    user.start(samples / "en-earlier-judgment.txt")
    assert user.wait_for_document().annotations.entities
    assert "Corrections and links cannot be shown" in user.tab.notices.text.text()


def test_an_unexpected_error_is_shown_and_logged_without_its_words(user, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_errors(user.window, tmp_path / "errors.log")
    secret = "Imogen " + "Calloway"
    with pytest.raises(KeyError) as raised:
        {}[secret]
    sys.excepthook(raised.type, raised.value, raised.tb)
    for text in ((tmp_path / "errors.log").read_text(), user.message("fault")):
        assert "KeyError" in text
        assert secret not in text


def test_the_window_imports_no_model_and_no_parser():
    heavy = {"onnxruntime", "pypdfium2", "pikepdf", "pypdf", "lxml", "docx", "PIL", "torch"}
    code = "import sys, legal_tagger_gui.gui.app; print(*sys.modules)"
    assert not heavy & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_indexing_can_be_cancelled(user, samples):
    user.answer("getExistingDirectory", str(samples))
    user.do("Add a folder of cases…")
    next(each for each in user.window.findChildren(Activity) if each.isVisible()).cancel()
    user.wait_until_idle()
    assert "A rescan goes on" in user.window.statusBar().currentMessage()
    folders = user.window.services.library.folders
    assert user.wait(folders)[0].documents < 8
    user.do("Rescan all folders")
    user.wait(lambda: folders()[0].documents == 8)
