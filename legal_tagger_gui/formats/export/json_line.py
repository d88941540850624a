"""Everything found in a document as one line of JSON, for other programs."""

import json
from collections.abc import Sequence
from typing import Any

from legal_tagger_gui.document.annotations import Annotations, Entity, Relation, Speaker
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.pinpoints import pdf_pages, pinpoints
from legal_tagger_gui.formats.options import ExportOptions

FORMAT_VERSION = 1
# JSON allows these raw, but many programs end a line at them.
_LINE_SEPARATORS = "\x85\u2028\u2029"

type Record = dict[str, Any]


def write(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    """One line of UTF-8, its line feed included."""
    shown = [i for i, entity in enumerate(annotations.entities) if entity.label in options.labels]
    speakers = annotations.speakers if options.speakers else ()
    turns = annotations.turns if options.speakers else ()
    record = {
        "format": FORMAT_VERSION,
        "source": str(document.path) if options.private else document.path.name,
        "language": annotations.language,
        "identity": _pick(annotations.identity, "court", "number", "date", "title", "keys"),
        "text": document.text,
        "entities": _entities(document, [annotations.entities[index] for index in shown]),
        "relations": _relations(annotations.relations, shown),
        "speakers": [_speaker(speaker) for speaker in speakers],
        "turns": [
            _pick(turn, "start", "end", "label", "speakers", "doubtful", "candidates")
            for turn in turns
        ],
        "related": [_pick(related, "source", "why") for related in annotations.related],
        "findings": [
            _pick(finding, "kind", "start", "end", "message") for finding in annotations.findings
        ],
        "checks": [
            _pick(check, "kind", "compared", "skipped", "unchecked") for check in annotations.checks
        ],
    }
    if annotations.notes:
        record["notes"] = [_pick(note, "start", "end", "text") for note in annotations.notes]
    line = json.dumps(record, ensure_ascii=False)
    for separator in _LINE_SEPARATORS:
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    # A file name that is not valid Unicode holds lone surrogates, which become JSON escapes.
    return f"{line}\n".encode(errors="backslashreplace")


def _pick(item: object, *names: str) -> Record:
    return {name: getattr(item, name) for name in names}


def _entities(document: Document, entities: Sequence[Entity]) -> list[Record]:
    starts = [entity.start for entity in entities]
    places = zip(entities, pdf_pages(document, starts), pinpoints(document, starts), strict=True)
    return [
        {
            **_pick(entity, "start", "end", "label", "text"),
            "score": round(float(entity.score), 4),
            "page": page,
            "key": entity.key,
            "links": entity.links,
            "fields": dict(entity.fields),
            "pinpoint": pinpoint or None,
        }
        for entity, page, pinpoint in places
    ]


def _relations(relations: Sequence[Relation], shown: Sequence[int]) -> list[Record]:
    """The relations between entities that are shown, renumbered to match."""
    position = {index: place for place, index in enumerate(shown)}
    return [
        {
            "kind": relation.kind,
            "head": position[relation.head],
            "tail": position[relation.tail],
            "attribute": relation.attribute,
        }
        for relation in relations
        if relation.head in position and relation.tail in position
    ]


def _speaker(speaker: Speaker) -> Record:
    mentions = [_pick(mention, "start", "end", "kind") for mention in speaker.mentions]
    standing = _pick(speaker, "capacity", "side", "represents", "absent", "unlisted")
    return {**_pick(speaker, "name", "role"), "mentions": mentions, **standing}
