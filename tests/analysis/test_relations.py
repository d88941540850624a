import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.analysis.relations import find_relations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.own_labels import LABELS
from legal_tagger_gui.training.entities.scoring import score
from legal_tagger_gui.training.relations import labelled, tally
from tests.analysis.marked import marked

PART, STAFF = ("PART_OF", ""), ("PART_OF", "works in")
PLACED, BORN, WORKS = (("LOCATION", f"{verb} in") for verb in ("placed", "born", "works"))
RELATED = ("IS_RELATED_TO", "")


def relations(source, language=Language.IT):
    found = find_relations(*marked(source), language)
    return [(one.head, (one.kind, one.attribute), one.tail) for one in found]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("l'{ORG_PA Ufficio Tecnico} del\r\n{LOC Comune di Pisa}", [(0, PART, 1)]),
        ("{ORG_PA UFFICIO TRIBUTI} DELL’{ORG_PA AREA FINANZE}", [(0, PART, 1)]),
        ("{ORG_PA Settore III} – {ORG_PA Ufficio Tributi}", [(1, PART, 0)]),
        ("{ORG_PA Ufficio Tributi} – {ORG_PA Settore III}", [(0, PART, 1)]),
        ("{ORG_PA Ufficio Tributi}, {ORG_PA Ufficio Casa}", []),
        ("01 - {ORG_PA Direzione}\n01-02 - {ORG_PA Ragioneria}", [(1, PART, 0)]),
        (
            "{LOC COMUNE DI VICOLUNGO}\n({LOC Provincia di Novara})\n{ORG_PA Settore I}",
            [(0, PART, 1), (2, PART, 0)],
        ),
        ("{LOC via Roma 3} a {LOC Pisa}", [(0, PART, 1)]),
        ("{LOC Pisa}, {LOC Lucca} e {LOC Siena}", []),
        (
            "{ORG Alfa srl} (P. IVA 01234567897), con sede in {LOC Pisa}, alla {LOC via Po 3}",
            [(0, PLACED, 1), (2, PART, 1)],
        ),
        ("{PER Anna Neri}, in qualità di dirigente del {ORG_PA Settore I}", [(0, STAFF, 1)]),
        ("{PER Anna Neri} è stata nominata Direttrice dell'{ORG Alfa}", [(0, STAFF, 1)]),
        ("Il Responsabile del {ORG_PA Settore I}\n{PER Anna Neri}", [(1, STAFF, 0)]),
        (
            "{PER Anna Neri}\n{ORG_PA Settore I}\n{PER Ugo Bruni}\n{ORG_PA Settore II}",
            [(0, STAFF, 1), (2, STAFF, 3)],
        ),
        ("{PER Anna Neri}, sindaca del {LOC Comune di Pisa}", [(0, WORKS, 1)]),
        (
            "{PER Anna Neri}, nata a {LOC Pisa} il {DAT 3 maggio 1980} e residente in {LOC Lucca}",
            [(0, BORN, 1), (0, PLACED, 3)],
        ),
        ("{ORG Alfa spa}, partecipata al 51% dal {LOC Comune di Pisa}", [(0, RELATED, 1)]),
        ("{PER Anna Neri}, difesa dall'avv. {PER Ugo Bruni}", [(0, RELATED, 1)]),
        ("{PER Anna Neri} contro il {LOC Comune di Pisa}", []),
        ("{ORG Alfa srl} " + "1()" * 50 + " x {LOC Pisa}", []),
    ],
)
def test_phrases(source, expected):
    assert relations(source) == expected


def test_only_italian_has_relations():
    assert relations("{ORG Alfa} in {LOC Leeds}", Language.EN) == []


_PIECES = (
    "{PER Neri}|{ORG Alfa}|{ORG_PA Ufficio I}|{LOC via Po}|{LOC Pisa}| del |, |\n| in |<place>"
)


@given(st.lists(st.sampled_from(_PIECES.split("|")), max_size=30))
def test_a_pair_has_at_most_one_relation(pieces):
    text, entities = marked("".join(pieces))
    pairs = [frozenset((one.head, one.tail)) for one in find_relations(text, entities, Language.IT)]
    assert len(set(pairs)) == len(pairs)
    assert all(len(pair) == 2 and max(pair) < len(entities) for pair in pairs)


def test_the_score_with_entities_given_holds(shared):
    passages = labelled(LABELS / "relations-it-first.jsonl", shared / "data")
    assert score([tally(passage, passage.entities) for passage in passages]).f1 > 90
