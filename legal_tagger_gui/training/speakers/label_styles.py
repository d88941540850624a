"""Label a cast's speakers in the ways that different clerks do."""

import random
from collections.abc import Iterator, Sequence

from legal_tagger_gui.languages.zh.hearing_names import is_body
from legal_tagger_gui.languages.zh.hearing_roles import NUMERALS
from legal_tagger_gui.training.speakers.casts import Camp, Cast, Member, Party

type Meaning = tuple[str, Sequence[Member]]

_SHORT_OFFICES = {"证人": "证", "鉴定人": "鉴", "公诉人": "公"}


def draw_labels(cast: Cast, rng: random.Random) -> dict[str, Sequence[Member]]:
    """Each label with the members behind it. A label that could mean two things is left out."""
    meanings = [*_court(cast, rng), *_everybody(cast, rng)]
    style = rng.choices(["digit", "numeral", "ordinal", "surname", "name"], (9, 3, 2, 4, 3))[0]
    for camp in cast.camps:
        meanings += _whole_camp(camp, rng)
        if len(camp.parties) > 1 or style == "name":
            meanings += _one_by_one(camp, style, rng)
    labels = dict(meanings)
    unclear = {label for label, members in meanings if set(members) != set(labels[label])}
    return {label: members for label, members in labels.items() if label not in unclear}


def _court(cast: Cast, rng: random.Random) -> Iterator[Meaning]:
    first, *others = cast.judges
    usual = (
        ["审", "审", "审判长", "长", "主审", "法", "问"]
        if others
        else ["审", "审", "审判员", "审判长", "主审法官", "问"]
    )
    for label in rng.sample(usual, 2):
        yield label, [first]
    for label in rng.choices(["书", "书记员"], k=2):
        yield label, [cast.clerk]
    for members, words in ((others, ["审判员"]), (cast.assessors, ["陪审员", "陪", "人民陪审员"])):
        for member in members:
            if rng.random() < 0.4:
                bare = len(members) == 1 and rng.random() < 0.6
                yield rng.choice(words) + ("" if bare else _short(member, rng)), [member]
    for member in cast.others:
        word = rng.choice([member.status, _SHORT_OFFICES.get(member.status, member.status)])
        if rng.random() < 0.3:
            yield member.status + member.name, [member]
        else:
            yield word, [other for other in cast.others if other.status == member.status]


def _everybody(cast: Cast, rng: random.Random) -> Iterator[Meaning]:
    claimants, respondents, *_ = cast.camps
    if rng.random() < 0.2:
        yield rng.choice(["均", "均答", "众", "各方"]), [p for c in cast.camps for p in c.parties]
    if rng.random() < 0.15:
        form = rng.choice(["{0.short}{1.short}均", "{0.short}、{1.word}", "{0.word}、{1.word}均答"])
        yield form.format(claimants, respondents), claimants.parties + respondents.parties
    if rng.random() < 0.05 and _agents(claimants.parties) and _agents(respondents.parties):
        yield (
            f"{claimants.short}代、{respondents.short}代",
            _agents(claimants.parties + respondents.parties),
        )


def _whole_camp(camp: Camp, rng: random.Random) -> Iterator[Meaning]:
    count, agents = len(camp.parties), _agents(camp.parties)
    is_one_voice = all(party.agents == camp.parties[0].agents for party in camp.parties)
    for word in (camp.word, camp.short):
        if rng.random() < (0.65 if is_one_voice else 0.3):
            yield word, camp.parties
    if agents and rng.random() < (0.9 if is_one_voice else 0.1):
        yield rng.choice([f"{camp.short}代"] * 4 + [f"{camp.word}代理人"]), agents
        if rng.random() < 0.05:
            yield f"{camp.short}及代", [*camp.parties, *agents]
    if len(agents) > 1 and is_one_voice and rng.random() < 0.2:
        for rank, agent in enumerate(agents, 1):
            yield f"{camp.short}代{rng.choice([rank, _short(agent, rng)])}", [agent]
    if count > 1 and rng.random() < 0.3:
        number = rng.choice([NUMERALS[count - 1], "两" if count == 2 else "各"])
        yield rng.choice([number + camp.word, f"{camp.short}均"]), camp.parties
        if agents and is_one_voice:
            yield f"{number}{camp.word}代理人", agents


def _one_by_one(camp: Camp, style: str, rng: random.Random) -> Iterator[Meaning]:
    word = rng.choice([camp.short, camp.short, camp.word])

    def label(parties: Sequence[Party]) -> str:
        ranks = [camp.parties.index(party) + 1 for party in parties]
        numerals = "、".join(NUMERALS[rank - 1] for rank in ranks)
        if style in {"surname", "name"}:
            names = "、".join(_short(party, rng) for party in parties)
            return names if style == "name" else word + names
        return {
            "digit": word + "、".join(map(str, ranks)),
            "numeral": word + numerals,
            "ordinal": f"第{numerals}{word}",
        }[style]

    for party in camp.parties:
        if rng.random() < (0.3 if party.absent or party.agents else 0.85):
            yield label([party]), [party]
        for rank, agent in enumerate(party.agents, 1):
            if style == "name":
                forms = (_short(agent, rng), f"{agent.name[0]}代", f"{_short(party, rng)}代")
                yield rng.choices(forms, (6, 1, 2))[0], [agent]
            elif len(party.agents) > 1 and rng.random() < 0.15:
                yield f"{label([party])}代{rng.choice([rank, agent.name[0]])}", [agent]
        if party.head and not party.agents and style != "name" and rng.random() < 0.5:
            yield label([party]) + rng.choice(["代", "法代"]), [party.head]
        if party.agents and style != "name" and rng.random() < 0.85:
            clients = [one for one in camp.parties if one.agents == party.agents]
            together = style != "surname" and rng.random() < 0.7
            yield label(clients if together else [party]) + "代", party.agents
    if len(camp.parties) > 1 and rng.random() < 0.25:
        first, second = sorted(rng.sample(camp.parties, 2), key=camp.parties.index)
        yield label([first, second]), [first, second]
        if second.agents and style == "digit":
            yield f"{label([first])}、{label([second])}代", [first, *second.agents]


def _agents(parties: Sequence[Party]) -> list[Member]:
    return list(dict.fromkeys(agent for party in parties for agent in party.agents))


def _short(member: Member, rng: random.Random) -> str:
    name = member.name
    if "保险" in name:
        return rng.choice(["保", "保", "保险公司", name[:4]])
    if is_body(name):
        return rng.choice([name[2:4] + name[-2:], name[:4]])
    return rng.choices([name[0], name, name[-1]], (6, 4, 1))[0]
