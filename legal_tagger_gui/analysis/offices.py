"""Set the tagger's spans against the names of offices, which it misses in unfamiliar bodies."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.relating import Office

_SCORE = 0.8


def with_offices(text: str, entities: Sequence[Entity], language: Language) -> list[Entity]:
    rules, found = rules_of(language).relations, list(entities)
    for office in rules.find_offices(text) if rules else ():
        start, end, _ = office
        first = bisect_right(found, start, key=lambda entity: entity.end)
        last = bisect_left(found, end, key=lambda entity: entity.start)
        met = found[first:last]
        if all(_gives_way(entity, office) for entity in met):
            pieces = [Entity(start, end, Label.ORG_PA, text[start:end], _SCORE)]
            pieces += (rest for entity in met for rest in _names_beside(text, entity, office))
            found[first:last] = sorted(pieces, key=lambda entity: entity.start)
    return found


def _gives_way(entity: Entity, office: Office) -> bool:
    if (entity.start, entity.end, entity.label) == (office.start, office.end, Label.ORG_PA):
        return False
    if office.alone:  # unless it is the tail of a citation: "Determinazione del⏎Settore Tecnico"
        return entity.start >= office.start or entity.label is Label.PER
    is_inside = office.start <= entity.start and entity.end <= office.end
    return is_inside and entity.label is not Label.PER


def _names_beside(text: str, entity: Entity, office: Office) -> Iterator[Entity]:
    """What is left of a person's name that had run on into the office's line, or out of it."""
    for start, end in ((entity.start, office.start), (office.end, entity.end)):
        if entity.label is Label.PER and (name := text[start:end].strip()):
            at = text.index(name, start)
            yield replace(entity, start=at, end=at + len(name), text=name)
