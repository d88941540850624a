"""Parse a speaker label, such as 被1、2代 or 原被告均答, into the people that it refers to."""

import re
from dataclasses import dataclass, replace

from legal_tagger_gui.languages.zh.hearing_roles import (
    ABBREVIATIONS,
    ACTING,
    NUMBER,
    PARTY_WORDS,
    ROLE_WORDS,
    STATUS_WORD,
    Role,
    Side,
    any_of,
    number_of,
)


@dataclass(frozen=True, slots=True)
class Reference:
    """What one part of a label says. 被武代杨 is the agent 杨 of the defendant 武."""

    role: Role | None = None  # None for a bare name, and for 均
    side: Side | None = None
    title: str = ""  # in full: 被告代理人
    ranks: tuple[int, ...] = ()  # of the parties
    count: int = 0  # 二被告 is "both defendants" to most clerks, and "the second" to some
    name: str = ""  # any part of the speaker's name
    client: str = ""  # any part of the name of the party that an agent acts for
    agent_rank: int = 0
    every: bool = False


def _words(full: set[str]) -> str:
    return any_of(full | {short for short, word in ABBREVIATIONS.items() if word in full})


_ACTING_WORDS = {word for word, role in ROLE_WORDS.items() if role in ACTING}
_SIDE = _words(set(PARTY_WORDS))
_AGENT = _words(_ACTING_WORDS)
_OFFICE = _words(set(ROLE_WORDS) - _ACTING_WORDS)
_RANKS = rf"{NUMBER}(?:[、，.\-~至]第?{NUMBER})*"  # 1、2 or 1-3

# 被告（反诉原告）, 审判长（员）, 审（敲法槌）; but not 被告（张三）.
_ASIDE = re.compile(rf"（(?:[^）]*(?:{STATUS_WORD}|[敲击槌问答读示签]|到庭)[^）]*|[员长])）")
_EVERY = re.compile("均|^[齐都合双]答?$|^当事人$|^各方?|双方|^众|^全体|共同|^两|其[他它余]")
_FILLER = re.compile(
    r"^(?:上述|以上|上列|追加|出庭|到庭|本案)|当事人|[（）]"
    r"|(?<=.)(?:回答|[诉辩述]称|(?:补充|最后)?(?:答辩|陈述|举证|质证|辩论)(?:意见)?|补充"
    "|宣布|发问|询问|宣读|答|问|说)$"
    r"|(?<=[审长员官])(?:询|告知|宣布|释明|归纳|总结).{0,8}$"
)
# Between two references, and so not inside 1、2 or a name like 王和平.
_BREAK = re.compile(
    rf"[、，/](?!第?{NUMBER}(?![被原人]))|(?<![0-9一二三四五六七八九十])[、，/]"
    rf"|及其?(?![他它余])|及|[和与](?={_SIDE}|{_AGENT})|(?<=原)(?=被)|(?<=原[告代])(?=被)"
)
_RANK_LIST_BEFORE_SIDE = re.compile(rf"第{_RANKS}(?=[被原])")  # 第一、二被告
_BOTH_AGENTS = re.compile("^原告?、?被告?(?:双?方)?代(?:理人)?")
_OFFICER = re.compile(rf"(?P<word>{_OFFICE})(?P<ranks>{_RANKS})?(?P<name>.*)")
_TITLED = re.compile(r"(?P<name>.{1,3}?)(?P<word>法官|审判长|审判员|陪审员|律师)")  # 王法官
_LITIGANT = re.compile(
    rf"(?:(?:第(?P<ordinals>{_RANKS})|(?P<count>{NUMBER}))?(?P<side>{_SIDE})方?)?"
    rf"(?P<ranks>{_RANKS})?(?P<name>.*?)"
    rf"(?:的?(?P<agent>{_AGENT})(?P<agent_ranks>{_RANKS})?(?P<agent_name>.*))?"
)
_LONGEST_RANGE = 30


def parse_label(label: str) -> tuple[Reference, ...]:
    """Any text parses: what is no role word is taken for a name."""
    label = _ASIDE.sub("", "".join(label.split()))
    label = _RANK_LIST_BEFORE_SIDE.sub(lambda ranks: ranks[0].replace("、", "."), label)
    label = _BOTH_AGENTS.sub("原代被代", label)
    references: list[Reference] = []
    for part in filter(None, _BREAK.split(label)):
        reference = _parse_part(_EVERY.sub("", _FILLER.sub("", part)))
        if references:
            reference = _carry_over(references[-1], reference)
        if part.startswith("两"):
            reference = replace(reference, count=2)
        elif reference.count == 1:  # 一被告 cannot be a head count
            reference = replace(reference, count=0, ranks=(1,))
        references.append(replace(reference, every=bool(_EVERY.search(part))))
    return tuple(references)


def _parse_part(part: str) -> Reference:
    if (titled := _TITLED.fullmatch(part)) and not re.match(rf"{STATUS_WORD}|{_SIDE}", part):
        return _officer(titled["word"], titled["name"], ())
    officer = _OFFICER.fullmatch(part)
    if officer and not re.match(any_of(_ACTING_WORDS | {"法代", "法人"}), part):
        return _officer(officer["word"], officer["name"], _ranks(officer["ranks"]))
    litigant = _LITIGANT.fullmatch(part)
    assert litigant  # every group is optional, and a part has no line break
    return _litigant(litigant)


def _in_full(word: str | None) -> str:
    return ABBREVIATIONS.get(word or "", word or "")


def _officer(word: str, name: str, ranks: tuple[int, ...]) -> Reference:
    title = _in_full(word)
    return Reference(ROLE_WORDS[title], title=title, name=name, ranks=ranks)


def _litigant(match: re.Match[str]) -> Reference:
    party, agent = _in_full(match["side"]), _in_full(match["agent"])
    reference = Reference(
        Role.PARTY if party else None,
        PARTY_WORDS.get(party),
        party + agent,
        _ranks(match["ordinals"] or match["ranks"]),
        number_of(match["count"]) if match["count"] else 0,
        match["name"],
    )
    if not agent:
        return reference
    # 被2代2 is the second agent of a party, but 原代1-2 acts for two parties.
    after = _ranks(match["agent_ranks"])
    return replace(
        reference,
        ranks=reference.ranks or (after if len(after) > 1 else ()),
        role=ROLE_WORDS[agent],
        side=reference.side or (Side.RESPONDENT if "辩护" in agent else None),
        client=reference.name,
        name=match["agent_name"],
        agent_rank=after[0] if len(after) == 1 else 0,
    )


def _carry_over(previous: Reference, reference: Reference) -> Reference:
    """Give the side of its first part to the second part of 原告及代理人 or 被告张三、李四."""
    if reference.side or not previous.side or reference.role not in {None, *ACTING}:
        return reference
    if reference.role and not reference.client and not reference.ranks:
        reference = replace(reference, ranks=previous.ranks, client=previous.name)
    title = previous.title + reference.title if previous.role is Role.PARTY else previous.title
    return replace(reference, side=previous.side, role=reference.role or previous.role, title=title)


def _ranks(words: str | None) -> tuple[int, ...]:
    ranks: list[int] = []
    for through, word in re.findall(rf"([\-~至]?)第?({NUMBER})", words or ""):
        rank = number_of(word)
        is_range = through and ranks and 0 < rank - ranks[-1] < _LONGEST_RANGE
        ranks.extend(range(ranks[-1] + 1, rank + 1) if is_range else [rank])
    return tuple(ranks)
