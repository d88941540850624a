"""Decide whether a citation means a given document."""

from legal_tagger_gui.document.annotations import Entity, Identity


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
