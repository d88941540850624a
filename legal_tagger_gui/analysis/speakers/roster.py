"""Number a record's speakers: one for each person, in however many capacities they appear."""

from collections.abc import Sequence

from legal_tagger_gui.document.annotations import Speaker, SpeakerMention
from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_lines import PlainText
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import JUDGES, LITIGANTS, Role, Side, Span

_Person = tuple[str, Role | Side | None]


class Roster:
    def __init__(self, participants: Sequence[Participant], plain: PlainText) -> None:
        self._plain = plain
        capacities: dict[_Person, list[Participant]] = {}
        for participant in participants:
            capacities.setdefault(_person(participant), []).append(participant)
        self.speakers = [self._speaker(same) for same in capacities.values()]
        self._indexes: dict[object, int] = {person: at for at, person in enumerate(capacities)}

    def index_of(self, participant: Participant) -> int:
        return self._indexes[_person(participant)]

    def unlisted(self, reference: Reference, label: Span) -> int:
        """The speaker for a label that fits nobody listed; 审 and 审判长 share one."""
        role = Role.JUDGE if reference.role in JUDGES else reference.role
        ranks = "、".join(map(str, reference.ranks))
        key = (role, reference.side, ranks, reference.name, reference.client)
        if key not in self._indexes:
            self._indexes[key] = len(self.speakers)
            name = reference.name if len(reference.name) > 1 else ""
            clue = ranks or reference.client or ("" if name else reference.name)
            title = f"{reference.title}（{clue}）" if clue else reference.title
            mention = self._mention(label, is_name=not reference.role)
            self.speakers.append(Speaker(name, title, (mention,)))
        return self._indexes[key]

    def _speaker(self, capacities: list[Participant]) -> Speaker:
        mentions = {self._mention(span, False) for one in capacities for span in one.statuses}
        mentions |= {self._mention(span, True) for one in capacities for span in one.names}
        role = "、".join(dict.fromkeys(map(_role, capacities)))
        in_order = sorted(mentions, key=lambda mention: (mention.start, mention.end))
        return Speaker(capacities[0].name, role, tuple(in_order))

    def _mention(self, span: Span, is_name: bool) -> SpeakerMention:
        return SpeakerMention(*self._plain.in_original(span), "name" if is_name else "status")


def _person(participant: Participant) -> _Person:
    """Namesakes are one person only on one side: a published record may call both sides 张某."""
    return participant.name, participant.side if participant.role in LITIGANTS else participant.role


def _role(participant: Participant) -> str:
    """委托代理人 says too little, so an agent's role begins with the client's status."""
    if participant.title.startswith(participant.client_title):
        return participant.title
    return participant.client_title + participant.title
