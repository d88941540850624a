from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.errors import UnprotectedExportError
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.formats.export.authorities import export_table, table_of
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from tests.formats.pdf.printing import pdf_of, read, typed


@pytest.fixture
def brief():
    pages = (
        "In Own, see Zed, the Act and Abe.",
        "Nothing is cited here.",
        "Again Zed; also Odd, odd.",
    )
    document = read(pdf_of(*(typed(72, 500, words) for words in pages)))
    entities, start = [], 0
    for words in ("Own", "Zed", "Act", "Abe", "Zed", "Odd", "odd"):
        start = document.text.index(words, start)
        label = Label.LEG if words == "Act" else Label.REF
        lookups = () if words.title() == "Odd" else (words,)
        entities.append(Entity(start, start + 3, label, words, key=words, lookups=lookups))
    return document, Annotations(
        None, tuple(entities), identity=Identity(number="1", keys=("Own",))
    )


def test_authorities_are_grouped_and_sorted_with_their_pages(brief):
    assert table_of(*brief).text.split("\n")[2:] == [
        *("Cases", "Abe", "PDF page 1", "Zed", "PDF page 1, 3"),
        *("Legislation", "Act", "PDF page 1"),
        *("Other references", "Odd", "PDF page 3"),
    ]


def test_the_table_of_a_protected_document_is_protected(brief):
    document, options = replace(brief[0], protected=True), ExportOptions(password="key")
    data = export_table(document, brief[1], ExportFormat.PDF, options)
    assert not PdfReader(BytesIO(data)).decrypt("")
    with pytest.raises(UnprotectedExportError):
        export_table(document, brief[1], ExportFormat.DOCX, options)
