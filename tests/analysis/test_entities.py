from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.analysis import tagger
from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.document.labels import Language

RUNTIME = Runtime("cpu", 1)
SENTENCES = {
    "tr": (
        "Davacı Nermin Akyaprak, İzmir 4. Sulh Hukuk Mahkemesinin kararını temyiz etmiştir.",
        {("PER", "Nermin Akyaprak"), ("COU", "İzmir 4. Sulh Hukuk Mahkemesinin")},
    ),
    "it": (
        "Visto l'art. 107 del D.Lgs. n. 267/2000, si liquida al sig. Ettore Malaspina la somma.",
        {("LAW", "art. 107 del D.Lgs. n. 267/2000"), ("PER", "Ettore Malaspina")},
    ),
    "zh": (
        "被告人周明辉于2019年3月12日被南京市青禾区人民法院判处有期徒刑。",
        {("PER", "周明辉"), ("DAT", "2019年3月12日"), ("COU", "南京市青禾区人民法院")},
    ),
    "en": (
        "On 4 May 2016 Mr Çağlar Özdoğan complained under Article 6 of the Convention.",
        {("DAT", "4 May 2016"), ("PER", "Çağlar Özdoğan"), ("LEG", "Article 6 of the Convention")},
    ),
}
PIECES = [word for text, _ in SENTENCES.values() for word in text.split()]
TEXTS = st.lists(st.sampled_from([*PIECES, *"\n ()《》'’.,𠮷İ"]) | st.text(max_size=3)).map("".join)


def found(text, language):
    return find_entities(text, Language(language), RUNTIME)


def squeezed(pairs):
    return {(label, "".join(words.split()).upper()) for label, words in pairs}


@pytest.mark.parametrize("language", SENTENCES)
@pytest.mark.parametrize("wrapped", [False, True])
def test_the_models_find_names_and_citations_also_across_lines(language, wrapped):
    text, expected = SENTENCES[language]
    if wrapped:
        text = text.replace("in A", "in\nA").replace("e M", "e\nM").replace("r Ö", "r\nÖ")
        text = text.replace("明辉", "明\n辉")
    assert squeezed((e.label, e.text) for e in found(text, language)) == squeezed(expected)


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("it", SENTENCES["it"][0], "ETTORE MALASPINA"),
        ("it", "Si liquida la somma al sig. Ettore Malaspina, nato a Roma.", "ETTORE MALASPINA"),
        ("en", SENTENCES["en"][0], "ÇAĞLAR ÖZDOĞAN"),
    ],
)
def test_people_are_found_in_capitals(language, text, name):
    assert ("PER", name) in {(e.label, e.text) for e in found(text.upper(), language)}


@given(TEXTS, st.sampled_from(list(Language)))
def test_entities_are_in_order_apart_and_true_to_the_text(text, language):
    entities = found(text, language)
    assert all(e.text == text[e.start : e.end] and e.text.strip() and e.key for e in entities)
    assert all(0 <= entity.score <= 1 for entity in entities)
    assert all(one.end <= other.start for one, other in pairwise(entities))


def test_sections_of_a_long_text_join_without_loss(monkeypatch):
    text = "\n".join(60 * [SENTENCES["en"][0]])
    whole = [(entity.start, entity.end) for entity in found(text, "en")]
    monkeypatch.setattr(tagger, "_SECTION", 333)
    assert [(entity.start, entity.end) for entity in found(text, "en")] == whole
    assert len(whole) == 180
