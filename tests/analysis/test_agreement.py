import pytest

from legal_tagger_gui.analysis.agreement import agree
from legal_tagger_gui.analysis.edges import mend_edges
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language


def mention(text, words, label="PER", score=1.0, last=False):
    start = text.rindex(words) if last else text.index(words)
    return Entity(start, start + len(words), Label(label), words, score)


def test_a_sure_name_is_found_again_as_a_whole_word():
    text = "Mr Reed sued. Reedham is far. Reed lost."
    found = agree(text, [mention(text, "Reed")], Language.EN)
    assert [entity.start for entity in found] == [3, 30]
    assert found[1].score < found[0].score


def test_a_doubtful_label_follows_the_sure_one():
    text = "Mr Sutton wrote to Sutton."
    doubtful = mention(text, "Sutton", "LOC", 0.4, last=True)
    found = agree(text, [mention(text, "Sutton"), doubtful], Language.EN)
    assert [entity.label for entity in found] == ["PER", "PER"]


def test_a_chinese_name_sheds_the_verb_after_it():
    text = "被告周明辉到庭。周明辉盖章。"
    spans = [mention(text, "周明辉"), mention(text, "周明辉盖", score=0.3)]
    assert [entity.text for entity in agree(text, spans, Language.ZH)] == ["周明辉", "周明辉"]


@pytest.mark.parametrize(
    ("language", "label", "text", "found", "mended"),
    [
        ("en", "REF", "(see A v. B, no. 1234/05).", "A v. B, no. 1234/05)", "A v. B, no. 1234/05"),
        ("en", "REF", "A v. B (Ohio 1995); and", "A v. B (Ohio", "A v. B (Ohio 1995)"),
        ("en", "ORG", "Acme Ltd (the seller) won", "Acme Ltd (the", "Acme Ltd"),
        ("it", "LAW", "art. 3, lett. b) dispone", "art. 3, lett. b)", "art. 3, lett. b)"),
        ("it", "PER", "Mario Rossi, nato", "Mario Rossi,", "Mario Rossi"),
        ("tr", "PER", "sanık ...'ın evi", "...", "...'ın"),
    ],
)
def test_edges_follow_the_punctuation(language, label, text, found, mended):
    [entity] = mend_edges(text, [mention(text, found, label)], Language(language))
    assert entity.text == text[entity.start : entity.end] == mended


def test_a_defined_short_name_and_a_surname_take_the_label_of_the_full_name():
    text = "Corvo Mills Ltd (“Corvo”) (the “Seller”) sued Ana Quist. Quist paid Corvo, the Seller."
    spans = [mention(text, "Corvo Mills Ltd", "ORG"), mention(text, "Ana Quist")]
    spans += [mention(text, "Quist", "REF", last=True), mention(text, "Corvo", last=True)]
    found = [(entity.text, entity.label) for entity in agree(text, spans, Language.EN)]
    assert found[1:] == [("Corvo", "ORG"), ("Ana Quist", "PER"), ("Quist", "PER"), ("Corvo", "ORG")]


def test_a_surname_that_is_a_plain_word_of_the_text_is_not_spread():
    text = "Ana Grant applied. Grant of leave was refused, as no grant lay."
    assert len(agree(text, [mention(text, "Ana Grant")], Language.EN)) == 1


@pytest.mark.parametrize(
    ("name", "label", "bracket", "short", "wanted"),
    [
        ("Harbour Dues Act", "LEG", "(HDA)", "HDA", "LEG"),
        ("High Admiralty Court", "COU", "(“the HAC”)", "HAC", "COU"),
        ("Quill Freight Ltd", "ORG", "(UK)", "UK", "LOC"),
    ],
)
def test_an_acronym_in_brackets_takes_the_label_of_its_name(name, label, bracket, short, wanted):
    text = f"They cite the {name} {bracket}, and later the {short}."
    spans = [mention(text, name, label), mention(text, short, "LOC", 0.7, last=True)]
    assert agree(text, spans, Language.EN)[-1].label == wanted


@pytest.mark.parametrize(
    ("opening", "later", "wanted"),
    [
        ("", "In Okafor we held otherwise.", "REF"),
        ("", "Mr Okafor disagreed.", "PER"),
        ("", "Okafor’s sentence was long.", "PER"),
        ("OKAFOR v. STATE", "Then Okafor appealed.", "PER"),
    ],
)
def test_a_cited_case_goes_by_a_surname_unless_there_is_such_a_person(opening, later, wanted):
    case = "Okafor v. Brandt, 12 F.3d 345 (2d Cir. 1993)"
    text = f"{opening}\n{'The facts follow. ' * 150}See {case}. {later}"
    spans = [mention(text, case, "REF"), mention(text, "Okafor", last=True)]
    assert agree(text, spans, Language.EN)[-1].label == wanted


def test_a_surname_is_not_found_again_in_a_strangers_name():
    text = "Ana Reed sued the son of Tobiah Reed. Then Reed, an officer, asked for Officer Reed"
    found = agree(text + " as officer .", [mention(text, "Ana Reed")], Language.EN)
    assert [text[: entity.start].split()[-1] for entity in found[1:]] == ["Then", "Officer"]


def test_a_bare_clause_is_a_term_of_a_contract_and_no_legislation():
    text = "It relies on clause 14.2(a), and on clause 3 of the Finance Bill."
    spans = [mention(text, "clause 14.2(a)", "LEG"), mention(text, text[36:-1], "LEG")]
    assert [e.text for e in agree(text, spans, Language.EN)] == ["clause 3 of the Finance Bill"]
