from dataclasses import replace

import pytest

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.formats.export.appendix import appendix_of, index
from legal_tagger_gui.formats.options import ExportOptions
from tests.formats.samples import people


def test_the_legend_counts_and_the_index_gives_pinpoints(opened):
    numbered = [f"{n}. {'Roe' if n in (2, 5) else 'It'} appeals." for n in range(1, 11)]
    document = opened("a.txt", "\n".join(["Roe v Doe", *numbered]))
    appendix = appendix_of(document, people(document, "[RD]oe"), ExportOptions(appendix=True))
    assert appendix.document.text.splitlines() == [
        "Legend added by Legal Tagger",
        "Person: 4 mentions",
        "Index added by Legal Tagger",
        "Person",
        "Doe: 1 mention",
        "Roe: para. 2, 5; 1 other mention",
    ]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (Language.TR, ["Cuma", "Çelik", "Işık", "İlhan", "Oya", "Ömer"]),
        (Language.IT, ["art9", "art10", "Èlia", "Emma"]),
    ],
)
def test_the_index_is_in_the_languages_order(opened, language, names):
    document = opened("a.txt", " ".join(reversed(names)))
    annotations = replace(people(document, r"\w+"), language=language)
    assert [entry.term for entry in index(document, annotations, ExportOptions())][2:] == names


def test_dates_are_in_the_order_of_time(opened):
    document = opened("a.txt", "1 May 2020 9 June 2019")
    later = Entity(0, 10, Label.DAT, "1 May 2020", key="2020-05-01")
    earlier = Entity(11, 22, Label.DAT, "9 June 2019", key="2019-06-09")
    entries = index(document, Annotations(Language.EN, (later, earlier)), ExportOptions())
    assert [entry.term for entry in entries][2:] == [earlier.text, later.text]
