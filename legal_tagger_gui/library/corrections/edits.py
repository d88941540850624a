"""What a reviewer can change, as plain data.

An edit names words and people, never an index or a key of one analysis, so that it means the same
to a newer model. Class and field names are the stored format: add to them, but never rename.
"""

from msgspec import Struct

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.library.corrections.quotes import Quote


class Term(Struct, frozen=True):
    """An entry of the user's own list, which is tagged in every document."""

    text: str
    label: Label


class Who(Struct, frozen=True):
    name: str
    role: str
    nth: int = 0  # among the speakers with this very name and role


def who(annotations: Annotations, speaker: int) -> Who:
    names = [(other.name, other.role) for other in annotations.speakers]
    return Who(*names[speaker], nth=names[:speaker].count(names[speaker]))


class _Edit(Struct, frozen=True, tag=True, tag_field="edit"):
    pass


class Tag(_Edit, frozen=True):
    """Add a mention, change its label, or with its own label accept it: its score becomes 1.

    `everywhere` also takes the same words elsewhere, unless they are part of a longer mention.
    """

    at: Quote
    label: Label
    everywhere: bool = False


class Untag(_Edit, frozen=True):
    at: Quote
    label: Label
    everywhere: bool = False


class Move(_Edit, frozen=True):
    """Give a mention other edges."""

    at: Quote
    to: Quote
    label: Label
    everywhere: bool = False


class Merge(_Edit, frozen=True):
    """The thing that one mention names, with all its mentions, is that named by another."""

    at: Quote
    into: Quote


class Split(_Edit, frozen=True):
    """These mentions name a thing of their own."""

    mentions: tuple[Quote, ...]


class ChooseTarget(_Edit, frozen=True):
    """`everywhere` takes every citation of the same authority."""

    at: Quote
    digest: str | None  # Target.digest, or None for no link at all
    everywhere: bool = False


class WriteNote(_Edit, frozen=True):
    """It replaces any note on the same words. With no text, it deletes that note."""

    at: Quote
    text: str


class AssignTurns(_Edit, frozen=True):
    """Say who speaks, or confirm it. Somebody new is added, which is how a speaker is split.

    `everywhere` takes every turn whose label has the same words.
    """

    labels: tuple[Quote, ...]  # of Turn.label
    speakers: tuple[Who, ...]
    everywhere: bool = False


class MergeSpeakers(_Edit, frozen=True):
    speaker: Who
    into: Who


class RenameSpeaker(_Edit, frozen=True):
    speaker: Who
    name: str
    role: str


class Dismiss(_Edit, frozen=True):
    at: Quote  # of the finding
    kind: str


class SetIdentity(_Edit, frozen=True):
    at: Quote  # the heading, so that another decision saved under this name is not taken for it
    court: str
    number: str
    date: str  # YYYY-MM-DD
    title: str


class Discard(_Edit, frozen=True):
    """Stop showing an edit that has gone adrift."""

    adrift: Edit


# These two are plain unions, because `isinstance` takes no type alias.
MentionEdit = Tag | Untag | Move | Merge | Split | ChooseTarget
SpeakerEdit = AssignTurns | MergeSpeakers | RenameSpeaker
type Edit = MentionEdit | SpeakerEdit | WriteNote | Dismiss | SetIdentity | Discard
