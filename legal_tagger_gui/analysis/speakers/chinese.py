"""Turn a Chinese hearing record's participants, labels and links into speakers and turns."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from legal_tagger_gui.analysis.speakers.features import Label
from legal_tagger_gui.analysis.speakers.links import Link, Scorer, link_labels
from legal_tagger_gui.analysis.speakers.roster import Roster
from legal_tagger_gui.analysis.speakers.rules import could_be
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.languages.zh.hearing import Hearing, read_hearing
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import Role
from legal_tagger_gui.languages.zh.hearing_voices import label_references
from legal_tagger_gui.languages.zh.parties import read_parties

# The model's work grows with labels times participants. No real hearing comes near either limit.
_MOST_LABELS = 150
_MOST_CANDIDATES = 150
_OWN_NAME = 2  # a witness may begin with their name, just after the colon


def find_chinese_speakers(
    text: str, scorer: Scorer
) -> tuple[tuple[Speaker, ...], tuple[Turn, ...]]:
    hearing = read_hearing(text) or read_parties(text)
    labels = distinct_labels(hearing)
    links = link_labels(hearing.plain.text, labels, candidates(hearing, labels), scorer)
    roster = Roster(hearing.participants, hearing.plain)
    behind = {}
    for label, link in zip(labels, links, strict=True):
        unlisted = [
            roster.unlisted(reference, label.span)
            for reference in label.references
            if (reference.role or reference.name)
            and not any(could_be(reference, person) for person in link.people)
        ]
        behind[label.words] = link, unlisted

    turns = []
    for speech in hearing.speeches:
        link, unlisted = behind.get(speech.who, (Link(), []))
        link = _on_the_stand(link, speech.label[1] + _OWN_NAME)
        speakers = sorted({*map(roster.index_of, link.people), *unlisted})
        doubts = [*map(roster.index_of, link.candidates), *unlisted] if link.candidates else []
        place, label_place = map(hearing.plain.in_original, (speech.span, speech.label))
        turns.append(Turn(*place, label_place, tuple(speakers), tuple(dict.fromkeys(doubts))))
    for label in labels:
        link, _ = behind[label.words]
        if len(link.people) == 1:
            roster.note_label(roster.index_of(link.people[0]), label.span)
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


def _on_the_stand(link: Link, offset: int) -> Link:
    """Witnesses are heard one by one under the one label 证: keep the one last called."""
    witnesses = link.candidates or link.people
    if len(witnesses) < 2 or any(person.role is not Role.WITNESS for person in witnesses):
        return link

    def last_named(witness: Participant) -> int:
        before = bisect_left(witness.names, (offset, offset))
        return witness.names[before - 1][0] if before else -1

    return Link((max(witnesses, key=last_named),))
