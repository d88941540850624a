"""What a document cites, and whether a citation means a given document."""

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.groups import Group, groups_of
from legal_tagger_gui.document.labels import CITATIONS, Label


def cited_by(annotations: Annotations) -> list[Group]:
    """The authorities that a document cites, by label and first mention. It is not one of them."""
    identity = annotations.identity
    docket = "" if identity.keys else identity.number  # of a pleading or a record
    citations = (
        entity
        for entity in annotations.entities
        if entity.label in CITATIONS
        and (entity.links or not (means(entity, identity) or entity.text == docket))
    )
    return [group for groups in groups_of(citations).values() for group in groups]


def is_identified(entity: Entity) -> bool:
    """Whether a grammar or the user has said which authority a citation names."""
    return entity.label in CITATIONS and bool(
        entity.lookups or entity.links or "title" in entity.fields
    )


def unlinked_cases(annotations: Annotations) -> list[Group]:
    """The cases and acts that lead to no file. Of a statute, nobody expects to have a copy."""
    return [
        group
        for group in cited_by(annotations)
        if group.mentions[0].label in (Label.REF, Label.ACT)
        and not any(mention.links for mention in group.mentions)
    ]


def name_in_full(identity: Identity) -> str:
    return ", ".join(filter(None, (identity.title, identity.court, identity.number)))


def means(entity: Entity, identity: Identity) -> bool:
    """Whether the two share a key, and state nothing that contradicts it.

    Numbers restart at every court and municipality, and one docket can lead to decisions years
    apart, so a shared key alone is only a candidate.
    """
    if not any(lookup in identity.keys for lookup in entity.lookups):
        return False
    year = entity.fields.get("date", "")[:4]
    if year and identity.date and year != identity.date[:4]:
        return False
    return same_forum(entity.fields.get("forum", ""), identity.forum)


def same_forum(one: str, other: str) -> bool:
    """Whether one could be a shorter name for the other: "3 asliye" for "ankara 3 asliye"."""
    words, other_words = set(one.split()), set(other.split())
    return words <= other_words or other_words <= words
