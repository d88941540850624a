"""What the checks read in Chinese."""

import re
from collections.abc import Iterator

from legal_tagger_gui.languages.checking import CheckRules, IdNumber, ShortForms, WrittenDate
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.zh.amounts import amounts_in
from legal_tagger_gui.languages.zh.numerals import NUMBER, date_of, value_of

_DATE = grammar(rf"({NUMBER}) 年 ({NUMBER}) 月 ({NUMBER}) 日")
_LUNAR = re.compile("[农阴古旧]历")  # whose second month may have 30 days
_ID_NUMBER = re.compile(r"(?:身份|证件|证号)[^\d\n]{0,8}([0-9]{17}[0-9Xx])(?![0-9A-Za-z])")
_BIRTHDAY = r"\d{4}年\d\d?月\d\d?日"
_KIND = "解释|规定|意见|办法|条例|纪要|批复"
_OFFICE = "(?:审 判 [长员]|陪 审 员)"
# A name may be spread out to fill its line.
_SIGNED = r"(?!.{2,4}(?:独任|担任|适用|组成))(?P<name>(?:[\u3400-\u9fff·][^\S\n]*+){2,8}?)"
_AFTER_SIGNED = r"$|审 判|代 理|助 理|人 民|书 记|法 官|[二\d] [〇○0OО零]|[（(]"
_AT_THE_FOOT = r"(?=[^，。？]{0,200}?(?:书 记 员|月|\Z))"


def _dates(text: str) -> Iterator[WrittenDate]:
    for date in _DATE.finditer(text):
        is_lunar = _LUNAR.search(text, max(date.start() - 4, 0), date.start())
        if 1900 < value_of(date[1]) < 2100 and not is_lunar:
            yield WrittenDate(date.span(), bool(date_of(date)))


def _id_numbers(text: str) -> Iterator[IdNumber]:
    """公民身份号码, whose last character follows ISO 7064 MOD 11-2."""
    for match in _ID_NUMBER.finditer(text):
        number = match[1]
        values = (10 if one in "Xx" else int(one) for one in reversed(number))
        adds_up = sum(value << place for place, value in enumerate(values)) % 11 == 1
        yield IdNumber(match.span(1), adds_up, f"{number[6:10]}-{number[10:12]}-{number[12:14]}")


CHECKS = CheckRules(
    dates=_dates,
    amounts=amounts_in,
    case_year=re.compile(r"(?<=^[（(〔\[【])20\d\d"),
    short_forms=(
        ShortForms(  # 《解释》第五条
            re.compile(f"《(?P<name>{_KIND})》"),
            re.compile(rf"(?:{_KIND})(?=[》〉>）)（(”]|第)"),
        ),
        ShortForms(  # 该法第五条
            re.compile(rf"[该同]法(?<![合共]同法)(?=第{NUMBER}条)"), re.compile("《|法(?=第)")
        ),
    ),
    # 审判长：沈若川    由审判员沈若川独任审判
    seat=re.compile(
        grammar(_OFFICE).pattern + r"[：:\s]*+(?!独任|组成|[^\n]{0,3}[，。？])"
        r"(?P<name>[\u3400-\u9fff]{2,4}?)(?=[\s、，。；]|担任|独任|适用|组成|依法|公开|[与和及])"
    ),
    signature=grammar(rf"(?m){_OFFICE}[：:]? {_SIGNED}(?={_AFTER_SIGNED}){_AT_THE_FOOT}"),
    absence=re.compile(r"\W*(?:[未没]有?[到出]庭|缺席)"),
    id_numbers=_id_numbers,
    birth=re.compile(rf"({_BIRTHDAY})出?生|(?:生于|出生日期[：:]?)({_BIRTHDAY})"),
)
