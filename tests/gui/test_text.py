"""The window's work on plain text: finding, counting as Qt does, quoting, translating."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.gui import words
from legal_tagger_gui.gui.features.copying import quotation
from legal_tagger_gui.gui.matching import folded, matches
from legal_tagger_gui.gui.reader.typesetting import rows_of
from legal_tagger_gui.gui.reader.utf16 import Utf16
from legal_tagger_gui.gui.spans import sentence_around

TRICKY = st.text("aAİıßﬁé\u0301\u00ad 原告𠮷\n.(")


@pytest.mark.parametrize(
    ("text", "typed", "found"),
    [
        ("İCRA ve ıcra", "icra", ["İCRA", "ıcra"]),
        ("la città, CITTA", "Città", ["città", "CITTA"]),
        ("cafe\u0301 noir", "cafe", ["cafe\u0301"]),
        ("Straße, ﬁne", "strasse", ["Straße"]),
        ("Straße, ﬁne", "fine", ["ﬁne"]),
        ("High\n  Court", "high court", ["High\n  Court"]),
        ("判 决 书", "判决书", ["判 决 书"]),
        ("𠮷（2022）苏", "(2022)", ["（2022）"]),
        ("dell’atto", "dell'atto", ["dell’atto"]),
        ("a.b axb", "a.b", ["a.b"]),
        ("text", "  ", []),
        ("", "a", []),
    ],
)
def test_matches(text, typed, found):
    assert [text[start:end] for start, end in matches(text, typed)] == found


@given(TRICKY, TRICKY)
def test_every_match_holds_what_was_typed(text, typed):
    for start, end in matches(text, typed):
        assert "".join(folded(typed).split()) in "".join(folded(text[start:end]).split())


@given(TRICKY)
def test_utf16_positions(text):
    units = Utf16(text)
    for offset in range(len(text) + 1):
        assert units.unit(offset) == len(text[:offset].encode("utf-16-le")) // 2
        assert units.offset(units.unit(offset)) == offset


@pytest.mark.parametrize("piece", ["word ", "A sentence. ", "字", "句子。"])
def test_a_huge_paragraph_is_set_in_parts_that_lose_nothing(piece):
    text = piece * 9000
    parts = [text[row[0].start : row[0].end] for row in rows_of([Block(0, len(text))], text)]
    assert len(parts) > 1
    assert "".join(parts) == text


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("It rained. Mr. Osei left on DATE by train. He slept.", "Mr. Osei left on DATE by train."),
        ("开庭。原告于DATE交货。被告未付。", "原告于DATE交货。"),
        ("long " * 30 + "DATE" + " more" * 30, "…" + "long " * 11 + "DATE" + " more" * 11 + "…"),
    ],
)
def test_sentence_around(text, sentence):
    assert sentence_around(text, (text.index("DATE"), text.index("DATE") + 4)) == sentence


@pytest.mark.parametrize(
    ("identity", "source"),
    [
        (Identity("High Court", "[2024] EWHC 9001"), "High Court, [2024] EWHC 9001, para. 14"),
        (Identity(), "a.docx, para. 14"),
    ],
)
def test_quotation(identity, source):
    document = Document(Path("cases/a.docx"), "docx", "I agree. So.", (Block(0, 12, number="14."),))
    assert quotation(document, identity, (0, 9)) == f"“I agree.” ({source})"


def test_a_catalogue_translates_and_leaves_the_rest(tmp_path, monkeypatch):
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations/it.json").write_text(json.dumps({"of {count}": "di {count}"}))
    monkeypatch.setattr(words, "RESOURCES", tmp_path)
    words.use_language("it")
    assert [words.tr("of {count}", count=3), words.tr("a {name}.pdf")] == ["di 3", "a {name}.pdf"]
    words.use_language("en")
    assert words.tr("of {count}", count=3) == "of 3"
