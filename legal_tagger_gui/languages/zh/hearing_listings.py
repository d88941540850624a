"""Find where a record lists people: a status and the names that follow it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_lines import Line, is_role_only, references_of
from legal_tagger_gui.languages.zh.hearing_names import (
    HAN,
    SURNAME,
    has_particulars,
    is_body,
    is_plain_person,
    name_at,
)
from legal_tagger_gui.languages.zh.hearing_roles import (
    COURT,
    NUMBER,
    PARTY_WORDS,
    ROLE_WORDS,
    STATUS_WORD,
    Role,
    Span,
    any_of,
)

_PARTY = any_of(PARTY_WORDS)
_RANK = rf"(?:[0-9]{{1,2}}(?![0-9年月])|{NUMBER}(?=[：（ ，]|{SURNAME}))"
_BEFORE_NAME = (
    r"(?:：(?=（[原一二]审))?(?:（(?:[^（）\n]|（[^）\n]{0,9}）){1,30}）)?"  # （原审被告）
    r"(?:答|姓名)? *(?:[：，；]|(?<=[0-9])、)? *(?:[0-9][、.](?![0-9]))?"
    rf"(?:(?<=代理人：)[{HAN}]{{2,15}}律师事务所(?:律师)?+(?=[{HAN}]{{2}}))?"  # the firm first
)
_STATUS = re.compile(
    # 上述二原告共同委托代理人, 第二被告, 独任审判员：审判员, 被告1（反诉原告）
    rf"(?P<status>(?:(?:上述|以上)?(?:第?{NUMBER}|两)?{_PARTY}(?:{NUMBER}、?)*的?(?:共同)?(?:委托)?"
    rf"(?={any_of(ROLE_WORDS)})|第{NUMBER}(?={_PARTY})|(?:独任)?审判人?员：(?=审判))?"
    rf"(?P<word>{STATUS_WORD})(?:{_RANK})?){_BEFORE_NAME}"
)
_BEFORE_FIRST_STATUS = re.compile(
    r"(?:【.{1,6}】|.{0,5}[成人]员：)?[0-9、. ]*(?:追加|共同|上述|以上){0,2}"
)
_NEXT_NAME = re.compile(r"(?:（[^）]{1,12}）)?(?:、| +)")
_ACTS_AS = re.compile(  # 由王芳担任审判长
    rf"由(?P<name>{SURNAME}[{HAN}]{{1,2}})担任(?:本案|本庭|法庭)?(?P<status>审判长|审判员|书记员)"
)
# Sentences of the caption, the roll call and the composition of the court.
_NAMES_PEOPLE = re.compile("一案|纠纷|[到出]庭|独任|担任|合议庭|组成|主持|记录|审理")
_REACH = 70  # characters after a name in which its sentence shows what it is about
_NAME_IS_OVER = re.compile(rf"[，。；、 ]*(?:$|（|代?{STATUS_WORD}[^，。]{{2}}|[0-9]{{4}})")


@dataclass(frozen=True, slots=True)
class Listing:
    status: Span
    reference: Reference
    names: tuple[Span, ...]
    line: Line
    heads_line: bool  # the line is there to introduce these people
    doubtful: bool = False  # it counts only for someone who is listed elsewhere too


def find_listings(text: str, lines: Sequence[Line]) -> list[Listing]:
    listings: list[Listing] = []
    in_dialogue = False
    for line in lines:
        found = listings_in(text, line, in_dialogue)
        listings += found
        if line.label and is_role_only(text[slice(*line.label)]):
            in_dialogue = in_dialogue or not any(listing.heads_line for listing in found)
    return listings


def listings_in(text: str, line: Line, in_dialogue: bool) -> list[Listing]:
    acting = [
        Listing(acts.span("status"), _reference(acts["status"]), (acts.span("name"),), line, False)
        for acts in _ACTS_AS.finditer(text, line.start, line.end)
    ]
    return [*_after_abbreviation(text, line), *_after_statuses(text, line, in_dialogue), *acting]


def listing_around(text: str, line: Line, status: Span, names: Sequence[Span]) -> Listing | None:
    """The listing of a status and names that were marked by other means."""
    matches = _STATUS.finditer(text, line.start, line.end)
    match = next((one for one in matches if one.start() < status[1] <= one.end()), None)
    reference = _reference(match["status"] if match else text[slice(*status)])
    leads = _leads(text, line, match.start() if match else status[0])
    return Listing(status, reference, tuple(names), line, leads) if reference.role else None


def _reference(status: str) -> Reference:
    return references_of(status.rpartition("：")[2])[-1]


def _leads(text: str, line: Line, start: int) -> bool:
    return start - line.start < _REACH and bool(
        _BEFORE_FIRST_STATUS.fullmatch(text, line.start, start)
    )


def _after_abbreviation(text: str, line: Line) -> Iterator[Listing]:
    """被3代：王芳，某某律师事务所律师."""
    label = text[slice(*line.label)] if line.label else ""
    if not line.label or not is_role_only(label) or _STATUS.fullmatch(text, line.start, line.body):
        return
    (reference, *others), name = references_of(label), name_at(text, line.body, line.end)
    if others or not name or not reference.role or reference.role in COURT:
        return
    is_all = is_body(text[slice(*name)]) and text[name[1] : line.end] in {"", "。"}
    if is_all or has_particulars(text, name[1], line.end):
        yield Listing(line.label, reference, (name,), line, heads_line=True)


def _after_statuses(text: str, line: Line, in_dialogue: bool) -> Iterator[Listing]:
    list_end = -1  # of the names after the status before, if those are certain
    for status in _STATUS.finditer(text, line.start, line.end):
        names = tuple(_names(text, status.end(), line.end))
        if not names:
            continue
        reference = _reference(status["status"])
        name, name_end = text[slice(*names[0])], names[-1][1]
        plausible = is_plain_person(name) or is_body(name)
        described = has_particulars(text, name_end, line.end)
        alone = bool(_NAME_IS_OVER.match(text, name_end, line.end))
        leads = _leads(text, line, status.start())
        as_field = "：" in status[0] or leads
        if not in_dialogue:
            sure = as_field and (described or (alone and len(name) < 4) or plausible)
        else:  # "被告：张三。" may answer a question about somebody else
            officer = reference.role not in {Role.PARTY, Role.WITNESS}
            sure = as_field and (described or (plausible and alone and (officer or is_body(name))))
        heads_line = leads and sure and (alone or described or not in_dialogue)
        sentence = text[max(line.start, status.start() - 8) : min(line.end, name_end + _REACH)]
        names_people = described or _NAMES_PEOPLE.search(sentence)
        in_prose = (plausible or described) and names_people and "：" not in status[0]
        in_list = plausible and 0 <= status.start() - list_end <= 1
        certain = bool(sure or in_prose or in_list)
        list_end = name_end if certain else -1
        yield Listing(status.span("status"), reference, names, line, heads_line, not certain)


def _names(text: str, start: int, end: int) -> Iterator[Span]:
    name = name_at(text, start, end)
    while name:
        yield name
        separator = _NEXT_NAME.match(text, name[1], end)
        name = name_at(text, separator.end(), end) if separator else None
        if name and not is_plain_person(text[slice(*name)]):
            listed = separator is not None and separator[0].endswith("、")
            name = name if listed and is_body(text[slice(*name)]) else None
