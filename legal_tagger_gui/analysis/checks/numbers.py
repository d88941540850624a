"""Check amounts in words against their figures, and ID numbers against themselves."""

import re

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Skipped, Verdicts
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.checking import Place

_PARTICULARS = 160  # characters in which a person's date of birth stands by the number
_NEXT_PERSON = re.compile(r"[;；]|[。.]\s*\n|\n\s*\n")


def amounts(paper: Paper) -> Verdicts:
    for place, in_words, in_figures in paper.rules.amounts(paper.text):
        # Words often leave out the cents.
        if in_words == in_figures or str(in_words) == str(int(in_figures)):
            yield SOUND
        else:
            values = {"words": f"{in_words:f}", "figures": f"{in_figures:f}"}
            yield Fault(place, "The words say {words}, and the figures {figures}.", values)


def id_numbers(paper: Paper) -> Verdicts:
    if not paper.rules.id_numbers:
        yield Skipped("No ID number with a check digit is known for this language.")
        return
    previous = 0
    for place, adds_up, birth in paper.rules.id_numbers(paper.text):
        values = {"number": paper.words(place)}
        stated, where = _stated_birth(paper, max(previous, place[0] - _PARTICULARS), place[0])
        if not adds_up:
            yield Fault(place, "The ID number {number} fails its check digit.", values)
        elif birth and stated and not stated.endswith(birth):
            template = "The ID number {number} is not that of somebody born on {date}."
            yield Fault(place, template, {**values, "date": stated}, where)
        else:
            yield SOUND
        previous = place[1]


def _stated_birth(paper: Paper, start: int, end: int) -> tuple[str, Place | None]:
    """The last date of birth in a stretch of text, if it is of the person named at its end."""
    births = list(paper.rules.birth.finditer(paper.text, start, end)) if paper.rules.birth else []
    if not births or _NEXT_PERSON.search(paper.text, births[-1].end(), end):
        return "", None
    place = births[-1].span(births[-1].lastindex or 0)
    return rules_of(paper.language).names.day(paper.words(place)), place
