"""What analysis finds in a document: plain data over code-point offsets, end exclusive."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from legal_tagger_gui.document.labels import Label, Language


@dataclass(frozen=True, slots=True)
class Entity:
    start: int
    end: int
    label: Label
    text: str
    score: float = 1.0
    # The same for every mention of one thing. A citation's key names the authority alone.
    key: str = ""
    # The parsed parts of a citation, such as court, number, date and pinpoint.
    fields: Mapping[str, str] = field(default_factory=dict)
    # The keys under which a citation looks for its target: compare Identity.keys.
    lookups: tuple[str, ...] = ()
    # Paths of the library files that a citation leads to.
    links: tuple[str, ...] = ()
    # The words as a list gives them, with no case suffix and no split word. Empty if as written.
    name: str = ""


@dataclass(frozen=True, slots=True)
class Relation:
    kind: str
    head: int  # an index into the entities, as is tail
    tail: int
    attribute: str = ""


@dataclass(frozen=True, slots=True)
class SpeakerMention:
    start: int
    end: int
    kind: Literal["status", "name"]


type Capacity = Literal["judge", "clerk", "party", "counsel", "witness", "other"]
# The claimant is whoever brings the proceedings: also an appellant, or the prosecution.
type Camp = Literal["claimant", "respondent", "third party"]


@dataclass(frozen=True, slots=True)
class Speaker:
    """Somebody who takes part. In a judgment, or if they say nothing, they have no turns."""

    name: str  # empty when the record gives only a role
    role: str  # in the document's own words
    mentions: tuple[SpeakerMention, ...] = ()
    capacity: Capacity = "other"
    side: Camp | None = None
    represents: tuple[str, ...] = ()  # the clients, as the document names them
    absent: bool = False  # recorded as not attending
    unlisted: bool = False  # the record lists its participants, and this label fits none of them


@dataclass(frozen=True, slots=True)
class Turn:
    """What one label introduces, the label included."""

    start: int
    end: int
    label: tuple[int, int]
    speakers: tuple[int, ...]  # indexes into the speakers; empty when nobody fits
    # Empty unless the turn is doubtful. Then it holds everybody whom the label may stand for,
    # the likeliest first, and `speakers` is only the best guess among them.
    candidates: tuple[int, ...] = ()

    @property
    def doubtful(self) -> bool:
        return bool(self.candidates)


@dataclass(frozen=True, slots=True)
class Related:
    source: str
    why: str  # one of library.related.REASONS
    title: str = ""
    shared: tuple[str, ...] = ()  # the rare authorities that both cite, if that is the reason


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that the reader should know. With start == end it marks a place, not words."""

    kind: str
    start: int
    end: int
    message: str  # in English
    # A check's message is template.format(**values), so that the template can be translated.
    template: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    compare: tuple[int, int] | None = None  # the other words, with which these disagree


@dataclass(frozen=True, slots=True)
class Check:
    """Whether a check ran. Its title and reason are fixed English sentences, to be translated."""

    kind: str  # that of its findings
    title: str
    compared: int = 0  # how many labels, dates, amounts or the like
    skipped: str = ""  # why it could not run; empty if it ran
    unchecked: tuple[str, ...] = ()  # what it had to pass over: statutes missing from the list


@dataclass(frozen=True, slots=True)
class Note:
    """What the user wrote about some words. It is private: an export holds it only on request."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Identity:
    """Which decision or act a document is. What its text does not state is empty."""

    court: str = ""  # or the body that issued an act
    number: str = ""  # as a lawyer would write it
    date: str = ""  # YYYY-MM-DD
    title: str = ""
    # The keys by which other documents cite this one. A pleading or a record has none.
    # The first is the Entity.key of a full citation.
    keys: tuple[str, ...] = ()
    # The court or body as normalised words, to compare with a citation's field "forum".
    forum: str = ""
    # The Entity.key of each citation in this document that is an earlier stage of its own case.
    earlier: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Annotations:
    language: Language | None  # None when the text is in none of the four, and so is not tagged
    entities: tuple[Entity, ...] = ()  # in order, never overlapping
    relations: tuple[Relation, ...] = ()
    speakers: tuple[Speaker, ...] = ()
    turns: tuple[Turn, ...] = ()
    related: tuple[Related, ...] = ()
    findings: tuple[Finding, ...] = ()  # those of the reader included
    identity: Identity = Identity()
    notes: tuple[Note, ...] = ()
    checks: tuple[Check, ...] = ()  # every check, run or not; none if the text was not tagged
