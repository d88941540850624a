"""What Turkish and Italian minutes share: a list of "role: name" lines, then labelled turns."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from legal_tagger_gui.document.annotations import Camp, Capacity, Speaker
from legal_tagger_gui.languages.grammar import fold
from legal_tagger_gui.languages.transcript import Cue, Kind, Transcript, is_dialogue, one_line

OPENING = 4000  # characters that hold the title and the list of those who take part
_TITLE = 800
_LINE_START = r"^[ \t]*+(?![a-zçğıöşü])"  # a line in lower case only continues a sentence
_AFTER_LABEL = " \t:;-–"
_ASIDE = re.compile(r"(?:\([^()]*\)\.?|[\d/.\s-]*)")


@dataclass(frozen=True, slots=True)
class Roles:
    """Patterns for the words of each capacity and side. The first that a role holds decides."""

    capacities: dict[Capacity, str]
    sides: dict[Camp, str]

    def described(self, role: str, name: str = "") -> Speaker:
        def holds(words: str) -> bool:
            return bool(re.search(rf"\b(?:{words})", role, re.I))

        capacity = next((one for one, words in self.capacities.items() if holds(words)), None)
        side = next((one for one, words in self.sides.items() if holds(words)), None)
        return Speaker(one_line(name), one_line(role), capacity=capacity or "other", side=side)


@dataclass(frozen=True, slots=True)
class Wording:
    roles: Roles
    record: re.Pattern[str]  # the title of minutes
    decision: re.Pattern[str]  # the title of a judgment
    # Patterns for the start of a line. Each has a group "cue", and may have "role" and "name".
    cues: Sequence[tuple[Kind, str]]
    court: Speaker  # who asks a question that is nobody else's
    surname_is_last: bool


def read_minutes(
    text: str, wording: Wording, find_parties: Callable[[str], list[Speaker]]
) -> Transcript | None:
    """None for a text that records no dialogue, such as a judgment."""
    titled = bool(wording.record.search(text, 0, _TITLE))
    if not titled and wording.decision.search(text, 0, OPENING):
        return None
    listed = find_parties(text)
    found = {cue.start: cue for cue in reversed(list(_cues(text, wording, listed)))}
    cues = [found[start] for start in sorted(found)]
    if not is_dialogue(text, cues, titled):
        return None
    return Transcript(listed, cues, _ASIDE, wording.surname_is_last)


def as_one_list(people: Iterable[Speaker]) -> list[Speaker]:
    """Join the mentions of each person, and give counsel the party named above for a client."""
    merged: dict[tuple[str, bool], Speaker] = {}
    client = Speaker("", "")
    for person in people:
        if person.capacity == "party":
            client = person
        elif person.capacity == "counsel" and client.side and person.side in {None, client.side}:
            clients = (client.name,) if client.name else ()
            person = replace(person, side=client.side, represents=clients)
        key = (" ".join(sorted(fold(person.name).split())), person.capacity == "judge")
        if known := merged.get(key):
            mentions = sorted({*known.mentions, *person.mentions}, key=lambda one: one.start)
            person = replace(known, mentions=tuple(mentions), absent=known.absent or person.absent)
        merged[key] = person
    return [person for person in merged.values() if person.name]


def _cues(text: str, wording: Wording, listed: Sequence[Speaker]) -> Iterator[Cue]:
    names = {mention.start for one in listed for mention in one.mentions if mention.kind == "name"}
    for kind, pattern in wording.cues:
        for match in re.finditer(_LINE_START + pattern, text, re.M):
            parts, (start, end) = match.groupdict(""), match.span("cue")
            who = wording.roles.described(parts.get("role", ""), parts.get("name", ""))
            if kind is Kind.LABEL and _only_lists(text, match, names, listed):
                yield Cue(Kind.BREAK, start, end)
            else:
                yield Cue(kind, start, end, wording.court if kind is Kind.QUESTION else who)


def _only_lists(
    text: str, label: re.Match[str], names: set[int], listed: Sequence[Speaker]
) -> bool:
    """Whether a name follows the role, as in the opening list and in the signatures."""
    after = text[label.end() : label.end() + 80].partition("\n")[0]
    is_listed = any(start in names for start in range(label.end(), label.end() + len(after))[:20])
    words = after.strip(_AFTER_LABEL + ".\r")
    return is_listed or any(words == one.name for one in listed)
