"""Turkish and Italian minutes. There is no corpus of them, so these examples are invented."""

import pytest


@pytest.mark.parametrize(
    ("language", "turn", "expected"),
    [
        ("tr", "DAVACI VEKİLİNDEN SORULDU:", "Selin ARIKANLI"),
        ("tr", "Davalı vekili söz alarak;", "Tolga ERDENİZ"),
        ("tr", "Av. Tolga Erdeniz:", "Tolga ERDENİZ"),
        ("tr", "SORULDU:", "KEREM YALINKAYA"),
        ("tr", "TANIK:", "KEREM YALINKAYA"),
        ("tr", "SORU:", "Nermin ULUSAY"),
        ("tr", "CEVAP:", "Filiz Oralcan"),
        ("tr", "Hâkim:", "Nermin ULUSAY"),
        ("it", "GIUDICE –", "Ilaria Montefusco"),
        ("it", "P.M. –", "Guido Serravalle"),
        ("it", "TESTE CORRADINI –", "CORRADINI PAOLO"),
        ("it", "D: Fino", "Guido Serravalle"),
        ("it", "DOMANDA –", "Marta Lanzarini"),
        ("it", "D: Conosce", "Ilaria Montefusco"),
        ("it", "A.D.R.", "Elsa Brunori"),
        ("it", "TESTE:", "Elsa Brunori"),
        ("it", "DIFESA:", "Marta Lanzarini"),
    ],
)
def test_who_speaks(find, who_speaks, records, language, turn, expected):
    text = records[language]
    spoken = zip(find(text, language)[1], who_speaks(text, language), strict=True)
    assert [who for found, who in spoken if text.startswith(turn, found.start)] == [expected]


@pytest.mark.parametrize(
    ("language", "first", "last"),
    [("tr", "DAVACI VEKİLİNDEN", "Yoktur."), ("it", "GIUDICE – Si", "un rinvio.")],
)
def test_the_opening_list_and_the_signatures_are_no_turns(find, records, language, first, last):
    text = records[language]
    turns = find(text, language)[1]
    assert text.startswith(first, turns[0].start)
    assert text[: turns[-1].end].endswith(last)


@pytest.mark.parametrize(
    ("language", "absent", "counsel"),
    [("tr", "Derya Kocabeyli", "Selin ARIKANLI"), ("it", "Ettore Valsecchi", "Marta Lanzarini")],
)
def test_an_absent_party_and_their_counsel(find, records, language, absent, counsel):
    speakers, _ = find(records[language], language)
    assert [one.name for one in speakers if one.absent] == [absent]
    assert [one.name for one in speakers if one.represents == (absent,)] == [counsel]


def test_the_accused_answers_until_a_witness_is_called(who_speaks):
    text = "DURUŞMA TUTANAĞI\nSANIK OKAN TEZCANLI SAVUNMASINDA: Suçsuzum.\nSORULDU: Evdeydim."
    assert who_speaks(text, "tr") == ["OKAN TEZCANLI"] * 2
