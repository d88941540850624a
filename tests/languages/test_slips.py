from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.languages.slips import is_slip, slips_among


def slips_of(word):
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    made = {a + new + b[lost:] for a, b in cuts for new in ("", *"abc") for lost in (0, 1)}
    return (made | {a + b[1::-1] + b[2:] for a, b in cuts}) - {word}


@given(st.text("abc", max_size=4), st.text("abc", max_size=4))
def test_a_slip_is_one_edit(one, other):
    expected = other in slips_of(one)
    assert is_slip(one, other) == expected
    assert ((one, other) in set(slips_among([one, other]))) == expected
