"""Read a sum that is written in both Chinese numerals and figures."""

import re
from collections.abc import Iterator
from decimal import Decimal

from legal_tagger_gui.languages.checking import Amount
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.zh.numerals import value_of

_BANKERS = "壹贰貳叁參肆伍陆陸柒捌玖拾佰仟萬億圆"
_ORDINARY = str.maketrans(_BANKERS, "一二二三三四五六六七八九十百千万亿元")
_DIGIT = "[零一二两三四五六七八九壹贰貳叁參肆伍陆陸柒捌玖]"
_NUMERAL = f"[零一二两三四五六七八九十百千万亿{_BANKERS[:-1]}]"
_IN_WORDS = re.compile(
    rf"(?P<whole>{_NUMERAL}(?<![\d.余多几数].)(?<!{_NUMERAL}.){_NUMERAL}{{0,30}}+)[元圆]"
    rf"零?(?:(?P<tenths>{_DIGIT})角)?(?:(?P<hundredths>{_DIGIT})分)?[整正]?"
)
_FIGURES = (
    r"(?:人民币|RMB)? [¥￥]? [:：]? (?P<figures>\d{1,15}+(?:[,，]\d{3}){0,5}+(?:[.．]\d{1,6})?)"
    r" (?P<scale>[万亿])?元?整?"
)
_FIGURES_AFTER = grammar(  # 捌万元（80000元）    捌万元，小写：80000元
    r"(?:[）)]? [，,]? [（(]? 小写 [）)]?| (?P<bracket>[（(]) 即?) [:：]? "
    rf"{_FIGURES} (?(bracket)[）)])"
)
_FIGURES_BEFORE = grammar(  # 80000元（捌万元）    80000元，大写：捌万元
    rf"(?<![\d.,．万亿]){_FIGURES} (?:[）)]? [，,]? [（(]? 大写 [）)]?|(?P<bracket>[（(])) [:：]?"
    r" (?:人民币)? $"
)
_SCALES = {"亿": 10**8, "万": 10**4}
_HALF_WIDTH = str.maketrans("．", ".", ",，")


def amounts_in(text: str) -> Iterator[Amount]:
    for words in _IN_WORDS.finditer(text):
        start, end = words.span()
        if figures := _FIGURES_AFTER.match(text, end):
            place = start, figures.end()
        elif (figures := _FIGURES_BEFORE.search(text, max(start - 40, 0), start)) and (
            not figures["bracket"] or text.startswith(("）", ")"), end)
        ):
            place = figures.start("figures"), end + bool(figures["bracket"])
        else:
            continue
        value = Decimal(figures["figures"].translate(_HALF_WIDTH))
        yield Amount(place, _in_words(words), value * _SCALES.get(figures["scale"], 1))


def _in_words(words: re.Match[str]) -> Decimal:
    whole, tenths, hundredths = (_value(part.translate(_ORDINARY)) for part in words.groups(""))
    return Decimal(f"{whole}.{tenths}{hundredths}") if tenths or hundredths else Decimal(whole)


def _value(numeral: str) -> int:
    for name, scale in _SCALES.items():
        high, found, low = numeral.rpartition(name)
        if found:
            return (_value(high) or 1) * scale + _value(low)
    return value_of(numeral)
