"""Describe labels, participants and their pairs to the model, as rows of zeros and ones."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.speakers.rules import could_be, has_role, link_by_rules, ranks_of
from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_names import is_body, is_short_for
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import Role, Side, Span

type Rows = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Label:
    """One distinct label, at its first turn."""

    words: str
    span: Span
    references: tuple[Reference, ...]


@dataclass(frozen=True, slots=True)
class _Place:
    """Where a participant stands among those of the same role and side."""

    position: int  # from 1
    peers: int
    position_for_client: int  # among the agents of the same parties
    parties: int  # on the participant's side
    follows_agent: bool


def label_features(labels: Sequence[Label], people: Sequence[Participant]) -> Rows:
    def row(reference: Reference, label: Label) -> list[bool]:
        side = [person for person in people if person.side is reference.side is not None]
        parties = sum(person.role is Role.PARTY for person in side)
        return [
            *(reference.role is role for role in Role),
            *(reference.side is one for one in Side),
            *(reference.ranks[:1] == (rank,) for rank in (1, 2)),
            *(bool(clue) for clue in (reference.ranks, reference.count, reference.every)),
            *(bool(clue) for clue in (reference.name, reference.client, reference.agent_rank)),
            len(reference.ranks) > 1,
            len(label.references) > 1,
            len(label.words) == 1,
            label.words == reference.title,
            parties == 0,
            parties > 1,
            len(side) > parties,
            0 < reference.count == parties,
            max(reference.ranks, default=0) > parties,
        ]

    rows = [np.max([row(one, label) for one in label.references], axis=0) for label in labels]
    return np.array(rows, dtype=np.float32)


def participant_features(people: Sequence[Participant]) -> Rows:
    rows = [
        [
            *(person.role is role for role in Role),
            *(person.side is side for side in Side),
            *(place.position == position for position in (1, 2)),
            place.position == place.peers,
            place.position_for_client > 1,
            place.follows_agent,
            place.parties > 1,
            person.rank_is_stated,
            person.side_is_stated,
            person.absent,
            person.introduced,
            is_body(person.name),
            "保险" in person.name,
            any("保险" in client for client in person.clients),
            len(person.clients) > 1,
        ]
        for person, place in zip(people, _places(people), strict=True)
    ]
    return np.array(rows, dtype=np.float32)


def pair_features(labels: Sequence[Label], people: Sequence[Participant]) -> Rows:
    """Indexed by label and participant. The first column says whether the link is possible."""
    places = _places(people)
    spoken_ranks: dict[tuple[Role | None, Side | None], set[int]] = defaultdict(set)
    for label in labels:
        for reference in label.references:
            spoken_ranks[reference.role, reference.side].update(reference.ranks)

    def rows(reference: Reference, label: Label) -> list[list[bool]]:
        by_rules = {id(person) for person in link_by_rules(reference, people)}
        spoken = sorted(spoken_ranks[reference.role, reference.side])
        return [
            [
                could_be(reference, person),
                id(person) in by_rules,
                id(person) in by_rules and len(by_rules) == 1,
                label.words == person.alias,
                *_agreement(reference, label.words, person),
                *_rank_agreement(reference, person, place, spoken),
            ]
            for person, place in zip(people, places, strict=True)
        ]

    pairs = [np.max([rows(one, label) for one in label.references], axis=0) for label in labels]
    return np.array(pairs, dtype=np.float32)


def _agreement(reference: Reference, label: str, person: Participant) -> list[bool]:
    role, side = has_role(reference, person), person.side is reference.side is not None
    short = reference.name or reference.client
    named = is_short_for(short, person.name)
    return [
        role,
        side,
        role and side,
        reference.role is person.role,
        reference.title == person.title and reference.title in label,
        None not in {reference.side, person.side} and not side,
        named,
        named and person.name.startswith(short),
        short == person.name,
        bool(reference.name) and not named,
        any(is_short_for(reference.client or short, client) for client in person.clients),
    ]


def _rank_agreement(
    reference: Reference, person: Participant, place: _Place, spoken: list[int]
) -> list[bool]:
    side = person.side is reference.side
    matches = side and bool(set(reference.ranks) & set(ranks_of(person)))
    # An excerpt may list only those who speak: then 被2 and 被4 are its first and second.
    in_order = len(spoken) == place.peers and spoken[place.position - 1] in reference.ranks
    return [
        matches,
        matches and (person.rank_is_stated or person.side_is_stated),
        side and bool(reference.ranks) and not matches,
        side and place.position in reference.ranks,
        side and in_order,
        side and place.position == place.peers and bool(set(spoken[-1:]) & set(reference.ranks)),
        min(reference.ranks, default=0) > max(ranks_of(person), default=0),
        side and reference.count in ranks_of(person),
        side and reference.count >= max(ranks_of(person), default=1),
        reference.agent_rank == place.position_for_client,
        side and reference.agent_rank in ranks_of(person),
    ]


def _places(people: Sequence[Participant]) -> list[_Place]:
    peers: dict[tuple[Role, Side | None], list[Participant]] = defaultdict(list)
    for person in people:
        peers[person.role, person.side].append(person)
    places = []
    for index, person in enumerate(people):
        same = peers[person.role, person.side]
        before = same[: next(at for at, peer in enumerate(same) if peer is person)]
        places.append(
            _Place(
                position=len(before) + 1,
                peers=len(same),
                position_for_client=1 + sum(peer.clients == person.clients for peer in before),
                parties=len(peers[Role.PARTY, person.side]),
                follows_agent=index > 0 and people[index - 1].role is Role.AGENT,
            )
        )
    return places
