"""Gather a record's listings into participants: who they are, their side, and whom they act for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from legal_tagger_gui.languages.zh.hearing_labels import Reference
from legal_tagger_gui.languages.zh.hearing_lines import references_of
from legal_tagger_gui.languages.zh.hearing_listings import Listing
from legal_tagger_gui.languages.zh.hearing_names import is_body, is_short_for
from legal_tagger_gui.languages.zh.hearing_roles import ACTING, JUDGES, Role, Side, Span

_ALIAS = re.compile(r"【(.{1,6})】|简称[：“\"]*([^”\"）]{1,8})")
_ABSENT = re.compile(r"[（，：]?(?:本人|均|经[^，。]{0,20}?)?(?:(?:未|没有?|拒不)[到出]庭|缺席)")
_JOINT = re.compile("共同|[二两三四五六][原被]告")
_NEARBY = 40  # characters between a party's name and "及其委托代理人"
_MOST_BODIES_COMPARED = 50
_REACH = 300  # characters before a status that may bear on it


@dataclass(frozen=True, slots=True)
class Participant:
    """One person in one capacity. A defendant who also heads a defendant company is two."""

    name: str
    title: str  # the status as the record words it
    role: Role
    side: Side | None
    rank: int  # of a party within its side, from 1
    rank_is_stated: bool
    clients: tuple[str, ...]  # the names of the parties that an agent acts for
    client_ranks: tuple[int, ...]
    client_title: str
    side_is_stated: bool  # otherwise it is that of the party listed above
    alias: str  # the label that the record announces: （以下简称“原代”）
    absent: bool
    introduced: bool  # has a line of its own
    statuses: tuple[Span, ...]  # the first is the one that describes the participant best
    names: tuple[Span, ...]  # in order


@dataclass(frozen=True, slots=True)
class _Entry:
    """One name in one listing."""

    listing: Listing
    span: Span
    name: str
    above: tuple[_Entry, ...]  # the parties listed since the last agent, the nearest last


def gather_participants(text: str, listings: Sequence[Listing]) -> list[Participant]:
    """The participants, in the order in which they are introduced."""
    groups: dict[tuple[str, Role | None, Side | None], list[_Entry]] = {}
    for entry in _entries(text, listings):
        reference = entry.listing.reference
        role = Role.JUDGE if reference.role in JUDGES else reference.role
        side = reference.side if role is Role.PARTY else None
        groups.setdefault((entry.name, role, side), []).append(entry)
    credible = [
        sorted(entries, key=lambda entry: not entry.listing.heads_line)
        for entries in groups.values()
        if not all(entry.listing.doubtful for entry in entries)
    ]
    credible.sort(key=lambda entries: entries[0].span)
    return _ranked([_participant(text, entries) for entries in credible], credible)


def _entries(text: str, listings: Sequence[Listing]) -> Iterator[_Entry]:
    spelt = _usual_spellings(text, listings)
    above: tuple[_Entry, ...] = ()
    after_agent = False
    for listing in listings:
        for span in listing.names:
            name = text[slice(*span)]
            entry = _Entry(listing, span, spelt.get(name, name), above)
            if listing.reference.role is Role.PARTY and not listing.doubtful:
                entry = replace(entry, above=())
                joins = above and above[-1].listing.reference.side is listing.reference.side
                above = (*above[-30:], entry) if joins and not after_agent else (entry,)
            after_agent = listing.reference.role is Role.AGENT
            yield entry


def _usual_spellings(text: str, listings: Sequence[Listing]) -> dict[str, str]:
    """The name as introduced, for each that running text shortens or blurs."""
    names = [
        (text[slice(*span)], listing.heads_line) for listing in listings for span in listing.names
    ]
    introduced = dict.fromkeys(name for name, heads_line in names if heads_line)
    bodies = [name for name in introduced if is_body(name)][:_MOST_BODIES_COMPARED]
    spellings = {}
    for name in {name for name, _ in names if len(name) > 3} - introduced.keys():
        fits = [body for body in bodies if is_short_for(name, body) or is_short_for(body, name)]
        if len(fits) == 1:
            spellings[name] = fits[0]
    # Running text has no spaces, so 王芳虽未到庭 reads as a name one letter too long.
    for name, heads_line in names:
        if not heads_line and name not in introduced and name[:-1] in introduced:
            spellings[name] = name[:-1]
    return spellings


def _participant(text: str, entries: list[_Entry]) -> Participant:
    first = entries[0]
    references = [entry.listing.reference for entry in entries]
    reference = next((one for one in references if one.role is Role.PRESIDING), references[0])
    assert reference.role
    alias = _ALIAS.search(text, _opening(first.listing), first.span[1] + _NEARBY // 2)
    ranks = [one.ranks[0] for one in references if one.ranks and one.role is Role.PARTY]
    # A status belongs to the first name after it, and to the others only if they have no other.
    own = [entry for entry in entries if entry.span == entry.listing.names[0]]
    participant = Participant(
        name=first.name,
        title=reference.title,
        role=reference.role,
        side=reference.side,
        rank=ranks[0] if ranks else 0,
        rank_is_stated=bool(ranks),
        clients=(),
        client_ranks=(),
        client_title="",
        side_is_stated=reference.side is not None,
        alias=alias[alias.lastindex or 0]
        if alias and alias.end() <= first.listing.line.end
        else "",
        absent=any(_ABSENT.match(text, entry.span[1]) for entry in entries),
        introduced=first.listing.heads_line,
        statuses=tuple(entry.listing.status for entry in own or entries),
        names=tuple(sorted(entry.span for entry in entries)),
    )
    return _with_clients(text, participant, entries) if reference.role in ACTING else participant


def _with_clients(text: str, agent: Participant, entries: list[_Entry]) -> Participant:
    """Whom an agent acts for: what the record says of it, or else the party listed above."""
    said = [entry.listing.reference for entry in entries] + list(references_of(agent.alias))
    stated = next((one for one in said if one.side and one.role in ACTING), Reference())
    beside = [entry.above[-1] for entry in entries if _follows_client(entry)]
    below = [
        party
        for entry in entries
        if entry.listing.heads_line
        for party in (entry.above if _is_joint(text, entry) else entry.above[-1:])
    ]
    clients = [
        party for party in beside + below if stated.side in {None, party.listing.reference.side}
    ]
    side = stated.side or (clients[0].listing.reference.side if clients else None)
    names = (party.name for party in clients if party.listing.reference.side is side)
    return replace(
        agent,
        side=side,
        side_is_stated=bool(stated.side or beside),
        clients=() if stated.ranks else tuple(dict.fromkeys(names)),
        client_ranks=stated.ranks,
        client_title=clients[0].listing.reference.title if clients else "",
    )


def _follows_client(entry: _Entry) -> bool:
    """原告张三及其委托代理人李四."""
    if not entry.above or entry.above[-1].listing.line is not entry.listing.line:
        return False
    return entry.listing.status[0] - entry.above[-1].span[1] < _NEARBY


def _is_joint(text: str, entry: _Entry) -> bool:
    return bool(_JOINT.search(text, _opening(entry.listing), entry.listing.status[1]))


def _opening(listing: Listing) -> int:
    """The start of its line, unless the text has lost its line breaks and lists a crowd in one."""
    return max(listing.line.start, listing.status[0] - _REACH)


def _ranked(participants: list[Participant], entries: list[list[_Entry]]) -> list[Participant]:
    """Number the parties of each side, and give each agent the numbers of its clients."""
    ranks: dict[tuple[str, Side | None], int] = {}
    parties = Counter(one.side for one in participants if one.role is Role.PARTY)
    last: Counter[Side | None] = Counter()
    for party, mentions in zip(participants, entries, strict=True):
        if party.role is Role.PARTY:
            fullest = max(mentions, key=lambda entry: len(entry.listing.names))
            names = fullest.listing.names
            # The caption has everybody in order, even those who have no line of their own.
            in_caption = names.index(fullest.span) + 1 if len(names) >= parties[party.side] else 0
            last[party.side] = party.rank or in_caption or last[party.side] + 1
            ranks[party.name, party.side] = last[party.side]
    names_by_rank = {(rank, side): name for (name, side), rank in ranks.items()}

    def ranked(one: Participant) -> Participant:
        if one.role is Role.PARTY:
            return replace(one, rank=ranks[one.name, one.side])
        known = (ranks.get((name, one.side)) for name in one.clients)
        client_ranks = one.client_ranks or tuple(filter(None, known))
        clients = filter(None, (names_by_rank.get((rank, one.side)) for rank in client_ranks))
        return replace(one, client_ranks=client_ranks, clients=tuple(clients))

    return [ranked(participant) for participant in participants]
