"""Read from its heading which decision a Chinese document is."""

import re
from dataclasses import replace

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.languages.zh.cases import (
    CASE_NUMBER,
    case_number,
    forum_of,
    guiding_case,
    guiding_key,
    plain,
)
from legal_tagger_gui.languages.zh.numerals import DATE, date_of

_HEADING = 500  # characters
_CLOSING = 20_000  # the text of the statutes applied may follow the signatures

# All of these read plain text, line by line or with the lines joined by "|".
_DECISION = "判决书|裁定书|决定书|调解书|通知书|支付令"
_OTHER = (
    "笔录|庭审记录|起诉[状书]|上诉状|答辩状|申请书|申诉[状书]|代理词|辩护词|意见书|抗诉书"
    "|备忘录|评析|分析|笔记|报告|传票"
)
_KIND = re.compile(rf"(?P<decision>{_DECISION})(?![的中])|(?P<other>{_OTHER})")
_COURT = re.compile(
    r"(?:^|[|:)书致])(?:中华人民共和国)?(?!审理)([^\W\d书]{2,30}?法院(?:\w{2,10}分院)?)(?=$|[|a-z]"
    r"|\w{2,12}[书录](?:$|[|(]))"
)
_BEFORE_NUMBER = re.compile(rf"(?:{_DECISION}|{_OTHER}|案号\|?:?|法院)\|?(?=\(?\d{{4}})")
_SIGNED = re.compile(
    rf"(?:(?:审判[长员]|陪审员|执行员)[^。,]{{2,12}}?|\|){DATE.pattern}(?=\||书记|法官|本件|\(|$)"
)
_DATED = re.compile(rf"裁判日期\|?:\|?{DATE.pattern}")
_GUIDING = re.compile(r"(?:^|[|(])(指导性?案例第?\d+号)")
_TITLE = re.compile(
    rf"(?:案件名称?:)?([^|]{{4,120}}(?:审|纠纷)[^|]{{0,12}}?(?:{_DECISION})|[^|]{{6,120}}案(?=-))"
)


def read_identity(text: str) -> Identity:
    heading = _lines(text[:_HEADING])
    kind, guiding = _KIND.search(heading), _GUIDING.search(heading[:150])
    if not kind and not guiding:
        return Identity()
    opening = heading.partition("。")[0]
    numbers = (CASE_NUMBER.match(opening, mark.end()) for mark in _BEFORE_NUMBER.finditer(opening))
    number = next((case_number(match[0]) for match in numbers if match), None)
    court, title = _COURT.search(opening), _TITLE.match(heading)
    written = [number.title] if number else []
    written += [guiding[1]] if guiding else []
    stated = Identity(
        court[1] if court else "",
        " ".join(written),
        _date(heading, text),
        title[1] if title else "",
    )
    identity = with_keys(stated)
    first_line = heading.partition("|")[0]
    is_other = (kind and kind["other"] and not guiding) or re.search(
        f"(?:{_OTHER})\\)?$", first_line
    )
    return replace(identity, keys=()) if is_other else identity


def with_keys(stated: Identity) -> Identity:
    forum, keys = forum_of(stated.court), []
    if number := case_number(stated.number):
        keys += [number.key_at(forum), *number.keys]
    if guiding := guiding_case(stated.number + stated.title):
        keys.append(guiding_key(guiding))
    return replace(stated, keys=tuple(dict.fromkeys(keys)), forum=forum)


def _lines(text: str) -> str:
    """A space parts lines too, unless it only spreads out a title: 民 事 判 决 书."""
    lines = re.split(r"\n|(?<=\S\S) (?=\S\S)(?<![\d)）] )(?!\d)", text)
    return "|".join(filter(None, map(plain, lines)))


def _date(heading: str, text: str) -> str:
    signed = _DATED.search(heading) or _SIGNED.search(_lines(text[-_CLOSING:]))
    return date_of(signed) if signed else ""
