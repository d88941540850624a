import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.languages.evening import evened


@pytest.mark.parametrize(
    ("typed", "even"),
    [
        ("I\u0307zmir\xa0S\u0327ube\u202f3", "İzmir Şube 3"),
        ("Mar\xadlow Mar\xad\nlow Qu\u200bay", "Marlow Marlow Quay"),
        ("Inter-\nnational", "International"),
        ("Inter- \n\n\n    national", "International"),
        ("societa\u0300 coope-\nrativa", "società cooperativa"),
        ("attorney-\nclient, attorney-client", None),
        ("cross-\nappeal", None),
        ("I was go-\nMR. QUILL: Objection.", None),
        ("at 5-\n6, and -\nthen", None),
        ("the goods-\na) wine", None),
    ],
)
def test_evening(typed, even):
    assert evened(typed).text == (even or typed)


@given(st.lists(st.sampled_from(["ab", "e\u0301", "\u0327", "\xad", "\xa0", "-\n", " ", "7"])))
def test_each_offset_leads_to_its_own_character_and_back(pieces):
    typed = "".join(pieces)
    even = evened(typed)
    offsets = [even.original(offset) for offset in range(len(even.text) + 1)]
    assert offsets[-1] == len(typed)
    assert [even.own(offset) for offset in offsets] == list(range(len(offsets)))
    for character, offset in zip(even.text, offsets, strict=False):
        assert typed[offset] == character or character != "7"
