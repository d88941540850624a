import csv

import pytest

from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from tests.formats.samples import people


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ('Ayşe "Er",\nDemir', 'Ayşe "Er", Demir'),
        ("=SUM(A1)", "'=SUM(A1)"),
        ("\t+1 Roe", "'+1 Roe"),
        ("-Roe", "'-Roe"),
        ("@Roe", "'@Roe"),
        ("Roe;=1", "Roe;'=1"),
        ("2019/12", "'2019/12"),
        ("12.03.2021", "12.03.2021"),
    ],
)
def test_a_cell_stays_text_in_a_spreadsheet(opened, monkeypatch, text, cell):
    monkeypatch.setenv("LC_ALL", "C")
    document = opened("a.txt", text)
    table = export(document, people(document, "(?s).+"), ExportFormat.CSV, ExportOptions()).decode()
    assert table.startswith("\ufeff")
    [row] = csv.DictReader(table[1:].splitlines())
    assert (row["source"], row["text"]) == ("a.txt", cell)
