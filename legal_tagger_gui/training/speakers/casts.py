"""Take casts for generated hearings from the party blocks of published judgments."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from legal_tagger_gui.languages.zh.hearing_lines import lines_of, plain_text
from legal_tagger_gui.languages.zh.hearing_listings import find_listings
from legal_tagger_gui.languages.zh.hearing_names import is_body, is_plain_person
from legal_tagger_gui.languages.zh.hearing_roles import Role
from legal_tagger_gui.training.corpora import read_records

_CORPORA = ("lawcrimemining", "simucourt")
_PARTY_BLOCK = 900  # characters
_INSURERS = ("中国人民", "中国平安", "中国太平洋", "中国人寿", "阳光", "永安", "华泰")
# The full word and the abbreviation of the claimant, the respondent and a third party.
_PROCEEDINGS = (
    *[(("原告", "原"), ("被告", "被"), ("第三人", "第三人"))] * 10,
    (("上诉人", "上"), ("被上诉人", "被上"), ("原审被告", "原审被告")),
    (("申请人", "申"), ("被申请人", "被申"), ("第三人", "第三人")),
)


@dataclass(frozen=True, slots=True)
class Names:
    people: Sequence[str]
    bodies: Sequence[str]


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    name: str
    status: str


@dataclass(frozen=True, slots=True, eq=False)
class Party(Member):
    absent: bool
    head: Member | None
    agents: tuple[Member, ...]  # parties with joint counsel share them


@dataclass(frozen=True, slots=True)
class Camp:
    """The parties of one side."""

    word: str
    short: str
    parties: tuple[Party, ...]


@dataclass(frozen=True, slots=True)
class Cast:
    judges: tuple[Member, ...]  # the first presides
    assessors: tuple[Member, ...]
    clerk: Member
    camps: tuple[Camp, ...]
    others: tuple[Member, ...]  # witnesses and the like


def names_in_party_blocks(data: Path) -> Names:
    names: set[str] = set()
    for corpus in _CORPORA:
        for record in read_records(data / "zh" / corpus / "raw.jsonl.gz"):
            text = plain_text(record["text"][:_PARTY_BLOCK]).text
            for listing in find_listings(text, list(lines_of(text))):
                if listing.heads_line and listing.reference.role in {Role.PARTY, Role.AGENT}:
                    names.add(text[slice(*listing.names[0])])
    return Names(sorted(filter(is_plain_person, names)), sorted(filter(is_body, names)))


def draw_cast(names: Names, rng: random.Random) -> Cast:
    people = iter(rng.sample(names.people, 50))
    bodies = iter(rng.sample(names.bodies, 12))
    insurers = iter(rng.sample(_INSURERS, len(_INSURERS)))
    agent = rng.choice(["委托代理人", "委托诉讼代理人"])

    def members(status: str, weights: Sequence[int]) -> tuple[Member, ...]:
        (count,) = rng.choices(range(len(weights)), weights)
        return tuple(Member(next(people), status) for _ in range(count))

    def camp(words: tuple[str, str], weights: Sequence[int], is_sued: bool) -> Camp:
        (count,) = rng.choices(range(len(weights)), weights)
        parties: list[Party] = []
        for rank in range(1, count + 1):
            is_insurer = is_sued and rank > 1 and rank >= count - 1 and rng.random() < 0.4
            name = next(bodies) if rng.random() < 0.25 else next(people)
            name = f"{next(insurers)}财产保险股份有限公司某某支公司" if is_insurer else name
            joint = parties and not is_insurer and rng.random() < (0.25 if is_sued else 0.85)
            weights = (1, 6, 2) if is_body(name) else (4, 5, 1)
            agents = parties[-1].agents if joint else members(agent, weights)
            head = (
                Member(next(people), rng.choice(["法定代表人", "负责人"]))
                if is_body(name)
                else None
            )
            parties.append(Party(name, words[0], rng.random() < 0.12, head, agents))
        return Camp(*words, tuple(parties))

    claimant, respondent, third = rng.choice(_PROCEEDINGS)
    camps = (
        camp(claimant, (0, 14, 3, 2, 1), is_sued=False),
        camp(respondent, (0, 6, 6, 4, 2, 1), is_sued=True),
        camp(third, (14, 2, 1), is_sued=False),
    )
    is_panel = rng.random() < 0.3
    first = (
        "审判长"
        if is_panel
        else rng.choice(["审判员", "审判员", "代理审判员", "审判长", "主审法官"])
    )
    return Cast(
        judges=(Member(next(people), first), *members("审判员", (2, 1, 1) if is_panel else (1,))),
        assessors=members("人民陪审员", (1, 1, 2) if is_panel else (1,)),
        clerk=Member(next(people), "书记员"),
        camps=tuple(one for one in camps if one.parties),
        others=members("证人", (10, 2, 1))
        + members(rng.choice(["鉴定人", "法官助理", "公诉人", "被害人", "翻译"]), (5, 1)),
    )
