"""Add to a document's annotations all that the index can: links and related files."""

from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.library.database import Database
from legal_tagger_gui.library.folders import place_of
from legal_tagger_gui.library.links import with_links
from legal_tagger_gui.library.related import related


def linked(index: Database, document: Document, annotations: Annotations) -> Annotations:
    place, digest = place_of(index, document.path), document.digest
    entities = with_links(index, place, digest, annotations.identity, annotations.entities)
    annotations = replace(annotations, entities=entities)
    return replace(annotations, related=related(index, place, digest, annotations))


def relinked(
    index: Database, document: Document, edited: Annotations, before: Annotations
) -> Annotations:
    """The same as `linked`, but quick after a small edit of annotations that were linked."""
    if edited.identity != before.identity:
        return linked(index, document, edited)
    place, digest = place_of(index, document.path), document.digest
    untouched = set(map(id, before.entities))
    touched = [entity for entity in edited.entities if id(entity) not in untouched]
    fresh = iter(with_links(index, place, digest, edited.identity, touched))
    entities = tuple(e if id(e) in untouched else next(fresh) for e in edited.entities)
    edited = replace(edited, entities=entities)
    if _authorities(edited) == _authorities(before):
        return edited
    return replace(edited, related=related(index, place, digest, edited))


def _authorities(annotations: Annotations) -> set[object]:
    """All that the related files depend on."""
    return {
        (entity.key, entity.links, entity.fields.get("effect"))
        for entity in annotations.entities
        if entity.lookups or entity.links
    }
