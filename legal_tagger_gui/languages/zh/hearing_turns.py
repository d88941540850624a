"""Tell a record's turns from its introductions, stage directions and signatures."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_lines import Line, is_role_only, references_of
from legal_tagger_gui.languages.zh.hearing_listings import Listing
from legal_tagger_gui.languages.zh.hearing_names import (
    SURNAME,
    is_body,
    is_plain_person,
    is_short_for,
)
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import (
    COURT,
    LITIGANTS,
    NUMBER,
    NUMERALS,
    STATUS_WORD,
    Role,
    Span,
)

ANSWER = "答"
_ASKING = {"问", "？"}
_SHORT_NAME = re.compile(rf"{SURNAME}|.{{0,6}}(?:保|保险|财险|公司|银行)")
_DIRECTION_OR_HEADING = re.compile(
    rf"（[^）]*）。?|【[^】]*】|[-—_=…… ]+|第? *[0-9]+ *页.{{0,8}}"
    rf"|(?:{NUMBER}、)?(?:法庭(?:调查|辩论|调解)|最后陈述|举证质证|宣布[开休闭]庭|[休闭]庭)(?:阶段|结束)?[：。]?"
)
_DIGIT = f"[0-9〇○零{NUMERALS} ]"
_DATE = f"{_DIGIT}{{0,6}}年{_DIGIT}{{0,4}}月{_DIGIT}{{0,4}}日"
_SIGNED = re.compile(
    rf"[^，。：]{{0,20}}(?:签名|签字|盖章|捺印)[^，。：]{{0,8}}：.{{0,40}}|{_DATE}。?"
    r"|(?:以上|上述|本)(?:庭审)?笔录.{0,40}"
)
_SIGNATURE_WORDS = re.compile(rf"{STATUS_WORD}{NUMBER}?|{_DATE}|（签[名字章]）|[：、_ 0-9.]")
_CALLED_ON = rf"(?:第{NUMBER})?{STATUS_WORD}(?:{NUMBER})?(?:的?(?:委托)?(?:诉讼)?代理人)?"
_ADDRESSEE = re.compile(rf"(?:请问?|下面|现在|由|询?问|向)*({_CALLED_ON})")
_HANDS_OVER = re.compile(
    rf"({_CALLED_ON})[^。？]{{0,12}}?[向对]({_CALLED_ON})[^。？]{{0,6}}?[发询提]问"
)
STOCK_REPLY = re.compile(r".{0,8}?(?:(?:无|没有)异议|听清|清楚|不申请|属实)|没有|同意|无。?$")
_RUN_TOGETHER = re.compile("(?!11)[1-9]{2,5}")  # 被12 is the first two, except in a mass claim
_ATTENDS = re.compile("[^，。（]{0,6}?[到出]庭")  # 原告：张三到庭。 but not 张三（到庭）
_THING = re.compile(
    "证据|证明|意见|请求|[诉辩述]称|事实|理由|焦点|情况|内容|结果|地[址点]|时间|住所|签[名字]|如下|[费额款性项组条件]$"
    "|^原[因件审判]|^被(?:保险|[扶抚赡]养|继承)|^[上申三]"
)
_LONGEST_SHORT_NAME = 4
_MOST_NAMES = 200


@dataclass(frozen=True, slots=True)
class Speech:
    """A turn before its speakers are known."""

    span: Span
    label: Span
    who: str  # the label, or for 问 and 答 the label that it stands for at this point


def find_speeches(
    text: str, lines: Sequence[Line], listings: Sequence[Listing], people: Sequence[Participant]
) -> list[Speech]:
    names = list(dict.fromkeys(person.name for person in people))[:_MOST_NAMES]
    lines = lines[: _start_of_signatures(text, lines, names)]
    labels = _speaker_labels(text, lines, names)
    introductions = _introductions(text, lines, listings, labels)
    speeches: list[Speech] = []
    is_open = False
    for line in lines:
        label = _label(text, line)
        if line in introductions or _SIGNED.fullmatch(text, line.start, line.end):
            is_open = False
        elif line.label and label in labels:
            speeches.append(Speech((line.start, line.end), line.label, label))
            is_open = True
        elif is_open and not _DIRECTION_OR_HEADING.fullmatch(text, line.start, line.end):
            speeches[-1] = replace(speeches[-1], span=(speeches[-1].span[0], line.end))
    return _follow_questions(text, speeches, names)


def label_references(label: str, names: Sequence[str]) -> tuple[Reference, ...]:
    """Parse a label, minding that a name such as 陈代 or 申明 can look like an abbreviation."""
    if label in names:
        return (Reference(name=label),)
    if (digits := _RUN_TOGETHER.search(label)) and 2 * int(digits[0]) > len(names):
        label = label.replace(digits[0], "、".join(digits[0]))
    return (references_of(label) if label != ANSWER else ()) or (Reference(),)


def _label(text: str, line: Line) -> str:
    return text[slice(*line.label)].replace(" ", "") if line.label else ""


def _speaker_labels(text: str, lines: Sequence[Line], names: list[str]) -> set[str]:
    """Of the words before a colon, those that stand for speakers, unlike 证据一 or 诉讼请求."""
    written = [_label(text, line) for line in lines]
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


def _introductions(
    text: str, lines: Sequence[Line], listings: Sequence[Listing], labels: set[str]
) -> set[Line]:
    """The lines that only list somebody. Giving particulars, or answering the roll, is speech."""
    heads = {listing.line: listing for listing in reversed(listings) if listing.heads_line}
    introductions = set()
    in_dialogue = False
    for line in lines:
        listing = heads.get(line)
        if not listing:
            in_dialogue = in_dialogue or _label(text, line) in labels
            continue
        is_party = listing.reference.role is Role.PARTY
        is_abbreviated = not re.search(STATUS_WORD, text[slice(*listing.status)])
        attends = is_party and _ATTENDS.match(text, listing.names[0][1], line.end)
        if not (line.label and (attends or (in_dialogue and (is_party or is_abbreviated)))):
            introductions.add(line)
    return introductions


def _start_of_signatures(text: str, lines: Sequence[Line], names: list[str]) -> int:
    """The number of lines before the closing ones, which hold only statuses, names and dates."""

    def is_signature(line: Line) -> bool:
        words = text[line.start : line.end]
        signers = _SIGNATURE_WORDS.sub(" ", words).split()
        return bool(_SIGNED.fullmatch(words)) or (
            bool(re.match(STATUS_WORD, words)) and all(signer in names for signer in signers)
        )

    count = len(lines)
    while count and is_signature(lines[count - 1]):
        count -= 1
    return count


def _follow_questions(text: str, speeches: list[Speech], names: list[str]) -> list[Speech]:
    """Say who is behind each 问 and 答: the court asks, unless it has let somebody else ask."""
    asker, answerer = "问", ANSWER
    followed = []
    for speech in speeches:
        words = text[speech.label[1] + 1 : speech.span[1]].lstrip()
        if speech.who == ANSWER:
            speech = replace(speech, who=answerer)
        elif speech.who in _ASKING and asker not in _ASKING:
            speech = replace(speech, who=asker)
        elif is_court(speech.who):
            if handover := _HANDS_OVER.search(words):
                asker, answerer = handover.groups()
            else:
                asker, answerer = "问", _addressee(words, names) or answerer
        elif speech.who != asker:
            answerer = speech.who
        followed.append(speech)
    return followed


def _addressee(words: str, names: list[str]) -> str:
    """Whom a question calls on: 被告张三，你是否…"""
    called = _ADDRESSEE.match(words)
    after = called.end() if called else 0
    name = next((name for name in names if words.startswith(name, after)), "")
    return name or (called[1] if called else "")
