"""Where a citation leads, in words and as a kind of underline."""

from enum import Enum, auto

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.authorities import is_identified
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import cites_itself


class State(Enum):
    THIS_DOCUMENT = auto()
    FOUND = auto()
    SEVERAL = auto()
    MISSING = auto()

    @property
    def words(self) -> str:
        return {
            State.THIS_DOCUMENT: tr("This document"),
            State.FOUND: tr("In your library"),
            State.SEVERAL: tr("Several documents fit"),
            State.MISSING: tr("Not in your library"),
        }[self]


def state_of(entity: Entity, annotations: Annotations) -> State | None:
    """None for whatever names no authority."""
    if entity.links:
        return State.FOUND if len(entity.links) == 1 else State.SEVERAL
    if not is_identified(entity):
        return None
    return State.THIS_DOCUMENT if cites_itself(entity, annotations) else State.MISSING


def normalised(entity: Entity) -> str:
    """The citation in its usual form, with its pinpoint."""
    if title := entity.fields.get("title"):
        return ", ".join(filter(None, (title, entity.fields.get("pinpoint"))))
    return " ".join(entity.text.split())
