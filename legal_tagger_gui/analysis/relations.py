"""Relate the entities that a phrase joins: an office and its body, a company and its seat."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice

from legal_tagger_gui.document.annotations import Entity, Relation
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.grammar import respelling
from legal_tagger_gui.languages.relating import Phrase, Sort

_NAMES = frozenset({Label.PER, Label.ORG, Label.ORG_PA, Label.LOC})
_MOST_BETWEEN = 5  # entities, as in "Rossi, nato a Pisa il 3 maggio 1980 e residente a Lucca"
_LONGEST_GAP = 160  # characters
_LEAD = 45
_LINE_BREAK = re.compile(r"\s*\n\s*")
_SPACES = re.compile(r"[^\S\n]+")
_plain_marks = respelling("’‘–—‐“”«»<>", '\'\'---""""()')


def find_relations(text: str, entities: Sequence[Entity], language: Language) -> list[Relation]:
    rules = rules_of(language).relations
    if not rules:
        return []
    sorts = [rules.sort_of(entity) for entity in entities]
    found: list[tuple[int, Relation]] = []
    for first, second, words in _stretches(text, entities, sorts):
        if entities[first].key and entities[first].key == entities[second].key:
            continue
        start = entities[first].start
        fitting = (
            (place, relation)
            for place, phrase in enumerate(rules.phrases())
            if phrase.pattern.fullmatch(words)
            and phrase.lead.search(_plain(text[max(start - _LEAD, 0) : start]))
            and (relation := _relation(phrase, first, second, sorts))
        )
        found += islice(fitting, 1)
    return _without_rivals(found)


def _without_rivals(found: Sequence[tuple[int, Relation]]) -> list[Relation]:
    """A part has one whole, and a place is one thing's seat, unless a phrase gives it to several.

    Each relation comes with its phrase's place in the list. The surer phrase wins, then the nearer.
    """
    winners: dict[Hashable, tuple[int, Relation]] = {}
    for place, one in sorted(found, key=lambda pair: (pair[0], abs(pair[1].head - pair[1].tail))):
        winners.setdefault(_claim(one), (place, one))
    return [
        one
        for place, one in found
        if winners[_claim(one)][1] == one
        or (one.kind == "LOCATION" and winners[_claim(one)][0] == place)
    ]


def _claim(relation: Relation) -> Hashable:
    if relation.kind == "LOCATION":
        return "seat", relation.tail
    is_whole = relation.kind == "PART_OF" and not relation.attribute
    return ("whole", relation.head) if is_whole else relation


def _stretches(
    text: str, entities: Sequence[Entity], sorts: Sequence[Sort]
) -> Iterator[tuple[int, int, str]]:
    """Each pair of names that stand close, and the text from one to the other."""
    open_stretches: list[tuple[int, str]] = []
    end = 0
    for index, (entity, sort) in enumerate(zip(entities, sorts, strict=True)):
        if entity.start - end > _LONGEST_GAP:
            open_stretches = []
        name = f"<{sort.name}>"
        step = _plain(text[end : entity.start]) + name if open_stretches else ""
        open_stretches = [(first, words + step) for first, words in open_stretches]
        if entity.label in _NAMES:
            named = (each for each in open_stretches if entities[each[0]].label in _NAMES)
            yield from ((first, index, words) for first, words in named)
        open_stretches = [*open_stretches[-_MOST_BETWEEN:], (index, name)]
        end = entity.end


def _plain(words: str) -> str:
    return _plain_marks(_SPACES.sub(" ", _LINE_BREAK.sub("\n", words)).lower())


def _relation(phrase: Phrase, first: int, second: int, sorts: Sequence[Sort]) -> Relation | None:
    rise = sorts[second].rank - sorts[first].rank
    if phrase.head == "lesser" and not rise:
        return None
    is_first = rise > 0 if phrase.head == "lesser" else phrase.head == "first"
    head, tail = (first, second) if is_first else (second, first)
    return Relation(phrase.kind, head, tail, phrase.attribute)
