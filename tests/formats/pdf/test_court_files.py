"""Every real PDF opens, and its highlights lie on the words of its entities."""

import unicodedata

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.marks import marks_of
from legal_tagger_gui.formats.pdf import scans
from legal_tagger_gui.formats.pdf.annotate import annotate
from legal_tagger_gui.formats.pdf.scans import recognised
from tests.formats.pdf.printing import read
from tests.formats.pdf.reading_back import highlighted

PASSWORD = "openpassword"
CHECKED_PAGES = 5  # of each file: the second library is slow


def first_page_recognised(pdf, contents, source):
    """OCR of every page would take a minute."""
    return contents | recognised(pdf, {0: contents[0]} if 0 in contents else {}, source)


def letters(text):
    """Sorted, since the libraries may draw a line in another order."""
    return sorted(filter(str.isalnum, unicodedata.normalize("NFKC", text)))


def test_highlights_lie_on_their_entities(shared, monkeypatch):
    monkeypatch.setattr(scans, "recognised", first_page_recognised)
    runtime, right, wrong = Runtime("cpu", 1), 0, []
    for path in sorted((shared / "files").glob("*/*.pdf")):
        data = path.read_bytes()
        document = read(data, PASSWORD)
        assert document.text or document.findings, path.name
        assert "failed-redaction" not in {finding.kind for finding in document.findings}
        layout = document.layout
        marks = [
            mark
            for mark in marks_of(analyse(document, runtime), set(Label), speakers=True)
            if (page := layout.page_of[mark.start]) < CHECKED_PAGES
            and not layout.pages[page].recognised
        ]
        found = highlighted(
            annotate(data, document, marks, PASSWORD), PASSWORD * document.protected
        )
        for number, mark in enumerate(marks):
            words = document.text[mark.start : mark.end]
            if letters(found.get(number, "")) == letters(words):
                right += 1
            else:
                wrong.append((path.name, words, found.get(number)))
    assert right > 99 * len(wrong), wrong[:20]
    assert right > 500
