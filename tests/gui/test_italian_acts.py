import pytest

from legal_tagger_gui.gui.features.find import trail_bar

CODES = """DETERMINAZIONE N. 5 DEL 12/03/2024
Vista la nota prot. n. 0004711/2024 e la nota prot. 815 del 2 marzo 2024, si affidano i lavori
di manutenzione del tetto della scuola (CIG: Z1A2B3C4D5, CUP:B12C34000560001).
"""


def test_a_relation_is_listed_under_both_things_and_leads_to_its_words(user, samples):
    user.open(samples / "it-determina-rettifica.txt")
    assert user.row("entities", "Tancredi Olivari").row.detail == "Works in: Ufficio Tecnico"
    user.row("entities", "Ufficio Tecnico").setExpanded(True)
    assert user.row("entities", "Workplace of").row.detail == "Tancredi Olivari"
    user.choose("entities", "Workplace of")
    user.wait(lambda: user.selected == "Tancredi Olivari dell'Ufficio Tecnico")


def test_an_act_that_is_not_in_the_library_is_still_known_to_be_corrected(user, samples):
    user.open(samples / "it-determina-rettifica.txt")
    user.row("related", "Cited, but not in your library")
    assert "Is corrected by this act" in [item.row.detail for item in user.rows("related")]


def test_keys_and_scores_are_shown_only_on_request(user, samples):
    def detail():
        return user.row("entities", "Ottavia Serravalle").row.detail

    user.open(samples / "it-determina-rettifica.txt")
    assert "Score" not in detail()
    user.do("Show keys and scores")
    user.wait(lambda: "Score: " in detail() and "Key: " in detail())


@pytest.mark.parametrize(
    ("typed", "found", "searched"),
    [
        ("z1a2b3c4d5", "Z1A2B3C4D5", "Z1A2B3C4D5"),
        ("B12C34000560001", "B12C34000560001", "B12C34000560001"),
        ("4711/2024", "4711/2024", "0004711/2024"),
        ("prot. 815", "prot. 815", "prot"),
    ],
)
def test_codes_are_found_in_the_document_and_the_library(
    user, write, tmp_path, typed, found, searched
):
    (tmp_path / "atti").mkdir()
    act = write("atti/determina.txt", CODES)
    user.add_folder(act.parent)
    user.open(act)
    user.do("Find…")
    trail_bar(user.reader).field.setText(typed)
    user.wait(lambda: user.selected == found)

    user.do("Search the library")
    user.window.sidebar.panels["library"].form.words.setText(typed)
    hit = user.wait(lambda: next((i.row for i in user.rows("library") if i.row.marks), None))
    assert searched in [hit.detail[slice(*span)] for span in hit.marks]
