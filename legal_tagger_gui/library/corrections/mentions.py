"""Apply the edits of entities."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from legal_tagger_gui.document.annotations import Annotations, Entity, Relation
from legal_tagger_gui.document.labels import CITATIONS, Label
from legal_tagger_gui.library.corrections import edits
from legal_tagger_gui.library.corrections.likeness import occurrences
from legal_tagger_gui.library.corrections.naming import listed_name, new_key, parsed
from legal_tagger_gui.library.corrections.quotes import AdriftError, Quote, Span, find, locate
from legal_tagger_gui.library.links import CHOSEN, NO_TARGET

# The fields that describe one mention, and not the authority that it names.
_OF_THE_MENTION = ("pinpoint", "paragraph", "stage", "effect")
_START, _END = attrgetter("start"), attrgetter("end")


class Mentions:
    """The entities of a text while they are being edited: always in order and apart."""

    def __init__(self, text: str, annotations: Annotations) -> None:
        self._text = text
        self._before = annotations
        self._entities = list(annotations.entities)

    def result(self) -> Annotations:
        return replace(
            self._before, entities=tuple(self._entities), relations=tuple(self._relations())
        )

    def apply(self, edit: edits.MentionEdit) -> None:
        match edit:
            case edits.Tag(at, label, everywhere):
                for span in self._places(at, everywhere):
                    self._tag(span, label)
            case edits.Untag(at, label, everywhere):
                for span in self._places(at, everywhere):
                    self._untag(span, label)
            case edits.Move():
                self._move(edit)
            case edits.Merge(at, into):
                self._merge(self._index(at), self._index(into))
            case edits.Split(quotes):
                self._split([self._index(quoted) for quoted in quotes])
            case edits.ChooseTarget(at, digest, everywhere):
                index = self._index(at)
                for other in self._same_thing(index) if everywhere else [index]:
                    entity = self._entities[other]
                    fields = {**entity.fields, CHOSEN: digest or NO_TARGET}
                    self._entities[other] = replace(entity, fields=fields)

    def tag_term(self, term: edits.Term) -> None:
        for span in filter(self._cuts_nothing, occurrences(self._text, term.text)):
            self._tag(span, term.label)

    def _places(self, at: Quote, everywhere: bool) -> list[Span]:
        """The quoted words, and if wanted the others like them, which outlive the first."""
        if not at.text.strip():
            raise AdriftError
        if not everywhere:
            return [find(self._text, at)]
        first = locate(self._text, at)
        others = [span for span in occurrences(self._text, at.text) if span != first]
        if not (first or others):
            raise AdriftError
        return [*filter(self._cuts_nothing, others), *filter(None, [first])]

    def _overlap(self, span: Span) -> slice:
        return slice(
            bisect_right(self._entities, span[0], key=_END),
            bisect_left(self._entities, span[1], key=_START),
        )

    def _cuts_nothing(self, span: Span) -> bool:
        met = self._entities[self._overlap(span)]
        return all(span[0] <= entity.start and entity.end <= span[1] for entity in met)

    def _index(self, at: Quote) -> int:
        """The one mention at the quoted words, whose edges a newer model may have moved."""
        met = self._overlap(find(self._text, at))
        if met.stop - met.start != 1:
            raise AdriftError
        return int(met.start)

    def _tag(self, span: Span, label: Label) -> None:
        met = self._overlap(span)
        words = self._text[slice(*span)]
        new = Entity(*span, label, words, name=listed_name(words, label, self._before.language))
        same = [entity for entity in self._entities[met] if entity.label is label]
        if same and (same[0].start, same[0].end) == span:
            self._entities[met] = [replace(same[0], score=1.0)]
            return
        earlier = self._entities[max(met.start - 3, 0) : met.start]  # a court, perhaps a date
        cited = parsed(self._text, new, self._before, earlier)
        # It names what the same words name elsewhere, or else what it named before its edges moved.
        model = self._by_words.get((label, new.text)) or next(iter(same), None)
        if model and model.key and not (cited and cited.lookups):
            new = replace(new, key=model.key, fields=model.fields, lookups=model.lookups)
        else:
            new = cited or replace(new, key=new_key(new))
        self._entities[met] = [new]

    @cached_property
    def _by_words(self) -> dict[tuple[Label, str], Entity]:
        """Not citations: the same "Id." means another case each time."""
        return {(e.label, e.text): e for e in self._before.entities if e.label not in CITATIONS}

    def _untag(self, span: Span, label: Label) -> None:
        met = self._overlap(span)
        self._entities[met] = [e for e in self._entities[met] if e.label is not label]

    def _move(self, edit: edits.Move) -> None:
        if not edit.to.text.strip():
            raise AdriftError
        new = find(self._text, edit.to)
        lead = edit.at.start - edit.to.start
        trail = lead + len(edit.at.text) - len(edit.to.text)
        moves = [((new[0] + lead, new[1] + trail), new)]
        for start, end in occurrences(self._text, edit.to.text) if edit.everywhere else ():
            old = start + lead, end + trail
            if [(e.start, e.end) for e in self._entities[self._overlap(old)]] == [old]:
                moves.append((old, (start, end)))
        for old, span in moves:
            if old[1] <= span[0] or span[1] <= old[0]:  # otherwise the new one replaces it
                self._untag(old, edit.label)
            self._tag(span, edit.label)

    def _same_thing(self, index: int) -> list[int]:
        key = self._entities[index].key
        return [i for i, e in enumerate(self._entities) if e.key == key] if key else [index]

    def _merge(self, index: int, into: int) -> None:
        model = self._entities[into]
        model = self._entities[into] = replace(model, key=model.key or f"#{model.start}")
        shared = _fields(model, lambda name: name not in _OF_THE_MENTION)
        for other in self._same_thing(index):
            entity = self._entities[other]
            fields = shared | _fields(entity, lambda name: name in _OF_THE_MENTION)
            self._entities[other] = replace(
                entity, label=model.label, key=model.key, fields=fields, lookups=model.lookups
            )

    def _split(self, indexes: list[int]) -> None:
        key = "".join(f"{self._entities[i].key}#{self._entities[i].start}" for i in indexes[:1])
        for index in indexes:
            entity = self._entities[index]
            fields = _fields(entity, lambda name: name in _OF_THE_MENTION)
            self._entities[index] = replace(entity, key=key, fields=fields, lookups=(), links=())

    def _relations(self) -> Iterable[Relation]:
        """Each follows its two mentions, and goes when one of them does."""
        for relation in self._before.relations:
            head, tail = self._successor(relation.head), self._successor(relation.tail)
            if head is not None and tail is not None and head != tail:
                same = (head, tail) == (relation.head, relation.tail)
                yield relation if same else replace(relation, head=head, tail=tail)

    def _successor(self, index: int) -> int | None:
        old = self._before.entities[index]
        met = self._overlap((old.start, old.end))
        kept = (i for i in range(met.start, met.stop) if self._entities[i].label is old.label)
        return next(kept, None)


def _fields(entity: Entity, wanted: Callable[[str], bool]) -> dict[str, str]:
    return {name: value for name, value in entity.fields.items() if wanted(name)}
