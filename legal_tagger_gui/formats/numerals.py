"""Write an automatic number as a word processor prints it. Styles have Word's names."""

from collections.abc import Callable

_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"),
    (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
_LARGEST_SPELLED = 3999

# The one-character names of HTML and OpenDocument.
STYLE_OF_SAMPLE = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


def numeral(value: int, style: str) -> str:
    if style == "none":
        return ""
    spell = _STYLES.get(style)
    return spell(value) if spell and 0 < value <= _LARGEST_SPELLED else str(value)


def _roman(value: int) -> str:
    letters = ""
    for worth, letter in _ROMAN:
        count, value = divmod(value, worth)
        letters += letter * count
    return letters


def _repeated(signs: str) -> Callable[[int], str]:
    """After z come aa and bb."""
    return lambda value: signs[(value - 1) % len(signs)] * ((value - 1) // len(signs) + 1)


def _listed(signs: str) -> Callable[[int], str]:
    return lambda value: signs[value - 1] if value <= len(signs) else str(value)


def _chinese(value: int, digits: str = "零一二三四五六七八九", units: str = "十百千") -> str:
    """一百零五 for 105."""
    words = ""
    for place, digit in reversed(list(enumerate(reversed(str(value))))):
        if digit != "0":
            words += digits[int(digit)] + (units[place - 1] if place else "")
        elif not words.endswith(digits[0]):
            words += digits[0]
    return words.rstrip(digits[0]).removeprefix("一" if 10 <= value < 20 else "")


def _ordinal(value: int) -> str:
    endings = {} if 10 < value % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{value}{endings.get(value % 10, 'th')}"


_STYLES: dict[str, Callable[[int], str]] = {
    "lowerRoman": _roman,
    "upperRoman": lambda value: _roman(value).upper(),
    "lowerLetter": _repeated("abcdefghijklmnopqrstuvwxyz"),
    "upperLetter": _repeated("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    "chicago": _repeated("*†‡§"),
    "decimalZero": lambda value: f"{value:02}",
    "ordinal": _ordinal,
    "chineseCounting": _chinese,
    "chineseCountingThousand": _chinese,
    "japaneseCounting": _chinese,
    "taiwaneseCounting": _chinese,
    "taiwaneseCountingThousand": _chinese,
    "chineseLegalSimplified": lambda value: _chinese(value, "零壹贰叁肆伍陆柒捌玖", "拾佰仟"),
    "ideographTraditional": _listed("甲乙丙丁戊己庚辛壬癸"),
    "decimalEnclosedCircle": _listed("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
    "decimalEnclosedCircleChinese": _listed("①②③④⑤⑥⑦⑧⑨⑩"),
}
