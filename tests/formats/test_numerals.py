import pytest

from legal_tagger_gui.formats.numerals import numeral


@pytest.mark.parametrize(
    ("value", "style", "expected"),
    [
        (49, "upperRoman", "XLIX"),
        (28, "lowerLetter", "bb"),
        (12, "ordinal", "12th"),
        (12, "chineseCounting", "十二"),
        (105, "chineseCounting", "一百零五"),
        (21, "decimalEnclosedCircle", "21"),
        (10**9, "lowerLetter", "1000000000"),
        (3, "unheardOf", "3"),
    ],
)
def test_numeral(value, style, expected):
    assert numeral(value, style) == expected
