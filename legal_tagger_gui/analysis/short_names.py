"""The shorter names by which a document goes on to call its people, bodies and laws."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import CITATIONS, Label
from legal_tagger_gui.languages.grammar import is_drawn_from
from legal_tagger_gui.languages.naming import NameRules

_QUOTED = re.compile(r"(?<=[\"“‘'«])([^\W\d][\w&.\s-]{1,40})[\"”’'»]")
_ACRONYM = re.compile(r"([A-Z]{2}[A-Z\d]{0,6})[\"”’'»]?\)")
_WORD = re.compile(r"[^\W\d][\w-]*")


def short_names(
    text: str, named: Sequence[Entity], rules: NameRules, sure: float
) -> dict[str, Label]:
    """Each with the label of its full name. One that may be of a person or a body is left out."""
    labels: dict[str, set[Label]] = defaultdict(set)
    for entity in named:
        parts = _parts(entity, rules) if entity.score >= sure else ()
        for name in (*_defined(text, entity, rules), *parts):
            labels[name].add(entity.label)
    return {name: min(kinds) for name, kinds in labels.items() if len(kinds) == 1}


def _defined(text: str, entity: Entity, rules: NameRules) -> Iterator[str]:
    """Acme Widgets Ltd (“Acme”), but not (the “Company”); False Claims Act (FCA)."""
    if not (between := rules.defines.match(text, entity.end)):
        return
    if acronym := _ACRONYM.match(text, between.end()):
        if _abbreviates(acronym[1], entity.text):
            yield acronym[1]
    elif "the" not in between[0] and (quoted := _QUOTED.match(text, between.end())):
        is_part = set(_WORD.findall(quoted[1])) <= set(_WORD.findall(entity.text))
        if is_part and entity.label not in CITATIONS:
            yield quoted[1]


def _abbreviates(acronym: str, name: str) -> bool:
    """Two letters are more often a country or a province, unless they are the very initials."""
    if len(acronym) == 2:
        return acronym == "".join(word[0] for word in name.split() if word[0].isupper())[:2]
    return is_drawn_from(acronym, name.upper())


def _parts(entity: Entity, rules: NameRules) -> Iterator[str]:
    """A person's surname, or a company's name without its legal form."""
    words = entity.text.split()
    if entity.label is Label.PER and len(words) > 1 and _WORD.fullmatch(words[-1]):
        yield words[-1]
    if (
        entity.label is Label.ORG
        and (bare := rules.company_form.sub("", entity.text)) != entity.text
    ):
        yield bare
