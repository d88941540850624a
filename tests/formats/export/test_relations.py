import csv

import pytest

from legal_tagger_gui.document.annotations import Annotations, Entity, Relation
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.formats.export.appendix import index
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions

TEXT = "Neri, URP, Cento"
ANNOTATIONS = Annotations(
    Language.IT,
    (
        Entity(0, 4, Label.PER, "Neri"),
        Entity(6, 9, Label.ORG_PA, "URP"),
        Entity(11, 16, Label.LOC, "Cento"),
    ),
    (Relation("PART_OF", 0, 1, "works in"), Relation("PART_OF", 1, 2)),
)


@pytest.mark.parametrize(
    ("labels", "cells"),
    [
        (set(Label), ["works in URP", "part of Cento", ""]),
        ({Label.PER, Label.ORG_PA}, ["works in URP", ""]),
    ],
)
def test_a_row_holds_its_relations_to_what_is_exported(opened, monkeypatch, labels, cells):
    monkeypatch.setenv("LC_ALL", "C")
    options = ExportOptions(labels=frozenset(labels))
    table = export(opened("a.txt", TEXT), ANNOTATIONS, ExportFormat.CSV, options)
    assert [row["relations"] for row in csv.DictReader(table.decode().splitlines())] == cells


def test_the_index_ends_with_the_relations(opened):
    entries = list(index(opened("a.txt", TEXT), ANNOTATIONS, ExportOptions()))[-3:]
    assert [(entry.term, entry.rest) for entry in entries] == [
        ("Relations", ""),
        ("Neri", "works in URP"),
        ("URP", "part of Cento"),
    ]
