"""Resolve a text whose spans are marked in it, as in "see «REF|Doe v. Roe, 1 U.S. 2»"."""

import re

from legal_tagger_gui.analysis.citations import identify, resolve
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.document.labels import CITATIONS, Label, Language


def unmarked(marked):
    text, entities = "", []
    for place, part in enumerate(re.split("[«»]", marked)):
        if place % 2:
            label, _, part = part.partition("|")
            entities.append(Entity(len(text), len(text) + len(part), Label(label), part))
        text += part
    return text, entities


def citations(marked, language):
    entities = resolve(*unmarked(marked), Language(language))
    return [entity for entity in entities if entity.label in CITATIONS]


def keys(marked, language):
    return [entity.key for entity in citations(marked, language)]


def identity(marked, language):
    text, entities = unmarked(marked)
    return identify(text, resolve(text, entities, Language(language)), Language(language))


def leads_to(citing, cited, language):
    """Whether the last citation of one text means the other text."""
    return means(citations(citing, language)[-1], identity(cited, language))


def stated(entity, expected):
    """Those of an entity's fields that a test speaks of."""
    return {name: entity.fields.get(name, "") for name in expected}
