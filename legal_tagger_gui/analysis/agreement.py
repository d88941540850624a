"""Make the mentions of one name agree: what is plain in one sentence settles it in the others."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from legal_tagger_gui.analysis.short_names import short_names
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import CITATIONS, LEGISLATION, Label, Language
from legal_tagger_gui.languages import rules_of

_REPEATED = frozenset({Label.PER, Label.ORG, Label.ORG_PA})
_SHORTENED = _REPEATED | LEGISLATION | {Label.COU}
_SURE = 0.8
_DOUBTFUL = 0.5
_LEAST_SCORE = 0.2
# A missed name costs a lawyer most, and a citation with a doubtful edge is still a citation.
_LEAST_SCORES = dict.fromkeys({Label.PER, *CITATIONS}, 0.06)
REPEAT_SCORE = 0.5  # the model did not see it there, so a reviewer should look
_LONGEST_NAME = 80
_GIVEN_NAME = re.compile(r"(?:\w|\b[A-Z][a-z]\.) ([A-Z][a-z]{3,20}) \Z")  # within a sentence


def agree(text: str, entities: Sequence[Entity], language: Language) -> list[Entity]:
    rules = rules_of(language).names
    voted = _voted([e for e in entities if not (rules.term and rules.term.fullmatch(e.text))])
    named = [e for e in voted if e.score >= _DOUBTFUL and e.label in _SHORTENED]
    short = short_names(text, named, rules, _SURE)
    voted = _relabelled(voted, short)
    sure = {e.text: e.label for e in named if e.score >= _SURE and e.label in _REPEATED} | short
    plain = set() if language is Language.ZH else set(text.split())
    repeats = list(_occurrences(text, _distinctive(sure, plain, language), language))

    # A doubtful span gives way to a name that is sure elsewhere, unless it may be a longer name.
    known = np.zeros(len(text), bool)
    for repeat in repeats:
        known[repeat.start : repeat.end] = True
    likely = (e for e in voted if e.score >= _LEAST_SCORES.get(e.label, _LEAST_SCORE))
    kept = [entity for entity in likely if not _gives_way(entity, known, language)]
    taken = np.zeros(len(text), bool)
    for entity in kept:
        taken[entity.start : entity.end] = True
    free = (repeat for repeat in repeats if not taken[repeat.start : repeat.end].any())
    added = [repeat for repeat in free if not _ends_another_name(text, repeat, plain)]
    agreed = sorted(kept + added, key=lambda entity: entity.start)
    for place in list(rules.find_case_names(text, agreed)) if rules.find_case_names else ():
        agreed[place] = replace(agreed[place], label=Label.REF, score=REPEAT_SCORE)
    return agreed


def _voted(entities: Sequence[Entity]) -> list[Entity]:
    """A mention that is not sure takes the label that the same words mostly have."""
    votes: dict[str, dict[Label, float]] = defaultdict(lambda: defaultdict(float))
    for entity in entities:
        votes[entity.text][entity.label] += entity.score
    voted = []
    for entity in entities:
        scores = votes[entity.text]
        if len(scores) > 1 and entity.score < _SURE and any(map(str.isalpha, entity.text)):
            entity = replace(entity, label=max(scores, key=scores.__getitem__))
        voted.append(entity)
    return voted


def _relabelled(entities: Sequence[Entity], short: Mapping[str, Label]) -> list[Entity]:
    """A short name takes the label of its full name, unless a case or a place is called so too."""
    cases = (e.text.replace(",", " ").split() for e in entities if e.label is Label.REF)
    in_cases = {word for words in cases if len(words) > 1 for word in words}

    def stays(entity: Entity) -> bool:
        is_case = entity.label is Label.REF and entity.text in in_cases
        return entity.score >= _SURE and (is_case or entity.label is Label.LOC)

    return [
        e if short.get(e.text, e.label) is e.label or stays(e) else replace(e, label=short[e.text])
        for e in entities
    ]


def _distinctive(
    names: Mapping[str, Label], plain: set[str], language: Language
) -> dict[str, Label]:
    """Masks, initials, plain words and a Chinese surname alone stand for too much else."""

    def is_distinctive(name: str) -> bool:
        if language is Language.ZH:
            return len(name) >= 2 and name[0].isalpha()
        return name[:1].isupper() and sum(map(str.isalpha, name)) >= 3 and name.lower() not in plain

    return {n: label for n, label in names.items() if len(n) <= _LONGEST_NAME and is_distinctive(n)}


def _ends_another_name(text: str, repeat: Entity, plain: set[str]) -> bool:
    """Half a stranger's name would be taken for the known person's."""
    if repeat.label is not Label.PER or not repeat.text.isalpha():
        return False
    before = _GIVEN_NAME.search(text, max(repeat.start - _LONGEST_NAME, 0), repeat.start)
    return before is not None and before[1].lower() not in plain


def _gives_way(entity: Entity, known: np.typing.NDArray[np.bool_], language: Language) -> bool:
    if entity.score >= _DOUBTFUL or entity.label not in _REPEATED:
        return False
    start, end = entity.start, entity.end
    if known[start:end].all():
        return bool(known[max(start - 1, 0) : start].any() or known[end : end + 1].any())
    return language is Language.ZH and entity.label is Label.PER and bool(known[start:end].any())


def _occurrences(text: str, names: Mapping[str, Label], language: Language) -> Iterator[Entity]:
    """Where the names stand as whole words, the longest first, in time linear in the text."""
    if not names:
        return
    lengths: dict[str, list[int]] = defaultdict(list)
    for opening, length in sorted({(name[:2], len(name)) for name in names}, reverse=True):
        lengths[opening].append(length)
    spaced = language is not Language.ZH
    initials = re.escape("".join({opening[0] for opening in lengths}))
    reached = 0
    for initial in re.finditer(f"[{initials}]" + r"(?<!\w.)" * spaced, text):
        start = initial.start()
        for length in lengths.get(text[start : start + 2], ()) if start >= reached else ():
            end = start + length
            if (name := text[start:end]) in names and not (
                spaced and text[end : end + 1].isalnum()
            ):
                reached = start + len(name)
                yield Entity(start, reached, names[name], name, REPEAT_SCORE)
                break
