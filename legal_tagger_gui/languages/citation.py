"""What a language's citation grammar is given, and what it gives back."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.document.labels import Label

# Recalled by "Id.", "aynı Kanun" or "该法": whatever was cited last.
PREVIOUS = "previous"
# The value of the field "stage" in a citation of the decision under appeal.
EARLIER = "earlier"

type Span = tuple[int, int, Label]


@dataclass(frozen=True, slots=True)
class Mention:
    """The words of one citation, with their surroundings."""

    text: str
    before: str = ""
    after: str = ""
    court: str = ""  # the last COU within `before`, or the court of the citation just before
    since_court: str = ""  # the text between that court and the citation
    own: Identity = field(default_factory=Identity)  # of the citing document


@dataclass(frozen=True, slots=True)
class Citation:
    """What a grammar reads in a mention. Empty fields are dropped later."""

    key: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    lookups: tuple[str, ...] = ()
    # What a shorter form elsewhere in the document may call this authority.
    names: tuple[str, ...] = ()
    # The names that this form uses, the surest first. A fuller citation that has one takes over.
    recalls: tuple[str, ...] = ()
    # The key is only the usual meaning of the name, and falls if the document gives it two.
    presumed: bool = False


@dataclass(frozen=True, slots=True)
class CitationRules:
    parsers: Mapping[Label, Callable[[Mention], Citation]]  # that of LEG reads LAW too
    # The spans of a text that can be nothing but citations.
    find_extents: Callable[[str], Iterable[Span]]
    # What stands between two cases that the tagger has run together.
    parting: re.Pattern[str]
    # What a document's heading and closing lines say that it is.
    read_identity: Callable[[str], Identity]
    # The same identity, with the keys and the forum that follow from what it states.
    with_keys: Callable[[Identity], Identity]
