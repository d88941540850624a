"""Lead each citation to the files that it means."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.library.database import Database
from legal_tagger_gui.library.folders import Place
from legal_tagger_gui.library.targets import COLUMNS, Target, target_of

# The field of an entity that holds the digest of the file that the user chose for it. A digest
# follows the file when it moves, and gives no file's name away in an export.
CHOSEN = "target"
NO_TARGET = "none"


def with_links(
    index: Database, place: Place, digest: str, identity: Identity, entities: Sequence[Entity]
) -> tuple[Entity, ...]:
    keys = {key for entity in entities for key in entity.lookups}
    keys.update(entity.fields[CHOSEN] for entity in entities if CHOSEN in entity.fields)
    candidates = candidates_of(index, place, digest, keys)

    def linked(entity: Entity) -> Entity:
        links = tuple(str(target.path) for target in _targets(entity, identity, candidates))
        return entity if links == entity.links else replace(entity, links=links)

    return tuple(linked(e) if e.lookups or e.links or CHOSEN in e.fields else e for e in entities)


def cites_itself(entity: Entity, annotations: Annotations) -> bool:
    """Whether a citation names the document in which it stands."""
    return CHOSEN not in entity.fields and means(entity, annotations.identity)


def candidates_of(
    index: Database, place: Place, digest: str, keys: Iterable[str]
) -> dict[str, list[Target]]:
    """The other documents in sight that have each key or digest, the place's own folder first."""
    rows = index.run(
        "WITH wanted (key) AS (SELECT value FROM json_each(?1)), found (key, document) AS ("
        "  SELECT key, document FROM wanted CROSS JOIN identities USING (key)"
        "  UNION SELECT key, id FROM wanted CROSS JOIN documents ON digest = key)"
        f" SELECT key, {COLUMNS} FROM found CROSS JOIN documents d ON d.id = document"
        " CROSS JOIN folders f ON f.id = d.folder"
        " WHERE f.id IN (SELECT value FROM json_each(?2)) AND d.path != ?3 AND d.digest != ?4"
        " AND failure IS NULL ORDER BY f.id IS NOT ?5, d.path",
        *(json.dumps(list(keys)), place.scope, place.path, digest, place.folder),
    )
    candidates = defaultdict(list)
    for key, *target in rows:
        candidates[key].append(target_of(*target))
    return candidates


def _targets(
    entity: Entity, identity: Identity, candidates: Mapping[str, list[Target]]
) -> list[Target]:
    chosen = entity.fields.get(CHOSEN, "")
    if chosen == NO_TARGET or chosen in candidates:
        return candidates.get(chosen, [])[:1]
    found: dict[str, Target] = {}  # by digest: copies of one file are one candidate
    for key in entity.lookups:
        for target in candidates.get(key, ()):
            if means(entity, target.identity):
                found.setdefault(target.digest, target)
    if not found or means(entity, identity):
        return []
    date = entity.fields.get("date")
    return [t for t in found.values() if t.identity.date == date] or [*found.values()]
