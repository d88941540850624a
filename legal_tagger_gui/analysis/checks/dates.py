"""Check dates against the calendar, and cited decisions against the document's own date."""

import re

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Skipped, Verdicts
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages import rules_of

# Chinese states a decision's date before its number: 于2019年3月12日作出（2018）….
_GAVE = re.compile(r"[，,]?(?:依法)?作出的?了?")
_MOST_SLIPS = 3  # with more, it is the document's date that is in doubt


def impossible(paper: Paper) -> Verdicts:
    for place, exists in paper.rules.dates(paper.text):
        template = "There is no such day as “{date}”."
        yield SOUND if exists else Fault(place, template, {"date": paper.words(place)})


def later_decisions(paper: Paper) -> Verdicts:
    own = paper.annotations.identity
    if not own.date:
        yield Skipped("The document's own date was not found.")
        return
    entities, day = paper.annotations.entities, rules_of(paper.language).names.day
    later = []
    for before, entity in zip((None, *entities), entities, strict=False):
        if entity.label is not Label.REF or entity.key in own.keys:
            continue
        years = paper.rules.case_year.findall(entity.text)
        dated = max(
            [
                entity.fields.get("date") or day(entity.text),
                _given_on(paper.text, before, entity),
                *years,
            ]
        )
        if dated > own.date:
            template = "This decision ({date}) is later than the document itself ({own})."
            values = {"date": dated, "own": own.date}
            later.append(Fault((entity.start, entity.end), template, values))
        elif dated:
            yield SOUND
    if len(later) > _MOST_SLIPS:
        template = "{count} cited decisions are later than {own}. Is that the document's date?"
        later = [Fault(later[0].place, template, {"count": str(len(later)), "own": own.date})]
    yield from later


def _given_on(text: str, before: Entity | None, case: Entity) -> str:
    if before and before.label is Label.DAT and _GAVE.fullmatch(text, before.end, case.start):
        return before.fields.get("date", "")
    return ""
