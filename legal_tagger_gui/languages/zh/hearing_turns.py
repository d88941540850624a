"""Tell a record's turns from its introductions, stage directions and signatures."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from legal_tagger_gui.languages.zh.hearing_lines import Line
from legal_tagger_gui.languages.zh.hearing_listings import Listing
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import (
    NUMBER,
    NUMERALS,
    STATUS_WORD,
    Role,
    Span,
)
from legal_tagger_gui.languages.zh.hearing_voices import ANSWER, is_court, label_of, speaker_labels

_ASKING = {"问", "？"}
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
_ADDRESSEE = re.compile(rf"(?:请问?|下面|现在|由|询?问|向|传唤?)*({_CALLED_ON})")
_HANDS_OVER = re.compile(
    rf"({_CALLED_ON})[^。？]{{0,12}}?[向对]({_CALLED_ON})[^。？]{{0,6}}?[发询提]问"
)
_ATTENDS = re.compile("[^，。（]{0,6}?[到出]庭")  # 原告：张三到庭。 but not 张三（到庭）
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
    labels = speaker_labels(text, lines, names)
    introductions = _introductions(text, lines, listings, labels)
    speeches: list[Speech] = []
    is_open = False
    for line in lines:
        label = label_of(text, line)
        if line in introductions or _SIGNED.fullmatch(text, line.start, line.end):
            is_open = False
        elif line.label and label in labels:
            speeches.append(Speech((line.start, line.end), line.label, label))
            is_open = True
        elif is_open and not _DIRECTION_OR_HEADING.fullmatch(text, line.start, line.end):
            speeches[-1] = replace(speeches[-1], span=(speeches[-1].span[0], line.end))
    return _follow_questions(text, speeches, names)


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
            in_dialogue = in_dialogue or label_of(text, line) in labels
            continue
        is_heard = listing.reference.role in {Role.PARTY, Role.WITNESS}
        is_abbreviated = not re.search(STATUS_WORD, text[slice(*listing.status)])
        attends = is_heard and _ATTENDS.match(text, listing.names[0][1], line.end)
        if not (line.label and (attends or (in_dialogue and (is_heard or is_abbreviated)))):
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
