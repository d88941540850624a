"""What a check is given, and what it says of each thing that it looks at."""

from collections.abc import Iterator
from dataclasses import dataclass

from legal_tagger_gui.document.annotations import Annotations, Finding
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages.checking import CheckRules, Place
from legal_tagger_gui.languages.wording import spaced


@dataclass(frozen=True, slots=True)
class Paper:
    """The document under check."""

    text: str
    language: Language
    annotations: Annotations
    rules: CheckRules

    def words(self, place: Place) -> str:
        return self.text[slice(*place)]


@dataclass(frozen=True, slots=True)
class Sound:
    """It was compared, and agrees."""


@dataclass(frozen=True, slots=True)
class Unchecked:
    """There is nothing to compare it with."""

    name: str


@dataclass(frozen=True, slots=True)
class Skipped:
    """The whole check cannot run."""

    reason: str


@dataclass(frozen=True, slots=True)
class Fault:
    place: Place
    template: str
    values: dict[str, str]
    compare: Place | None = None

    def as_finding(self, kind: str) -> Finding:
        values = {name: spaced(value) for name, value in self.values.items()}
        message = self.template.format(**values)
        return Finding(kind, *self.place, message, self.template, values, self.compare)


type Verdicts = Iterator[Sound | Unchecked | Skipped | Fault]
SOUND = Sound()
