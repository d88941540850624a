"""Turn a Chinese hearing record's participants, labels and links into speakers and turns."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from legal_tagger_gui.analysis.speakers.features import Label
from legal_tagger_gui.analysis.speakers.links import Scorer, link_labels
from legal_tagger_gui.analysis.speakers.roster import Roster
from legal_tagger_gui.analysis.speakers.rules import could_be
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.languages.zh.hearing import Hearing, read_hearing
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import Role
from legal_tagger_gui.languages.zh.hearing_turns import label_references

# The model's work grows with labels times participants. No real hearing comes near either limit.
_MOST_LABELS = 150
_MOST_CANDIDATES = 150
_OWN_NAME = 2  # a witness may begin with their name, just after the colon


def find_chinese_speakers(
    text: str, scorer: Scorer
) -> tuple[tuple[Speaker, ...], tuple[Turn, ...]]:
    hearing = read_hearing(text)
    if hearing is None:
        return (), ()
    labels = distinct_labels(hearing)
    people = candidates(hearing, labels)
    links = link_labels(hearing.plain.text, labels, people, scorer)
    roster = Roster(hearing.participants, hearing.plain)
    behind = {}
    for label, indexes in zip(labels, links, strict=True):
        linked = [people[index] for index in indexes]
        unlisted = [
            roster.unlisted(reference, label.span)
            for reference in label.references
            if (reference.role or reference.name)
            and not any(could_be(reference, person) for person in linked)
        ]
        behind[label.words] = linked, unlisted

    turns = []
    for speech in hearing.speeches:
        linked, unlisted = behind.get(speech.who, ([], []))
        speakers = {
            *map(roster.index_of, _on_the_stand(linked, speech.label[1] + _OWN_NAME)),
            *unlisted,
        }
        place, label_place = map(hearing.plain.in_original, (speech.span, speech.label))
        turns.append(Turn(*place, label_place, tuple(sorted(speakers))))
    return tuple(roster.speakers), tuple(turns)


def distinct_labels(hearing: Hearing) -> list[Label]:
    names = [person.name for person in hearing.participants]
    first = {speech.who: speech.label for speech in reversed(hearing.speeches)}
    commonest = Counter(speech.who for speech in hearing.speeches).most_common(_MOST_LABELS)
    return [Label(words, first[words], label_references(words, names)) for words, _ in commonest]


def candidates(hearing: Hearing, labels: Sequence[Label]) -> list[Participant]:
    """The participants, or in a mass claim those likeliest to speak, still in their order."""
    written = {reference.name for label in labels for reference in label.references}

    def priority(person: Participant) -> tuple[bool, int]:
        return person.name not in written, person.rank

    kept = set(sorted(hearing.participants, key=priority)[:_MOST_CANDIDATES])
    return [person for person in hearing.participants if person in kept]


def _on_the_stand(linked: list[Participant], offset: int) -> list[Participant]:
    """Witnesses are heard one by one under the one label 证: keep the one last called."""
    if len(linked) < 2 or any(person.role is not Role.WITNESS for person in linked):
        return linked

    def last_named(witness: Participant) -> int:
        before = bisect_left(witness.names, (offset, offset))
        return witness.names[before - 1][0] if before else -1

    return [max(linked, key=last_named)]
