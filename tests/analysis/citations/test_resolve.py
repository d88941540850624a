from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from legal_tagger_gui.analysis.citations import identify, identity_from, resolve
from legal_tagger_gui.analysis.citations.short_forms import resolve_short_forms
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.document.labels import CITATIONS, Label, Language
from legal_tagger_gui.languages.citation import Citation
from tests.citing import citations, keys, unmarked

PIECES = {
    "en": "Doe|v.|Roe|,|;|12|U.S.|at|34|(2001)|[2020]|UKSC|no.|1234/05|§|Article|of the|Act|Id.|(|)"
    "|CASE OF|STRASBOURG|31 May 2010|No. 08-21|U.S.C.|Directive|AIR|\n|CA9|Order|-v-",
    "it": "art.|5|comma|lett.|b)|del|D.Lgs.|n.|267/2000|c.c.|Cass.|sez.|TAR|Lazio|31/02/2020|,|;"
    "|e|1°|marzo|2019|Determina|Comune di Pisa|\n|allegato|IV|direttiva|C-1/20|G.U.|da|a|terzo"
    "|R.G.|-",
    "tr": "5237|sayılı|TCK'nın|53/1.|maddesi|Yargıtay|4.|Dairesi|2019/5|E.|K.|,|-|31.02.2020|tarih"
    "|B. No:|§|Kanunu|aynı|Resmî Gazete|Genelge|\n|Esas No :|Karar No :|12-7|İ|(|/",
    "zh": "（2020）|京01|民终|字第|12|号|之|一|《|》|刑法|第|十|条|该法|本院|人民法院"
    "|民事判决书|、|\n|指导案例|〔2015〕|公报|二〇|年|月|日|令|-|²",
}


@pytest.mark.parametrize("language", Language)
@settings(max_examples=200)
@given(data=st.data())
def test_any_spans_give_entities_that_are_in_order_and_match_their_text(language, data):
    piece = st.sampled_from(PIECES[language].split("|"))
    phrase = st.lists(piece, min_size=1, max_size=7).map(("" if language == "zh" else " ").join)
    label = st.sampled_from([None, Label.COU, *sorted(CITATIONS)])
    parts = data.draw(st.lists(st.tuples(phrase, label), max_size=5))
    text, spans = unmarked(
        " ".join(f"«{kind}|{words}»" if kind else words for words, kind in parts)
    )

    entities = resolve(text, spans, language)

    assert all(text[entity.start : entity.end] == entity.text != "" for entity in entities)
    assert all(one.end <= other.start for one, other in pairwise(entities))
    assert all(entity.fields["title"] for entity in entities if entity.key)
    assert "" not in identify(text, entities, language).keys
    assert "" not in identity_from(text[:30], text, text[-9:], text, language).keys


def test_other_entities_pass_through_untouched():
    person = Entity(0, 8, Label.PER, "Jane Doe", 0.7, "doe")
    assert resolve("Jane Doe sued.", [person], Language.EN) == [person]


@pytest.mark.parametrize(
    ("language", "marked", "added"),
    [
        ("en", "See 529 U. S. 362, 370 (2000).", ["529 U. S. 362, 370 (2000)"]),
        ("en", "in [2021] UKSC 12 it held", ["[2021] UKSC 12"]),
        ("en", "Doe v. Norway, no. 12345/08, § 4", ["no. 12345/08"]),
        ("en", "file no. 12345/08 of 12 May 2010, in 3 Volumes 4. Id. at 5", []),
        ("zh", "不服(2017)苏0118民初1670号判决", ["(2017)苏0118民初1670号"]),
        ("zh", "以沪浦检刑诉〔2023〕3191号起诉书", []),
        ("tr", "ve 2019/40 E., 2020/41 K. ile", ["2019/40 E., 2020/41 K."]),
        ("it", "viola l'art. 2697 c.c. e basta", ["art. 2697 c.c."]),
        ("it", "v. «COU|TAR Lazio», «DAT|5.11.2009», n. 108.", ["TAR Lazio, 5.11.2009, n. 108"]),
        ("it", "la costituzione in giudizio, l'8 marzo 2020, su n. 5/2020 di n. 4/2021", []),
    ],
)
def test_only_certain_citations_are_added(language, marked, added):
    assert [entity.text for entity in citations(marked, language)] == added


def test_a_citation_is_not_added_across_another_entity():
    assert keys("«ORG|Acme 529» U. S. 362", "en") == []


def test_a_span_cut_short_keeps_its_edges_and_gets_the_whole_key():
    (found,) = citations("«REF|Doe v. Roe, 529 U.S.» 362 (2000)", "en")
    assert (found.text, found.key) == ("Doe v. Roe, 529 U.S.", "us:529-us-362")


def test_cases_marked_as_one_are_parted():
    found = citations("«REF|Doe v. Malta, 2 May 1984; and Roe v. Italy, no. 2834/95»", "en")
    assert [one.text for one in found] == ["Doe v. Malta, 2 May 1984", "Roe v. Italy, no. 2834/95"]


@pytest.mark.parametrize(
    ("language", "court", "number", "date", "citing"),
    [
        ("en", "", "[2021] UKSC 12", "", "«REF|Doe v Roe [2021] UKSC 12»"),
        ("en", "ECtHR", "1234/05", "2010-02-01", "«REF|Doe v. Malta, no. 1234/05»"),
        (
            "tr",
            "Yargıtay 4. HD",
            "2019/5 E. 2020/7 K.",
            "",
            "«COU|4. Hukuk Dairesi» «REF|E.2019/5»",
        ),
        ("zh", "", "(2020)京01民终12号", "", "«REF|（2020）京01民终12号»"),
        ("it", "Corte di cassazione", "7024", "2019-03-12", "«REF|Cass. n. 7024/2019»"),
        (
            "it",
            "Comune di Pisa",
            "Determina n. 4",
            "2011-02-12",
            "«ACT|determinazione n. 4/2011» del Comune di Pisa",
        ),
    ],
)
def test_a_corrected_identity_is_found_by_citations(language, court, number, date, citing):
    corrected = identity_from(court, number, date, "", Language(language))
    assert (corrected.court, corrected.number) == (court, number)
    assert means(citations(citing, language)[-1], corrected)


@pytest.mark.parametrize("language", Language)
def test_a_number_that_cannot_be_read_gives_no_keys(language):
    assert identity_from("Court", "unknown", "", "A note", language).keys == ()


@pytest.mark.parametrize(("courts", "resolved"), [(20, True), (300, False)])
def test_a_name_that_hundreds_of_authorities_bear_recalls_none(courts, resolved):
    full = [Citation(f"{n}:1", {"forum": f"court {n}"}, names=("1",)) for n in range(courts)]
    short = Citation(fields={"forum": "court 7"}, recalls=("1",))
    found = resolve_short_forms([*full, short], [Label.REF] * (courts + 1))
    assert found[-1].key == ("7:1" if resolved else "")
