import json

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity, Relation
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions


def test_one_line_holds_the_labels_that_are_on(opened):
    document = opened("a.txt", "𠮷田\u2028Roe\nAcme")
    entities = (
        Entity(0, 2, Label.LOC, "𠮷田"),
        Entity(3, 6, Label.PER, "Roe"),
        Entity(7, 11, Label.ORG, "Acme"),
    )
    relations = (Relation("LOCATION", 2, 0), Relation("PART_OF", 1, 2))
    annotations = Annotations(Language.EN, entities, relations, identity=Identity(number="12/24"))
    options = ExportOptions(labels=frozenset({Label.PER, Label.ORG}))
    [line] = export(document, annotations, ExportFormat.JSON, options).decode().splitlines()
    record = json.loads(line)
    assert (record["format"], record["language"]) == (1, "en")
    assert record["identity"]["number"] == "12/24"
    assert [record["text"][e["start"] : e["end"]] for e in record["entities"]] == ["Roe", "Acme"]
    assert record["relations"] == [{"kind": "PART_OF", "head": 0, "tail": 1, "attribute": ""}]
