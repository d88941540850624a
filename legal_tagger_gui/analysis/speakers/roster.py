"""Number a Chinese record's speakers: one for each person, in however many capacities."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from legal_tagger_gui.document.annotations import Camp, Capacity, Speaker, SpeakerMention
from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_lines import PlainText
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import (
    JUDGES,
    LITIGANTS,
    PARTY_WORDS,
    ROLE_WORDS,
    STATUS_WORD,
    Role,
    Side,
    Span,
)

type _Person = tuple[str, Role | Side | None]

_CAPACITIES: dict[Role | None, Capacity] = {
    Role.PRESIDING: "judge",
    Role.JUDGE: "judge",
    Role.ASSESSOR: "judge",
    Role.ASSISTANT: "clerk",
    Role.CLERK: "clerk",
    Role.PARTY: "party",
    Role.AGENT: "counsel",
    Role.PROSECUTOR: "counsel",
    Role.WITNESS: "witness",
}
_CAMPS: dict[Side | None, Camp] = {
    Side.CLAIMANT: "claimant",
    Side.RESPONDENT: "respondent",
    Side.THIRD: "third party",
}
_STATUS = re.compile(STATUS_WORD)
_MOST_STATUSES = 200


class Roster:
    def __init__(self, participants: Sequence[Participant], plain: PlainText) -> None:
        self._plain = plain
        self._participants = participants
        capacities: dict[_Person, list[Participant]] = {}
        for participant in participants:
            capacities.setdefault(_person(participant), []).append(participant)
        self.speakers = [self._speaker(same) for same in capacities.values()]
        self._indexes: dict[object, int] = {person: at for at, person in enumerate(capacities)}

    def index_of(self, participant: Participant) -> int:
        return self._indexes[_person(participant)]

    def unlisted(self, reference: Reference, label: Span) -> int:
        """The speaker for a label that fits nobody listed; 审 and 审判长 share one."""
        ranks = "、".join(map(str, reference.ranks))
        key = (_office(reference.role), reference.side, ranks, reference.name, reference.client)
        if key not in self._indexes:
            self._indexes[key] = len(self.speakers)
            name = reference.name if len(reference.name) > 1 or not reference.role else ""
            clue = ranks or reference.client or ("" if name else reference.name)
            mentions = {self._mention(label, is_name=not reference.role)}
            mentions |= {self._mention(span, False) for span in self._bare_statuses(reference)}
            speaker = Speaker(
                name,
                f"{reference.title}（{clue}）" if clue else reference.title,
                _in_order(mentions),
                _CAPACITIES.get(reference.role, "other"),
                _CAMPS.get(reference.side),
                unlisted=bool(self._participants),
            )
            self.speakers.append(speaker)
        return self._indexes[key]

    def note_label(self, index: int, label: Span) -> None:
        """A label that spells out the status of its one speaker is a mention of that status."""
        if status := _STATUS.match(self._plain.text, *label):
            speaker = self.speakers[index]
            if speaker.role.endswith(status[0]) and status.end() == label[1]:
                mentions = {*speaker.mentions, self._mention(status.span(), False)}
                self.speakers[index] = replace(speaker, mentions=_in_order(mentions))

    def _bare_statuses(self, reference: Reference) -> list[Span]:
        """Where the record gives no name to any 被告, each 被告 in it means the unlisted one."""
        standing = (_office(reference.role), reference.side)
        if any((_office(one.role), one.side) == standing for one in self._participants):
            return []
        return [
            status.span()
            for status in islice(_STATUS.finditer(self._plain.text), _MOST_STATUSES)
            if (_office(ROLE_WORDS.get(status[0], Role.PARTY)), PARTY_WORDS.get(status[0]))
            == standing
        ]

    def _speaker(self, capacities: list[Participant]) -> Speaker:
        mentions = {self._mention(span, False) for one in capacities for span in one.statuses}
        mentions |= {self._mention(span, True) for one in capacities for span in one.names}
        first = capacities[0]
        return Speaker(
            first.name,
            "、".join(dict.fromkeys(map(_role, capacities))),
            _in_order(mentions),
            _CAPACITIES.get(first.role, "other"),
            "claimant" if first.role is Role.PROSECUTOR else _CAMPS.get(first.side),
            represents=tuple(dict.fromkeys(name for one in capacities for name in one.clients)),
            absent=any(one.absent for one in capacities),
        )

    def _mention(self, span: Span, is_name: bool) -> SpeakerMention:
        return SpeakerMention(*self._plain.in_original(span), "name" if is_name else "status")


def _in_order(mentions: Iterable[SpeakerMention]) -> tuple[SpeakerMention, ...]:
    return tuple(sorted(mentions, key=lambda mention: (mention.start, mention.end)))


def _office(role: Role | None) -> Role | None:
    return Role.JUDGE if role in JUDGES else role


def _person(participant: Participant) -> _Person:
    """Namesakes are one person only on one side: a published record may call both sides 张某."""
    return participant.name, participant.side if participant.role in LITIGANTS else participant.role


def _role(participant: Participant) -> str:
    """委托代理人 says too little, so an agent's role begins with the client's status."""
    if participant.title.startswith(participant.client_title):
        return participant.title
    return participant.client_title + participant.title
