import pytest

from legal_tagger_gui.analysis.offices import with_offices
from legal_tagger_gui.document.labels import Language
from tests.analysis.marked import marked


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        ("al Servizio Affari generali per", "al {ORG_PA Servizio Affari generali} per"),
        ("del {LOC Dipartimento Nord} e Isole.", "del {ORG_PA Dipartimento Nord e Isole}."),
        (
            "01 - {ACT Direzione generale\r\n01-02} - Area dei lavori\r\n",
            "01 - {ORG_PA Direzione generale}\r\n01-02 - {ORG_PA Area dei lavori}\r\n",
        ),
        (
            "Dipartimento {PER Nord\nAnna Neri}\n",
            "{ORG_PA Dipartimento Nord}\n{PER Anna Neri}\n",
        ),
    ],
)
def test_an_office_is_added_or_mended(tagged, expected):
    found = with_offices(*marked(tagged), Language.IT)
    assert [(one.start, one.end, one.label) for one in found] == [
        (one.start, one.end, one.label) for one in marked(expected)[1]
    ]


@pytest.mark.parametrize(
    "tagged",
    [
        "il Servizio Sanitario Nazionale e il servizio mensa",
        "la ditta {ORG Area Nord Spa} di",
        "il {ORG_PA Servizio Tecnico} {PER Anna Neri} firma",
        "{ACT Determinazione n. 4 del\nSettore Tecnico}\n",
        "a mezzo del Servizio Postale, per l'Area Istruttori",
        "Servizio di pulizia per le scuole\n",
    ],
)
def test_what_is_no_office_or_is_right_already_stays(tagged):
    text, entities = marked(tagged)
    assert with_offices(text, entities, Language.IT) == entities
