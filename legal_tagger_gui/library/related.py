"""The files that a reader of this document would want next, each with its reason."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator

from msgspec import msgpack

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity, Related
from legal_tagger_gui.document.authorities import means, same_forum
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.library.database import Database
from legal_tagger_gui.library.entries import citations_of
from legal_tagger_gui.library.folders import Place
from legal_tagger_gui.library.links import CHOSEN, candidates_of
from legal_tagger_gui.library.targets import identity_of, name_of

# Each says what the other file is or does to this document. A file gets the first that holds.
REASONS = (
    *("annuls", "revokes", "corrects"),
    *("annulled", "revoked", "corrected"),
    *("earlier stage", "later stage", "same case"),
    "cited",
    "citing",
    "shared authorities",
)
SUFFERED = {"annuls": "annulled", "revokes": "revoked", "corrects": "corrected"}
# An authority is rare if few files cite it: one in fifty of those in sight, within these limits.
_RARE_SHARE, _FEWEST_RARE, _MOST_RARE = 50, 5, 50
_MOST_SHARING = 10
_ENTITY = msgpack.Decoder(Entity)
_IN_SIGHT = "d.folder IN (SELECT value FROM json_each(?2)) AND d.path != ?3 AND d.digest != ?4"


def related(
    index: Database, place: Place, digest: str, annotations: Annotations
) -> tuple[Related, ...]:
    """The annotations must have their links already."""
    found = [
        *_cited(index, annotations),
        *_citing(index, place, digest, annotations.identity),
        *_same_case(index, place, digest, annotations),
    ]
    best: dict[str, Related] = {}
    for item in sorted(found, key=lambda item: REASONS.index(item.why)):
        best.setdefault(item.source, item)
    sharing = [r for r in _sharing(index, place, digest, annotations) if r.source not in best]
    return (*best.values(), *sharing[:_MOST_SHARING])


def _cited(index: Database, annotations: Annotations) -> Iterator[Related]:
    reasons: dict[tuple[str, str], None] = {}
    for entity in annotations.entities:
        for link in entity.links:
            why = "earlier stage" if entity.key in annotations.identity.earlier else "cited"
            reasons[link, SUFFERED.get(entity.fields.get("effect", ""), why)] = None
    for link, why in reasons:
        stored = index.value("SELECT identity FROM documents WHERE path = ?", os.fsencode(link))
        if stored:
            yield Related(link, why, name_of(identity_of(stored), link))


def _citing(index: Database, place: Place, digest: str, identity: Identity) -> Iterator[Related]:
    rows = index.run(
        "SELECT entity, d.path, d.identity FROM lookups l"
        " CROSS JOIN citations c ON c.id = l.citation CROSS JOIN documents d ON d.id = c.document"
        f" WHERE l.key IN (SELECT value FROM json_each(?1)) AND {_IN_SIGHT}"
        " ORDER BY d.date DESC, d.path",
        *(json.dumps([*identity.keys, digest]), place.scope, place.path, digest),
    )
    for stored_entity, path, stored_identity in rows:
        entity = _ENTITY.decode(stored_entity)
        if CHOSEN in entity.fields or means(entity, identity):
            other, source = identity_of(stored_identity), os.fsdecode(path)
            why = "later stage" if entity.key in other.earlier else "citing"
            effect = entity.fields.get("effect", "")
            yield Related(source, effect if effect in SUFFERED else why, name_of(other, source))


def _same_case(
    index: Database, place: Place, digest: str, annotations: Annotations
) -> Iterator[Related]:
    """Decisions of one court under one docket number. Two acts share a number only by chance."""
    identity = annotations.identity
    own = (e for e in annotations.entities if e.label is Label.REF and means(e, identity))
    keys = {key for entity in own for key in entity.lookups if key in identity.keys}
    for targets in candidates_of(index, place, digest, keys).values():
        for target in targets:
            date = target.identity.date
            if same_forum(target.identity.forum, identity.forum):
                apart = date and identity.date and date != identity.date
                stage = "earlier stage" if date < identity.date else "later stage"
                yield Related(str(target.path), stage if apart else "same case", target.name)


def _sharing(index: Database, place: Place, digest: str, annotations: Annotations) -> list[Related]:
    """The files that cite the same rare authorities, those with the most and rarest first."""
    in_sight = index.value(
        "SELECT count(*) FROM documents WHERE folder IN (SELECT value FROM json_each(?))",
        place.scope,
    )
    rare = min(max(in_sight // _RARE_SHARE, _FEWEST_RARE), _MOST_RARE)
    weights: dict[int, dict[str, float]] = defaultdict(dict)
    for key, entity in {e.key: e for e in reversed(citations_of(annotations))}.items():
        citing = index.run(
            "SELECT DISTINCT c.document FROM citations c CROSS JOIN documents d"
            f" ON d.id = c.document WHERE c.key = ?1 AND {_IN_SIGHT} LIMIT ?5",
            *(key, place.scope, place.path, digest, rare + 1),
        )
        title = " ".join(entity.fields.get("title", entity.text).split())
        for (document,) in citing if len(citing) <= rare else ():
            weights[document][title] = 1 / len(citing)
    closest = sorted(weights, key=lambda document: (-sum(weights[document].values()), document))
    rows = index.run(
        "SELECT d.id, d.path, identity FROM json_each(?) j CROSS JOIN documents d ON d.id = value"
        " ORDER BY j.key",
        json.dumps(closest[: _MOST_SHARING * 5]),  # some will have a better reason
    )
    return [
        Related(
            source := os.fsdecode(path),
            "shared authorities",
            name_of(identity_of(identity), source),
            tuple(sorted(weights[document])),
        )
        for document, path, identity in rows
    ]
