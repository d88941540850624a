import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.library.corrections.quotes import locate, quote

BOILERPLATE = (
    "The witness was asked to leave the room. {}Judge{}: Thank you, you may all sit down now. "
)
PLAIN, MARKED = BOILERPLATE.format("", ""), BOILERPLATE.format("<", ">")


def unmarked(text):
    span = (text.index("<"), text.index(">") - 1) if "<" in text else None
    return text.replace("<", "").replace(">", ""), span


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Hale met <Hale> today", "Preface.\nHale met <Hale> today"),
        ("signed by <Ada Hale> in Leeds", "signed\nby  <Ada\nHale> in Leeds"),
        ("原告<王建国>诉称", "原 告<王建\n国>诉称"),
        ("Hale left. Then <Hale> signed it.", "Hale left. Then <Hale> refused to."),
        ("Hale left. Then <Hale> signed it.", "Hale came. Later <Hale> signed it."),
        ("before <Quillon> after", "wholly <Quillon> different"),
        ("Hale left. Then <Hale> signed it.", "Hale left."),
        ("by <Ada Hale> in Leeds", "by Ada Hall in Leeds"),
        (PLAIN + MARKED + PLAIN, "Preface. " + PLAIN + MARKED + PLAIN),
        (PLAIN + MARKED + PLAIN, "Preface. " + PLAIN + PLAIN),
        ("a gap <>here", "now a gap <>here"),
    ],
    ids=lambda text: text[:25],
)
def test_words_are_found_again_or_not_at_all(old, new):
    (old, span), (new, expected) = unmarked(old), unmarked(new)
    assert locate(new, quote(old, *span)) == expected


@given(st.text("ab𠮷 \n", max_size=80), st.text("ab𠮷", min_size=1), st.text("ab \n", max_size=80))
def test_a_preface_only_shifts_a_quote(before, words, after):
    text, start = before + words + after, len(before)
    quoted = quote(text, start, start + len(words))
    assert locate(text, quoted) == (start, start + len(words))
    assert locate("Z" * 500 + text, quoted) == (500 + start, 500 + start + len(words))
