import json
import re
from string import Formatter

import pytest

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.gui.words import translated, use_language
from tests.gui.texts import all_strings, shown_texts

CATALOGUES = {
    code: json.loads((RESOURCES / "translations" / f"{code}.json").read_bytes())
    for code in ("tr", "it", "zh")
}
# What the source puts together around one word, such as "{0} comments" around "comment".
COMPOSED = re.compile(r"\{0\} ([a-z ]+?)s?|the ([a-z ]+) \{0\}")


def fields(text):
    return sorted(field for _, field, _, _ in Formatter().parse(text) if field is not None)


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_text_is_translated_with_the_same_fields(code):
    catalogue = CATALOGUES[code]
    assert [text for text in shown_texts() if not catalogue.get(text)] == []
    assert catalogue.keys() == CATALOGUES["tr"].keys()
    assert [text for text in catalogue if fields(text) != fields(catalogue[text])] == []


def test_no_entry_is_stale():
    strings = all_strings()

    def is_used(text):
        composed = COMPOSED.fullmatch(text)
        return text in strings or (composed and composed[composed.lastindex] in strings)

    assert [text for text in CATALOGUES["tr"] if not is_used(text)] == []


@pytest.fixture
def italian():
    use_language("it")
    yield
    use_language("en")


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("the file is empty", "il file è vuoto"),
        ("p. 12, line 5", "p. 12, riga 5"),
        ("PDF page 3, line 4", "p. 3 del PDF, riga 4"),
        ("PDF page 3 is damaged", "la pagina 3 del PDF è danneggiata"),
        (
            "RAR files are not supported; unpack it first",
            "i file RAR non sono supportati; estrailo prima",
        ),
        (
            "The copy still holds what the reader does not show: "
            "1 comment; 2 attachments; hidden text on PDF pages 1-3, 7.",
            "La copia contiene ancora ciò che qui non viene mostrato: "
            "1 commento; 2 allegati; testo nascosto (pp. 1-3, 7 del PDF).",
        ),
        ("could not write {a}.pdf: gone", "impossibile scrivere {a}.pdf: gone"),
        ("no message of ours", "no message of ours"),
    ],
)
def test_a_finished_message_is_recognised(italian, message, expected):
    assert translated(message) == expected


def test_every_message_with_fields_is_recognised_as_itself(italian):
    for english, translation in CATALOGUES["it"].items():
        if "0" in fields(english):
            assert translated(english.format("11", "22")) == translation.format("11", "22")
