import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.library import Query, entries
from legal_tagger_gui.library.corrections import Tag, apply
from tests.library.cases import add, at, case, names

TR, IT, ZH, EN = Language.TR, Language.IT, Language.ZH, Language.EN
reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def marked(hit):
    return [hit.snippet[start:end] for start, end in hit.marks]


def found(library, within=None, **parts):
    return names(hit.target.path for hit in library.search(Query(**parts), within))


@pytest.mark.parametrize(
    ("language", "text", "typed", "expected"),
    [
        (TR, "İSTANBUL İCRA dairesi", "istanbul ıcra", ["İSTANBUL", "İCRA"]),
        (TR, "kira sözleşmesinin feshi", "SOZLESME", ["sözleşmesinin"]),
        (TR, "işçilik alacağının tahsili", "alacak", ["alacağının"]),
        (TR, "mahkeme hükmünün", "hüküm", ["hükmünün"]),
        (TR, "TCK'nın 53. maddesi", "tck 53", ["TCK", "53"]),
        (TR, "2014/140 Esas", "2014/140", ["2014/140"]),
        (TR, "2014/1405 Esas", "2014/140", None),
        (EN, "the grand jury", "grant", None),
        (EN, "the ﬁnal ap\u00adpeal", "final appeal", ["ﬁnal", "ap\u00adpeal"]),
        (EN, "a duty of\ncare", '"duty of care"', ["duty of care"]),
        (EN, "care of duty", '"duty of care"', None),
        (EN, "contracts", '"contract"', None),
        (EN, "NOT guilty", "NOT guilty*", ["NOT", "guilty"]),
        (EN, "filler " * 2000 + "estoppel", "estoppel", ["estoppel"]),
        (IT, "dell’attivita\u0300 svolta", "attività", ["attivita"]),
        (ZH, "双方签订了买卖合同。", "合同", ["合同"]),
        (ZH, "双方签订了买卖合同。", "同", ["同"]),
        (ZH, "双方签订了买卖合同。", "卖", ["卖"]),
        (ZH, "双方签订了买卖\n合同纠纷", "买卖合同", ["买卖 合同"]),
        (ZH, "民 事 判 决 书", "判决书", ["判 决 书"]),
        (ZH, "符合，同意", "合同", None),
        (ZH, "同时符合", "合同", None),
        (
            ZH,
            "案号（２０１７）苏0118民初1670号判决",
            "(2017)苏0118民初1670号",
            ["２０１７）苏0118民初1670号"],
        ),
        (ZH, "原告王𠮷明诉称", "王𠮷明", ["王𠮷明"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_words(library, tmp_path, language, text, typed, expected):
    add(library, tmp_path / "one/a.txt", text, language=language)
    hits = library.search(Query(typed), None)
    assert [marked(hit) for hit in hits] == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"name": "Hale"}, ["new"]),
        ({"name": '"Hale Tom"'}, []),
        ({"cites": "A"}, ["old", "new", "undated"]),
        ({"cites": "A", "words": "lease"}, ["old", "new"]),
        ({"court": "appeal"}, ["new"]),
        ({"words": "marsh"}, ["old"]),
        ({"since": "2019"}, ["new", "old"]),
        ({"since": "2019-06"}, ["new"]),
        ({"until": "2019"}, ["old"]),
        ({"words": "?!"}, []),
    ],
)
def test_filters(library, tmp_path, parts, expected):
    one = tmp_path / "one"
    add(library, one / "old.txt", "hale lease", "A", date="2019-05-05", title="Vale v Marsh")
    add(
        *(library, one / "new.txt", "{Ada Hale} and {Tom Reed} lease [A]"),
        **{"date": "2021-01-01", "court": "Court of Appeal"},
    )
    add(library, one / "undated.txt", "[A]")
    assert found(library, **parts) == expected


def test_search_crosses_matters_only_on_request(library, tmp_path):
    for folder in ("one", "two", "reports"):
        add(library, tmp_path / folder / f"{folder}.txt", "lease")
    assert found(library, tmp_path / "one/x.txt", words="lease") == ["one", "reports"]
    assert found(library, tmp_path / "two", words="lease") == ["two", "reports"]
    assert found(library, tmp_path / "downloads/x.txt", words="lease") == ["reports"]
    assert found(library, None, words="lease") == ["one", "two", "reports"]


@pytest.mark.parametrize(
    ("language", "written", "typed"),
    [
        (ZH, "（2017）苏0199民初1670号", "[2017]苏0199民初1670号"),
        (TR, "2014/140 Esas, 2015/85 Karar", "E. 2014/140 K. 2015/85"),
        (EN, "[2021] UKSC 99", " [2021]  UKSC 99"),
    ],
)
def test_a_citation_is_found_in_another_spelling(library, tmp_path, language, written, typed):
    document, analysed = case(tmp_path / "one/a.txt", "word " * 100 + written, language=language)
    tagged, _ = apply(document.text, analysed, [Tag(at(document.text, written), Label.REF)])
    entries.store(library.index, document, tagged, "stamp", "edition")
    (hit,) = library.search(Query(cites=typed), None)
    assert written in hit.snippet


def test_an_overlong_search_is_refused(library):
    with pytest.raises(UserError, match="longer than"):
        found(library, words="a " * 1000)


@reusing_fixtures
@given(st.text(st.sampled_from("\"'*:^(){}-+ ¦\0aİ合同1\u0301") | st.characters()))
def test_nothing_typed_is_taken_for_syntax(library, typed):
    assert found(library, words=typed, name=typed, court=typed, cites=typed) == []


@reusing_fixtures
@given(
    st.text("合同法院𠮷", min_size=1, max_size=12), st.text("合同法院𠮷", min_size=1, max_size=3)
)
def test_chinese_is_found_exactly_where_it_is_a_substring(library, tmp_path, text, typed):
    add(library, tmp_path / "one/a.txt", text, language=ZH)
    hits = library.search(Query(typed), None)
    assert [marked(hit)[0] for hit in hits] == [typed] * (typed in text)
