from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.analysis.tagger.tokens import Hasher, tokenise


def words(text):
    tokens = tokenise(text)
    return [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]


def test_spacing_makes_no_difference():
    assert words("8/1 . maddesi") == words("8/1. maddesi") == ["8", "/", "1", ".", "maddesi"]
    assert words("𠮷田2019年") == ["𠮷", "田", "2019", "年"]


def test_folding_joins_the_turkish_letters_i():
    tokens = tokenise("İZMİR izmir Izmır İzmit")
    hashes = Hasher(tokens.folded)(tokens.bounds[:-1], tokens.bounds[1:]).tolist()
    assert [hashes.index(value) for value in hashes] == [0, 0, 0, 3]


@given(st.text(st.characters(exclude_categories=["Cf"])).map("a{}".format))
def test_tokens_cover_all_but_white_space(text):
    assert "".join(words(text)) == "".join(text.split())
