"""Write hearing records whose links are known, in the format of the annotated ones."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from legal_tagger_gui.languages.zh.hearing_names import is_body
from legal_tagger_gui.languages.zh.hearing_roles import NUMERALS
from legal_tagger_gui.training.corpora import Record
from legal_tagger_gui.training.speakers.casts import Camp, Cast, Member, Names, draw_cast
from legal_tagger_gui.training.speakers.label_styles import draw_labels

_REPLIES = ("无异议", "听清了", "没有", "不申请回避", "清楚", "详见书面意见", "同意调解", "属实")
_ORDERS = (
    "现在开庭",
    "请坐下",
    "下面核对当事人身份",
    "宣布法庭纪律",
    "根据《中华人民共和国民事诉讼法》的规定",
)
_EXCERPT_SHARE = 0.55


@dataclass(frozen=True, slots=True)
class _Introduction:
    member: Member
    before: str  # the words before the status, and after it
    after: str


def generate_records(names: Names, count: int, seed: int) -> list[Record]:
    rng = random.Random(seed)
    return [_record(draw_cast(names, rng), rng) for _ in range(count)]


def _record(cast: Cast, rng: random.Random) -> Record:
    labels = draw_labels(cast, rng)
    introductions = list(_opening_block(cast, rng))
    if rng.random() < _EXCERPT_SHARE:  # like the annotated corpus, which lists only who speaks
        speaking = {member for members in labels.values() for member in members}
        introductions = [line for line in introductions if line.member in speaking]
    elif rng.random() < 0.3:  # some speak whom the record never names
        unnamed = rng.choice(introductions).member.status
        introductions = [line for line in introductions if line.member.status != unnamed]

    text = ""
    statuses: dict[Member, list[int]] = {}
    for line in introductions:
        start = len(text) + len(line.before)
        statuses[line.member] = [start, start + len(line.member.status)]
        text += f"{line.before}{line.member.status}{line.after}。\n"
    if rng.random() < 0.35:
        sides = (camp.word + "、".join(party.name for party in camp.parties) for camp in cast.camps)
        text += f"今天公开审理{'与'.join(sides)}合同纠纷一案。\n"

    annotations = []
    for label, members in labels.items():
        annotations.append(
            {
                "span": [len(text), len(text) + len(label)],
                "candidates": list(statuses.values()),
                "statuses": [statuses[member] for member in members if member in statuses],
            }
        )
        is_court = members[0] in (*cast.judges, cast.clerk)
        text += f"{label}：{rng.choice(_ORDERS if is_court else _REPLIES)}。\n"
    return {"text": text, "labels": annotations}


def _opening_block(cast: Cast, rng: random.Random) -> Iterator[_Introduction]:
    for member in (*cast.judges, *cast.assessors, cast.clerk):
        yield _Introduction(member, "", f"：{member.name}")
    numbering = rng.choices(["", "digit", "numeral", "ordinal"], (12, 4, 2, 1))[0]
    colon = rng.choice(["：", "：", "：", ""])
    for camp in cast.camps:
        yield from _camp(camp, numbering if len(camp.parties) > 1 else "", colon, rng)
    for member in cast.others:
        yield _Introduction(member, "", f"：{member.name}，女")


def _camp(camp: Camp, numbering: str, colon: str, rng: random.Random) -> Iterator[_Introduction]:
    for rank, party in enumerate(camp.parties, 1):
        numeral = NUMERALS[rank - 1]
        before = f"第{numeral}" if numbering == "ordinal" else ""
        number = {"digit": str(rank), "numeral": numeral}.get(numbering, "")
        absent = "（未到庭）" if party.absent else ""
        particulars = "住所地某市" if is_body(party.name) else f"{rng.choice('男女')}，汉族"
        yield _Introduction(party, before, f"{number}{colon}{party.name}{absent}，{particulars}")
        if party.head:
            yield _Introduction(party.head, "", f"{colon}{party.head.name}，该公司总经理")
        clients = [one for one in camp.parties if one.agents == party.agents]
        if party is clients[-1]:
            joint = f"{NUMERALS[len(clients) - 1]}{camp.word}共同"
            before = rng.choice([joint, joint, "共同", ""]) if len(clients) > 1 else ""
            for agent in party.agents:
                yield _Introduction(agent, before, f"{colon}{agent.name}，某某律师事务所律师")
