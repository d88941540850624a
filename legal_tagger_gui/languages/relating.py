"""What a language says about how two names are related."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.languages.grammar import grammar

# Which of the two is the part or the located thing. "lesser" needs their ranks to differ.
type Head = Literal["first", "second", "lesser"]


class Sort(NamedTuple):
    """What an entity is, more finely than its label says."""

    name: str
    rank: int = 0  # a street is below a town, an ufficio below a settore


class Office(NamedTuple):
    start: int
    end: int
    alone: bool  # on its line, which leaves no doubt about its edges


@dataclass(frozen=True, slots=True)
class Phrase:
    kind: str
    attribute: str
    head: Head
    # Reads from one entity to the other in lower case, with every entity as its sort's name:
    # "<person>, nata a <place>".
    pattern: re.Pattern[str]
    lead: re.Pattern[str]  # what must stand just before the first


def phrase(relation: tuple[str, str], head: Head, pattern: str, lead: str = "") -> Phrase:
    """For a kind and its attribute. A space in a pattern is any white space, or none."""
    return Phrase(*relation, head, grammar(pattern), grammar(f"{lead}$"))


@dataclass(frozen=True, slots=True)
class RelationRules:
    find_offices: Callable[[str], Iterable[Office]]
    sort_of: Callable[[Entity], Sort]
    phrases: Callable[[], tuple[Phrase, ...]]  # the first that fits a pair decides
