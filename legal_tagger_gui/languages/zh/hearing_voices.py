"""Tell the labels of a record's speakers from the other words that stand before a colon."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_lines import Line, is_role_only, references_of
from legal_tagger_gui.languages.zh.hearing_names import (
    SURNAME,
    is_body,
    is_plain_person,
    is_short_for,
)
from legal_tagger_gui.languages.zh.hearing_roles import (
    COURT,
    LITIGANTS,
)

ANSWER = "答"
STOCK_REPLY = re.compile(r".{0,8}?(?:(?:无|没有)异议|听清|清楚|不申请|属实)|没有|同意|无。?$")
_RUN_TOGETHER = re.compile("(?!11)[1-9]{2,5}")  # 被12 is the first two, except in a mass claim
_SHORT_NAME = re.compile(rf"{SURNAME}|.{{0,6}}(?:保|保险|财险|公司|银行)")
_THING = re.compile(
    "证据|证明|意见|请求|[诉辩述]称|事实|理由|焦点|情况|内容|结果|地[址点]|时间|住所|签[名字]|如下|[费额款性项组条件]$"
    "|^原[因件审判]|^被(?:保险|[扶抚赡]养|继承)|^[上申三]"
)
_LONGEST_SHORT_NAME = 4


def label_references(label: str, names: Sequence[str]) -> tuple[Reference, ...]:
    """Parse a label, minding that a name such as 陈代 or 申明 can look like an abbreviation."""
    if label in names:
        return (Reference(name=label),)
    if (digits := _RUN_TOGETHER.search(label)) and 2 * int(digits[0]) > len(names):
        label = label.replace(digits[0], "、".join(digits[0]))
    return (references_of(label) if label != ANSWER else ()) or (Reference(),)


def label_of(text: str, line: Line) -> str:
    return text[slice(*line.label)].replace(" ", "") if line.label else ""


def speaker_labels(text: str, lines: Sequence[Line], names: list[str]) -> set[str]:
    """Of the words before a colon, those that stand for speakers, unlike 证据一 or 诉讼请求."""
    written = [label_of(text, line) for line in lines]
    labels = {
        label
        for label in set(written) - {""}
        if all(_is_someone(part, names) for part in label_references(label, names))
    }
    # Somebody whom the record never lists, or misspells, shows by answering the court.
    court = {label for label in labels if is_court(label)}
    answering = Counter(label for asker, label in pairwise(written) if asker in court)
    replying = {
        label
        for label, line in zip(written, lines, strict=True)
        if label and STOCK_REPLY.match(text, line.body, line.end)
    }
    unknown = {label for label in {*answering, *replying} - labels if _could_be_someone(label)}
    labels |= {
        label
        for label in unknown
        if label in replying or answering[label] > 1 or references_of(label)[0].role
    }
    return labels | {ANSWER}


def _could_be_someone(label: str) -> bool:
    """被太保代 and 王小明, but not 医疗费 or 被告证据, on which a party has 无异议 as well."""
    parts = references_of(label)
    return (
        bool(parts)
        and not _THING.search(label)
        and all(
            len(part.name + part.client) <= _LONGEST_SHORT_NAME
            if part.role in LITIGANTS and part.side
            else is_plain_person(part.name) or bool(_SHORT_NAME.fullmatch(part.name))
            for part in parts
        )
    )


def _is_someone(reference: Reference, names: list[str]) -> bool:
    def is_known(short: str) -> bool:
        if reference.role and _SHORT_NAME.fullmatch(short):
            return True
        fitting = [name for name in names if is_short_for(short, name)]
        may_be_body = len(short) > 1 or reference.role in LITIGANTS  # 被保, but not 法院
        return any(may_be_body or not is_body(name) for name in fitting)

    shorts = [short for short in (reference.name, reference.client) if short]
    return bool(reference.role or reference.every or shorts) and all(map(is_known, shorts))


def is_court(label: str) -> bool:
    return is_role_only(label) and references_of(label)[0].role in COURT
