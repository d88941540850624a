"""Apply the edits of speakers and turns."""

from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from legal_tagger_gui.document.annotations import Annotations, Speaker, SpeakerMention, Turn
from legal_tagger_gui.library.corrections import edits
from legal_tagger_gui.library.corrections.quotes import AdriftError, Quote, Span, find


def apply(text: str, annotations: Annotations, edit: edits.SpeakerEdit) -> Annotations:
    speakers = list(annotations.speakers)
    match edit:
        case edits.AssignTurns():
            return _assign(text, annotations, edit)
        case edits.MergeSpeakers(speaker, into):
            return _merge(annotations, _index(speakers, speaker), _index(speakers, into))
        case edits.RenameSpeaker(speaker, name, role):
            index = _index(speakers, speaker)
            speakers[index] = replace(speakers[index], name=name, role=role, unlisted=False)
            return replace(annotations, speakers=tuple(speakers))


def _index(speakers: list[Speaker], who: edits.Who) -> int:
    """A newer model may word the role otherwise: then a name that only one has will do."""
    named = [i for i, speaker in enumerate(speakers) if speaker.name == who.name]
    exact = [i for i in named if speakers[i].role == who.role]
    if 0 <= who.nth < len(exact):
        return exact[who.nth]
    if who.name and not who.nth and len(named) == 1:
        return named[0]
    raise AdriftError


def _index_or_add(speakers: list[Speaker], who: edits.Who) -> int:
    try:
        return _index(speakers, who)
    except AdriftError:
        speakers.append(Speaker(who.name, who.role))
        return len(speakers) - 1


def _assign(text: str, annotations: Annotations, edit: edits.AssignTurns) -> Annotations:
    turns, speakers = list(annotations.turns), list(annotations.speakers)
    chosen = {_turn_at(text, turns, label) for label in edit.labels}
    if edit.everywhere:
        labels = {_words(text, turns[index]) for index in chosen}
        chosen = {index for index, turn in enumerate(turns) if _words(text, turn) in labels}
    assigned = tuple(dict.fromkeys(_index_or_add(speakers, who) for who in edit.speakers))
    changed = [turns[index].label for index in chosen if turns[index].speakers != assigned]
    for index in chosen:
        turns[index] = replace(turns[index], speakers=assigned, candidates=())
    return replace(
        annotations,
        speakers=_with_mentions_moved(speakers, _offsets(changed), assigned),
        turns=tuple(turns),
    )


def _words(text: str, turn: Turn) -> str:
    return "".join(text[slice(*turn.label)].split())


def _turn_at(text: str, turns: list[Turn], label: Quote) -> int:
    start, end = find(text, label)
    for index, turn in enumerate(turns):
        if turn.label[0] < end and start < turn.label[1]:
            return index
    raise AdriftError


def _offsets(spans: Iterable[Span]) -> set[int]:
    return {offset for span in spans for offset in range(*span)}


def _with_mentions_moved(
    speakers: list[Speaker], labels: set[int], assigned: tuple[int, ...]
) -> tuple[Speaker, ...]:
    """The words of a label are a mention of whoever it now stands for."""
    moved = [m for speaker in speakers for m in speaker.mentions if m.start in labels]
    return tuple(
        _mentioned(
            speaker,
            [m for m in speaker.mentions if m.start not in labels] + moved * (index in assigned),
        )
        for index, speaker in enumerate(speakers)
    )


def _mentioned(speaker: Speaker, mentions: Iterable[SpeakerMention]) -> Speaker:
    in_order = sorted(dict.fromkeys(mentions), key=attrgetter("start"))
    return replace(speaker, mentions=tuple(in_order))


def _merge(annotations: Annotations, gone: int, kept: int) -> Annotations:
    if gone == kept:
        return annotations

    def renumbered(indexes: tuple[int, ...]) -> tuple[int, ...]:
        merged = (kept if index == gone else index for index in indexes)
        return tuple(dict.fromkeys(index - (index > gone) for index in merged))

    def merged_turn(turn: Turn) -> Turn:
        candidates = renumbered(turn.candidates)
        decided = len(candidates) == 1 < len(turn.candidates)
        speakers = renumbered(turn.speakers)
        return replace(turn, speakers=speakers, candidates=() if decided else candidates)

    speakers = list(annotations.speakers)
    one, other = speakers[kept], speakers[gone]
    name, role = one.name or other.name, one.role or other.role
    one = replace(one, name=name, role=role, unlisted=one.unlisted and other.unlisted)
    speakers[kept] = _mentioned(one, one.mentions + other.mentions)
    del speakers[gone]
    turns = tuple(map(merged_turn, annotations.turns))
    return replace(annotations, speakers=tuple(speakers), turns=turns)
