"""The shorter names by which a document goes on to call the people and companies that it names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.naming import NameRules

_QUOTED = re.compile(r"(?<=[\"“‘'«])([^\W\d][\w&.\s-]{1,40})[\"”’'»]")
_WORD = re.compile(r"[^\W\d][\w-]*")


def short_names(text: str, named: Sequence[Entity], rules: NameRules) -> dict[str, Label]:
    """Each with the label of its full name. One that may be of a person or a body is left out."""
    labels: dict[str, set[Label]] = defaultdict(set)
    for entity in named:
        for name in (*_defined(text, entity, rules), *_parts(entity, rules)):
            labels[name].add(entity.label)
    return {name: min(kinds) for name, kinds in labels.items() if len(kinds) == 1}


def _defined(text: str, entity: Entity, rules: NameRules) -> Iterator[str]:
    """Acme Widgets Ltd (“Acme”), but not (the “Company”)."""
    between = rules.defines.match(text, entity.end)
    quoted = between and _QUOTED.match(text, between.end())
    if between and quoted and "the" not in between[0]:
        name = quoted[1]
        is_acronym = name.isupper() and name[0] == entity.text[0]
        if is_acronym or set(_WORD.findall(name)) <= set(_WORD.findall(entity.text)):
            yield name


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
