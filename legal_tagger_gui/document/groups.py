"""Gather the mentions of one thing, for the side panel and the index of an export."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    mentions: tuple[Entity, ...]


def groups_of(entities: Iterable[Entity]) -> dict[Label, list[Group]]:
    """The things named under each label that occurs, in order of first mention."""
    mentions: dict[Label, dict[str, list[Entity]]] = {label: defaultdict(list) for label in Label}
    for entity in entities:
        mentions[entity.label][entity.key or f"@{entity.start}"].append(entity)
    return {
        label: [Group(_name(same), tuple(same)) for same in by_key.values()]
        for label, by_key in mentions.items()
        if by_key
    }


def _name(mentions: list[Entity]) -> str:
    """The title that a grammar gave the thing, or else its fullest spelling."""
    titles = [entity.fields["title"] for entity in mentions if "title" in entity.fields]
    spellings = titles or [entity.name or entity.text for entity in mentions]
    return " ".join(max(spellings, key=len).split())
