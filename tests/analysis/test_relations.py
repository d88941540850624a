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


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "{LOC REGIONE TOSCANA}\n{LOC PROVINCIA DI PISA}\n{LOC COMUNE DI CALCI}\n"
            "{ORG_PA Ufficio Casa}",
            [(1, PART, 0), (2, PART, 1), (3, PART, 2)],
        ),
        (
            "{LOC Comune di Calci}\n{ORG_PA Ufficio Casa}\n{ORG_PA III Settore}",
            [(1, PART, 2), (2, PART, 0)],
        ),
        (
            "{LOC Comune di Calci}\n{LOC Provincia di Pisa}\n*****\nSettore: {ORG_PA Tecnico}"
            "\nServizio: {ORG_PA Strade}",
            [(0, PART, 1), (2, PART, 0), (3, PART, 2)],
        ),
        (
            "{LOC Comune di Calci} - {ORG_PA Settore I} - {ORG_PA Servizio Casa} - {LOC Via Po 3}"
            " - 56011 {LOC Calci}",
            [(1, PART, 0), (2, PLACED, 3), (2, PART, 1), (3, PART, 4)],
        ),
        (
            "{LOC Comune di Calci}\n{LOC Via Po 3} - 56011 {LOC Calci} ({LOC PI}"
            ")\nTel. 050 1234; pec: comune@pec.it\n{ORG_PA AREA 2}\n{ORG_PA Ufficio Casa}\n"
            "{ORG_PA Ufficio Sport}",
            [(1, PART, 2), (2, PART, 3), (4, PART, 0), (5, PART, 4), (6, PART, 4)],
        ),
        (
            "{ORG_PA Settore I}\n{ORG_PA Ufficio Casa}\n{ORG_PA Settore II}\n"
            "{ORG_PA Ufficio Sport}",
            [(1, PART, 0), (3, PART, 2)],
        ),
        (
            "{ORG_PA Settore Tecnico}\n{LOC COMUNE DI CALCI}\n{LOC Provincia di Pisa}",
            [(0, PART, 1), (1, PART, 2)],
        ),
        (
            "{LOC COMUNE DI CALCI}\n{LOC Provincia di Pisa}\nCOPIA\n"
            "{ACT Determinazione n. 3 del 3/3/2020}\n{ORG_PA Settore Tecnico}",
            [(0, PART, 1), (3, PART, 0)],
        ),
        (
            "{LOC COMUNE DI CALCI}\nDETERMINAZIONE DEL RESPONSABILE DEL {ORG_PA SETTORE TECNICO}",
            [(1, PART, 0)],
        ),
        (
            "{LOC COMUNE DI CALCI}\n{LOC Provincia di Pisa}\nIL RESPONSABILE DELL'"
            "{ORG_PA AREA TECNICA}",
            [(0, PART, 1), (2, PART, 0)],
        ),
        (
            "{LOC COMUNE DI CALCI}\n{LOC Provincia di Pisa}\n{ORG_PA GIUNTA COMUNALE}",
            [(0, PART, 1), (2, PART, 0)],
        ),
        ("{ORG UNIONE VALDERA}\n{LOC Provincia di Pisa}\n{ORG_PA Settore Tecnico}", [(2, PART, 0)]),
        ("{LOC Comune di Calci} ha scritto al\n{ORG_PA Settore Tecnico}", []),
        ("{LOC Comune di Calci}, che scrive\n{ORG_PA Settore Tecnico}", []),
        ("- {LOC Comune di Calci}\n- {LOC Comune di Buti}\n- {ORG_PA Ufficio Casa}", []),
        (
            "- {ORG Alfa}\n- {ORG_PA Ufficio Casa}\n- {ORG_PA Settore I}\n- "
            "{ORG_PA Polizia Locale}",
            [],
        ),
        (
            "{LOC C O M U N E  D I  C A L C I}\n{ORG_PA 2° SETTORE} - {ORG_PA Polizia Locale}",
            [(1, PART, 0), (2, PART, 1)],
        ),
        (
            "{LOC GEMEINDE KURTATSCH}\n{LOC COMUNE DI CORTACCIA}\n{LOC Autonome Provinz Bozen}\n"
            "{ORG_PA Ufficio Casa}",
            [(3, PART, 1)],
        ),
    ],
)
def test_letterheads_and_what_only_looks_like_one(source, expected):
    assert sorted(relations(source)) == sorted(expected)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Il Sindaco del {LOC Comune di Calci}, dott. {PER Neri}", [(1, WORKS, 0)]),
        (
            "Il Responsabile del {ORG_PA Settore I} del {LOC Comune di Calci}, dott. {PER Neri}",
            [(0, PART, 1), (2, STAFF, 0)],
        ),
        ("IL DIRIGENTE\n{ORG_PA Settore I}\n(Dott.ssa {PER Neri})", [(1, STAFF, 0)]),
        (
            "Il Dirigente del {ORG_PA Settore I}\nFirmato digitalmente da {PER Neri}",
            [(1, STAFF, 0)],
        ),
        ("Il Dirigente del {ORG_PA Settore I} f.f.\n{PER Neri}", [(1, STAFF, 0)]),
        ("Il Responsabile del Settore {ORG_PA Lavori Pubblici}\n{PER Neri}", [(1, STAFF, 0)]),
        ("{ORG_PA Settore I}\nIl Dirigente\n{PER Neri}", [(1, STAFF, 0)]),
        ("{PER Neri}\nIl Responsabile del {ORG_PA Settore I}\n{PER Bruni}", [(2, STAFF, 1)]),
        (
            "Il Responsabile del {ORG_PA Settore I}\n{PER Neri}\nIl Responsabile del "
            "{ORG_PA Settore II}\n{PER Bruni}",
            [(1, STAFF, 0), (3, STAFF, 2)],
        ),
        (
            "Il Sindaco\n{PER Neri}\nIl Responsabile del {ORG_PA Settore I}\n{PER Bruni}",
            [(2, STAFF, 1)],
        ),
        (
            "Il Responsabile del {ORG_PA Settore I}\n{PER Neri}\nIl Segretario\n{PER Bruni}",
            [(1, STAFF, 0)],
        ),
        ("{PER Neri}\nResponsabile {ORG_PA Settore I}", [(0, STAFF, 1)]),
        (
            "{PER Neri}, nato a {LOC Pisa} ({LOC PI}) il {DAT 3/3/1980}"
            ", C.F. NRENNA80C03G702X, residente a {LOC Buti} in {LOC via Po 3}",
            [(0, BORN, 1), (0, PLACED, 4), (1, PART, 2), (5, PART, 4)],
        ),
        ("{PER Neri} (nata il {DAT 3/3/1980} a {LOC Pisa})", [(0, BORN, 2)]),
        ("{PER Neri}, classe 1980, nativo di {LOC Pisa}", [(0, BORN, 1)]),
        (
            "{ORG Alfa srl}, nella persona del sig. {PER Neri}, con sede in {LOC Pisa}",
            [(0, PLACED, 2), (1, STAFF, 0)],
        ),
        (
            "{ORG Alfa srl}, con sede in {LOC Pisa}, in persona del legale rappresentante "
            "{PER Neri}",
            [(0, PLACED, 1), (2, STAFF, 0)],
        ),
        (
            "{ORG Alfa srl} con sede in {LOC Pisa}, {LOC via Po 3}, rappresentata dal sig. "
            "{PER Neri}",
            [(0, PLACED, 1), (2, PART, 1), (3, STAFF, 0)],
        ),
        ("{ORG Alfa srl}, corrente in 56011 {LOC Pisa}", [(0, PLACED, 1)]),
        ("{ORG Alfa srl}\n{LOC Via Po 3}\n56011 {LOC Pisa}", [(0, PLACED, 1), (1, PART, 2)]),
        ("{LOC via Po 3}, {LOC via Roma 4} e {LOC piazza Dante}", []),
        (
            "avvocati {PER Neri} e {PER Bruni} del foro di {LOC Pisa}",
            [(0, WORKS, 2), (1, WORKS, 2)],
        ),
        ("{PER Neri}, {PER Bruni}, {ORG Alfa}", []),
        (
            "{ORG_PA Ufficio Casa} della {LOC Regione Molise}, sito in {LOC Termoli}",
            [(0, PLACED, 2), (0, PART, 1)],
        ),
        ("{ORG Alfa} ({ORG Alfa Servizi srl}) con sede in {LOC Pisa}", [(0, PLACED, 2)]),
        (
            "{ORG Alfa} con sede legale in {LOC Pisa} e sede operativa in {LOC Lucca}",
            [(0, PLACED, 1), (0, PLACED, 2)],
        ),
        ("{ORG Alfa srl}\n{LOC Pisa}, {DAT 3 maggio 2020}", []),
        (
            "le dipendenti {PER Neri} e {PER Bruni} dell'{ORG_PA Ufficio Casa}",
            [(0, STAFF, 2), (1, STAFF, 2)],
        ),
        (
            "la {ORG_PA Commissione}, composta da {PER Neri} (Presidente), {PER Bruni} e "
            "{PER Verdi}",
            [(1, STAFF, 0), (2, STAFF, 0), (3, STAFF, 0)],
        ),
        (
            "{ORG Alfa}, rappresentata e difesa dagli avvocati {PER Neri} e {PER Bruni}",
            [(0, RELATED, 1), (0, RELATED, 2)],
        ),
        ("l'avv. {PER Neri}, per conto della sig.ra {PER Bruni}", [(1, RELATED, 0)]),
        ("{PER Neri}, erede di {PER Bruni}", [(0, RELATED, 1)]),
        ("la quota detenuta dal {LOC Comune di Calci} in {ORG Alfa spa}", [(1, RELATED, 0)]),
        ("{LOC Comune di Calci}, capofila dell'{ORG Ambito 3}", [(0, PART, 1)]),
        (
            "{PER Neri} n. {LOC Pisa} il {DAT 3.5.1980} e residente a {LOC Buti}",
            [(0, BORN, 1), (0, PLACED, 3)],
        ),
        ("{PER Neri}, matr. 12, in servizio presso l'{ORG_PA Ufficio Casa}", [(0, STAFF, 1)]),
        ("{ORG_PA Commissione}, presieduta dal Segretario {PER Neri}", [(1, STAFF, 0)]),
        ("{ORG Alfa}, consorziata del {ORG Consorzio Beta}", [(0, PART, 1)]),
        ("{ORG Alfa} di {LOC via Po}, gestita da {ORG Beta}", [(0, PLACED, 1), (0, RELATED, 2)]),
        ("{PER Neri} e {PER Bruni}, residenti a {LOC Pisa}", [(0, PLACED, 2), (1, PLACED, 2)]),
    ],
)
def test_posts_seats_and_lives(source, expected):
    assert sorted(relations(source)) == sorted(expected)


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
