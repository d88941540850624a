from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.document.annotations import (
    Annotations,
    Finding,
    Note,
    Relation,
    Speaker,
    SpeakerMention,
    Turn,
)
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.library.corrections import (
    AssignTurns,
    Discard,
    Dismiss,
    Merge,
    MergeSpeakers,
    Move,
    RenameSpeaker,
    SetIdentity,
    Split,
    Tag,
    Term,
    Untag,
    Who,
    WriteNote,
    apply,
    quote,
    who,
)
from legal_tagger_gui.library.corrections.applying import with_terms
from tests.library.cases import at, case

PER, ORG = Label.PER, Label.ORG
TEXT = "Mr {Ada Hale} of Baker sued {Reed}. BAKER, no baker or Bakers, paid Mr {Reed} and {Hale}."
ANALYSED = case("a.txt", TEXT)[1]
FOUND = ["Ada Hale", "Reed", "Reed", "Hale"]


def corrected(*edits):
    annotations, adrift = apply(TEXT, ANALYSED, edits)
    assert not adrift
    return annotations


def shown(annotations):
    return [e.text if e.label is PER else f"{e.text}/{e.label}" for e in annotations.entities]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (Tag(at(TEXT, "Baker"), ORG), ["Ada Hale", "Baker/ORG", *FOUND[1:]]),
        (
            Tag(at(TEXT, "Baker"), ORG, True),
            ["Ada Hale", "Baker/ORG", "Reed", "BAKER/ORG", "Reed", "Hale"],
        ),
        (Tag(at(TEXT, "Reed", 1), ORG), ["Ada Hale", "Reed", "Reed/ORG", "Hale"]),
        (Tag(at(TEXT, "Hale", 1), ORG, True), [*FOUND[:3], "Hale/ORG"]),
        (Untag(at(TEXT, "Reed"), PER), ["Ada Hale", "Reed", "Hale"]),
        (Untag(at(TEXT, "Reed"), PER, True), ["Ada Hale", "Hale"]),
        (Untag(at(TEXT, "Hale", 1), PER, True), FOUND[:3]),
        (Untag(at(TEXT, "Baker"), PER), FOUND),
        (Move(at(TEXT, "Ada Hale"), at(TEXT, "Ada"), PER), ["Ada", *FOUND[1:]]),
        (Move(at(TEXT, "Ada Hale"), at(TEXT, "Baker"), PER), ["Baker", *FOUND[1:]]),
        (
            Move(at(TEXT, "Reed"), at(TEXT, "{Reed}"), PER, True),
            ["Ada Hale", "{Reed}", "{Reed}", "Hale"],
        ),
    ],
)
def test_mentions(edit, expected):
    assert shown(corrected(edit)) == expected


def test_accepting_changes_only_the_score():
    accepted = corrected(Tag(at(TEXT, "Reed"), PER)).entities
    assert accepted[1:3] == (replace(ANALYSED.entities[1], score=1.0), ANALYSED.entities[2])


@pytest.mark.parametrize(
    ("edit", "groups"),
    [
        (Merge(at(TEXT, "Hale", 1), at(TEXT, "Ada Hale")), [0, 1, 1, 0]),
        (Merge(at(TEXT, "Reed"), at(TEXT, "Ada Hale")), [0, 0, 0, 3]),
        (Split((at(TEXT, "Reed", 1),)), [0, 1, 2, 3]),
        (Move(at(TEXT, "Reed"), at(TEXT, "{Reed}"), PER), [0, 1, 1, 3]),
        (Tag(at(TEXT, "Baker"), ORG, True), [0, 1, 2, 1, 2, 5]),
    ],
)
def test_which_mentions_name_one_thing(edit, groups):
    keys = [entity.key for entity in corrected(edit).entities]
    assert [keys.index(key) for key in keys] == groups


def test_a_merged_citation_keeps_its_own_pinpoint():
    fields = {"A": {"title": "Vale", "pinpoint": "1"}, "B": {"title": "Id.", "pinpoint": "2"}}
    document, analysed = case("a.txt", "[A] [B]", fields=fields)
    edit = Merge(at(document.text, "[B]"), at(document.text, "[A]"))
    merged = apply(document.text, analysed, [edit])[0].entities[1]
    assert (merged.lookups, merged.fields) == (("A",), {"title": "Vale", "pinpoint": "2"})


def test_a_citation_tagged_by_hand_meets_an_identity_stated_by_hand():
    text = "参见（2017）苏0118民初1670号判决。"
    edits = [
        Tag(at(text, "（2017）苏0118民初1670号"), Label.REF),
        SetIdentity(at(text, "参见"), "", "(2017)苏0118民初1670号", "", "借款纠纷"),
    ]
    annotations, _ = apply(text, Annotations(Language.ZH), edits)
    assert annotations.identity.title == "借款纠纷"
    assert set(annotations.entities[0].lookups) & set(annotations.identity.keys)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("label", Label)
def test_any_words_can_take_any_label(language, label):
    (entity,) = apply(TEXT, Annotations(language), [Tag(at(TEXT, "Baker"), label)])[0].entities
    assert (entity.text, entity.label, bool(entity.key)) == ("Baker", label, True)


def test_relations_follow_their_mentions():
    analysed = replace(ANALYSED, relations=(Relation("R", 0, 3), Relation("R", 0, 1)))
    edits = [Tag(at(TEXT, "Baker"), ORG, True), Untag(at(TEXT, "Reed"), PER)]
    assert apply(TEXT, analysed, edits)[0].relations == (Relation("R", 0, 4),)


def test_a_note_is_replaced_and_deleted():
    first, second, none = (WriteNote(at(TEXT, "Mr"), text) for text in ("one", "two", ""))
    assert corrected(first, second).notes == (Note(0, 2, "two"),)
    assert corrected(first, none).notes == ()


def test_only_the_chosen_finding_is_dismissed():
    findings = (Finding("a", 0, 0, ""), Finding("b", 0, 0, ""), Finding("a", 4, 12, ""))
    analysed = replace(ANALYSED, findings=findings)
    assert apply(TEXT, analysed, [Dismiss(quote(TEXT, 0, 0), "a")])[0].findings == findings[1:]
    assert apply(TEXT, analysed, [Dismiss(quote(TEXT, 4, 12), "a")])[0].findings == findings[:2]


def test_edits_whose_words_are_gone_are_returned_until_discarded():
    document, analysed = case("a.txt", "Preface. " + TEXT.replace("Baker", "Cole"))
    lost, kept = Tag(at(TEXT, "Baker"), ORG), Untag(at(TEXT, "Ada Hale"), PER)
    annotations, adrift = apply(document.text, analysed, [lost, kept])
    assert (shown(annotations), adrift) == (FOUND[1:], (lost,))
    assert apply(document.text, annotations, [Discard(lost)], adrift) == (annotations, ())


@pytest.mark.parametrize(
    ("text", "terms", "expected"),
    [
        ("Işık Hukuk, IŞIK  HUKUK, Işıklar Hukuk", ["Işık Hukuk"], ["Işık Hukuk", "IŞIK  HUKUK"]),
        ("被告青禾公司称", ["青禾公司", "青禾", "白露"], ["青禾公司"]),
        ("A.B. (Ltd) and AxBx", ["A.B. (Ltd)", "A.B."], ["A.B. (Ltd)"]),
    ],
)
def test_the_users_own_terms(text, terms, expected):
    tagged = with_terms(text, Annotations(None), [Term(term, ORG) for term in terms])
    assert [entity.text for entity in tagged.entities] == expected


RECORD = "审：开庭。\n原：同意。\n代：没有。\n代：有的。"
HEARING = Annotations(
    Language.ZH,
    speakers=(
        Speaker("", "审判员"),
        Speaker("王明", "原告", (SpeakerMention(12, 13, "status"),)),
        Speaker("李华", "代理人"),
    ),
    turns=(
        Turn(0, 5, (0, 1), (0,)),
        Turn(6, 11, (6, 7), (1,)),
        Turn(12, 17, (12, 13), (1,), candidates=(1, 2)),
        Turn(18, 23, (18, 19), (1,), candidates=(1, 2)),
    ),
)
JUDGE, WANG, LI = (who(HEARING, index) for index in range(3))
AGENT = (at(RECORD, "代"),)


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (AssignTurns(AGENT, (LI,)), "审判员 王明 李华 王明?"),
        (AssignTurns(AGENT, (LI,), everywhere=True), "审判员 王明 李华 李华"),
        (AssignTurns(AGENT, (WANG, LI)), "审判员 王明 王明+李华 王明?"),
        (AssignTurns(AGENT, (Who("赵青", "证人"),)), "审判员 王明 赵青 王明?"),
        (MergeSpeakers(WANG, into=LI), "审判员 李华 李华 李华"),
        (MergeSpeakers(JUDGE, into=LI), "李华 王明 王明? 王明?"),
        (RenameSpeaker(JUDGE, "周平", "审判长"), "周平 王明 王明? 王明?"),
        (RenameSpeaker(Who("王明", "上诉人"), "王敏", "原告"), "审判员 王敏 王敏? 王敏?"),
    ],
)
def test_speakers(edit, expected):
    annotations, _ = apply(RECORD, HEARING, [edit])
    names = [speaker.name or speaker.role for speaker in annotations.speakers]
    turns = ["+".join(names[i] for i in t.speakers) + "?" * t.doubtful for t in annotations.turns]
    assert " ".join(turns) == expected


def test_a_reassigned_label_takes_its_mention_along():
    annotations, _ = apply(RECORD, HEARING, [AssignTurns(AGENT, (LI,))])
    assert [len(speaker.mentions) for speaker in annotations.speakers] == [0, 0, 1]


def test_an_edit_of_an_unknown_speaker_is_adrift():
    edit = RenameSpeaker(Who("孙丽", "被告"), "孙莉", "被告")
    assert apply(RECORD, HEARING, [edit]) == (HEARING, (edit,))


offsets = st.integers(0, len(TEXT))
quotes = st.builds(lambda a, b: quote(TEXT, *sorted((a, b))), offsets, offsets)
labels = st.sampled_from([PER, ORG])
any_edit = (
    st.builds(Tag, quotes, labels, st.booleans())
    | st.builds(Untag, quotes, labels, st.booleans())
    | st.builds(Move, quotes, quotes, labels, st.booleans())
    | st.builds(Merge, quotes, quotes)
    | st.builds(Split, st.lists(quotes, max_size=2).map(tuple))
)


@given(st.lists(any_edit, max_size=8))
def test_entities_stay_in_order_apart_and_true_to_the_text(edits):
    entities = apply(TEXT, ANALYSED, edits)[0].entities
    assert all(one.end <= other.start for one, other in pairwise(entities))
    assert all(entity.text == TEXT[entity.start : entity.end] != "" for entity in entities)


@pytest.mark.parametrize(
    ("words", "name"), [("Mavi A.Ş.'ye", "Mavi A.Ş."), ("Mavi Deniz-\ncilik", "Mavi Denizcilik")]
)
def test_what_the_user_tags_is_named_as_analysis_would_name_it(words, name):
    text = f"Davacı {words} başvurdu."
    edit = Tag(quote(text, 7, 7 + len(words)), ORG)
    [entity] = apply(text, Annotations(Language.TR), [edit])[0].entities
    assert (entity.text, entity.name) == (words, name)
