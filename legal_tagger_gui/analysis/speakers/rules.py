"""Link labels to participants by side, rank and name. The model takes this as one opinion."""

from collections.abc import Callable, Sequence

from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_names import is_short_for
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import ACTING, JUDGES, LITIGANTS, Role


def could_be(reference: Reference, person: Participant) -> bool:
    """Whether the roles allow it at all. Clerks do write 原 for the plaintiff's counsel."""
    if reference.role is None:
        if reference.name:
            return any(
                is_short_for(reference.name, name) for name in (person.name, *person.clients)
            )
        return reference.every and person.role in LITIGANTS
    if reference.role in LITIGANTS:
        opposed = person.side_is_stated and reference.side not in {None, person.side}
        return person.role in LITIGANTS and not opposed
    return has_role(reference, person)


def has_role(reference: Reference, person: Participant) -> bool:
    if reference.role is None:
        return bool(reference.name) or person.role is Role.PARTY
    if reference.role is Role.AGENT:
        return person.role in ACTING
    return reference.role is person.role or {reference.role, person.role} == JUDGES


def ranks_of(person: Participant) -> tuple[int, ...]:
    """The number of a party, or those of an agent's clients."""
    return (person.rank,) if person.role is Role.PARTY else person.client_ranks


def link_by_rules(reference: Reference, people: Sequence[Participant]) -> list[Participant]:
    """Narrow the field by each clue in turn, passing over a clue that would leave nobody."""
    clues: list[Callable[[Participant], bool]] = [
        lambda person: has_role(reference, person),
        lambda person: person.side is reference.side is not None,
        lambda person: reference.name == person.name,
        lambda person: bool(reference.name) and person.name.startswith(reference.name),
        lambda person: is_short_for(reference.name, person.name),
        lambda person: any(is_short_for(reference.client, name) for name in person.clients),
        lambda person: is_short_for(reference.client, person.name),  # 方代 may be the agent 方
        lambda person: bool(set(reference.ranks) & set(ranks_of(person))),
        lambda person: person.role is Role.AGENT is reference.role,
        lambda person: person.role is Role.PRESIDING and reference.role in JUDGES,
    ]
    field = [person for person in people if could_be(reference, person)]
    for clue in clues:
        field = list(filter(clue, field)) or field
    return field
