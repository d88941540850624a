"""Open, highlight, follow and export through the window, with the real models."""

import docx
import pytest
from pypdf import PdfReader

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.gui.features.status import Status


def test_open_highlight_follow_and_export(user, samples, tmp_path):
    original = (samples / "en-appeal-judgment.pdf").read_bytes()
    opened = user.open(samples / "en-appeal-judgment.pdf")
    user.wait(lambda: user.reader.surface.images.get(0))
    assert user.colour_behind("Imogen Calloway makes") == Label.PER.colour
    status = user.window.findChild(Status)
    assert status.language.text() == "English"
    assert user.wait(status.device.text).startswith("Runs on: ")

    user.add_folder(samples)
    user.wait(lambda: any(entity.links for entity in opened.annotations.entities))
    user.click("EWCA Civ 9417")
    assert user.wait_for_document().path.name == "en-earlier-judgment.txt"
    user.do("Back")
    assert user.tab.opened is opened
    assert "EWCA Civ 9417" in user.selected
    user.do("Forward")
    assert user.tab.opened.path.name == "en-earlier-judgment.txt"
    user.do("Back")

    pdf = PdfReader(user.save(user.export_dialog(), tmp_path / "out.pdf"))
    notes = [each.get_object() for each in pdf.pages[0].annotations]
    labels = {note["/Contents"] for note in notes if note["/Subtype"] == "/Highlight"}
    assert {"Person", "Case", "Legislation"} <= labels
    assert "Date" not in labels  # it is switched off at first
    assert (samples / "en-appeal-judgment.pdf").read_bytes() == original

    source = user.open(samples / "tr-yargitay-karari.docx").path
    copy = docx.Document(user.save(user.export_dialog(), tmp_path / "out.docx"))
    assert [p.text for p in copy.paragraphs] == [p.text for p in docx.Document(source).paragraphs]
    runs = [run for paragraph in copy.paragraphs for run in paragraph.runs]
    assert any("Person" in run.style.name and "Karadere" in run.text for run in runs)


@pytest.mark.parametrize(
    ("sample", "words", "cited"),
    [
        (0, "EWCA Civ 9417", "en-earlier-judgment.txt"),
        (1, "2021/99104", "tr-emsal-karar.txt"),
        (2, "n. 87", "it-determina-affidamento.txt"),
        (3, "苏01民终9931号", "zh-appeal-judgment.txt"),
    ],
)
def test_each_sample_leads_to_another(user, sample, words, cited):
    user.window.stage.currentWidget().samples.topLevelItem(sample).row.choose()
    opened = user.wait_for_document()
    user.wait_until_idle()
    user.wait(lambda: any(entity.links for entity in opened.annotations.entities))
    user.click(words)
    assert user.tab.opened.path.name == cited
