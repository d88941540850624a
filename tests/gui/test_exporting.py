import json
import zipfile
from dataclasses import replace

import docx
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrinter

from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.gui.features import corrections_file
from legal_tagger_gui.gui.features.printing import print_document
from legal_tagger_gui.gui.widgets.export_choices import ExportChoices


def holds(path, words):
    with zipfile.ZipFile(path) as archive:
        return any(words.encode() in archive.read(name) for name in archive.namelist())


def test_the_user_is_told_of_a_comment_and_can_leave_it_out(user, tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("Imogen Calloway offers to settle the claim in the court.")
    document.add_comment(paragraph.runs, "She would take half")
    document.save(tmp_path / "offer.docx")
    user.open(tmp_path / "offer.docx")

    dialog = user.export_dialog()
    assert "1 comment" in dialog.notices.text()
    assert holds(user.save(dialog, tmp_path / "marked.docx"), "take half")
    dialog = user.export_dialog()
    dialog.clean.click()
    user.wait(lambda: "not the original" in dialog.notices.text())
    dialog.choose_format(ExportFormat.PDF)
    user.wait(dialog.confirm.isEnabled)
    dialog.choose_format(ExportFormat.DOCX)  # the tick was out of sight for a moment
    user.wait(dialog.confirm.isEnabled)
    assert "1 comment" not in dialog.notices.text()
    assert not holds(user.save(dialog, tmp_path / "clean.docx"), "take half")


def test_the_original_is_never_replaced(user, samples):
    path = user.open(samples / "tr-yargitay-karari.docx").path
    original = path.read_bytes()
    user.save(user.export_dialog(), path)
    assert "would replace the original" in user.message()
    assert path.read_bytes() == original


def test_printing_to_a_file_spares_the_original(user, samples):
    path = user.open(samples / "en-appeal-judgment.pdf").path
    original, printer = path.read_bytes(), QPrinter()
    printer.setOutputFileName(str(path))
    print_document(user.window, user.reader, printer)
    user.wait_until_idle()
    assert path.read_bytes() == original
    assert "would replace the original" in user.message()


def test_saving_all_corrections_spares_an_open_document(user, samples):
    path = user.open(samples / "en-earlier-judgment.txt").path
    original = path.read_bytes()
    user.answer("getSaveFileName", (str(path), ""))
    corrections_file._save(user.window, None, notes=False)
    user.wait_for_reviews()
    assert path.read_bytes() == original
    assert "would replace the original" in user.message()


def test_linked_files_are_named_only_when_ticked(user, samples, tmp_path):
    opened = user.open(samples / "en-earlier-judgment.txt")
    linked = replace(opened.annotations.entities[0], links=("secret-client.pdf",))
    opened.annotate(replace(opened.annotations, entities=(linked,)))
    for ticked in (False, True):
        dialog = user.export_dialog(ExportFormat.JSON)
        dialog.private.setChecked(ticked)
        content = json.loads(user.save(dialog, tmp_path / "out.json").read_bytes())
        assert content["entities"][0]["links"] == (["secret-client.pdf"] if ticked else [])
        assert content["source"] == (str(opened.path) if ticked else opened.path.name)


def test_a_folder_is_exported_and_what_failed_is_listed(user, write, tmp_path):
    (tmp_path / "in").mkdir()
    write("in/a.txt", "Imogen Calloway brought a claim against the carrier in the High Court.")
    write("in/empty.txt", "")
    write("in/figures.xlsx", "1")
    user.answer("getExistingDirectory", str(tmp_path / "in"), str(tmp_path / "out"))
    user.do("Export a folder…")
    dialog = user.window.findChild(ExportChoices)
    dialog.choose_format(ExportFormat.HTML)
    dialog.confirm.click()
    report = user.message()
    assert "1 document was exported" in report
    assert "empty.txt: the file is empty" in report
    assert "figures.xlsx" in report
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["a.tagged.html"]


def test_the_chosen_pages_are_printed(user, samples, tmp_path):
    user.open(samples / "en-appeal-judgment.pdf")
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 2)
    print_document(user.window, user.reader, printer)
    user.wait_until_idle()
    (page,) = PdfReader(tmp_path / "printed.pdf").pages
    assert len(page.images) == 1
