"""Check dates against the calendar, and cited decisions against the document's own date."""

import re

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Skipped, Verdicts
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label

# Chinese states a decision's date before its number: 于2019年3月12日作出（2018）….
_GAVE = re.compile(r"[，,]?(?:依法)?作出的?了?")


def impossible(paper: Paper) -> Verdicts:
    for place, exists in paper.rules.dates(paper.text):
        template = "There is no such day as “{date}”."
        yield SOUND if exists else Fault(place, template, {"date": paper.words(place)})


def later_decisions(paper: Paper) -> Verdicts:
    own = paper.annotations.identity
    if not own.date:
        yield Skipped("The document's own date was not found.")
        return
    entities = paper.annotations.entities
    for before, entity in zip((None, *entities), entities, strict=False):
        if entity.label is not Label.REF or entity.key in own.keys:
            continue
        years = paper.rules.case_year.findall(entity.text)
        dated = max([entity.fields.get("date", ""), _given_on(paper.text, before, entity), *years])
        if dated > own.date:
            template = "This decision ({date}) is later than the document itself ({own})."
            yield Fault((entity.start, entity.end), template, {"date": dated, "own": own.date})
        elif dated:
            yield SOUND


def _given_on(text: str, before: Entity | None, case: Entity) -> str:
    if before and before.label is Label.DAT and _GAVE.fullmatch(text, before.end, case.start):
        return before.fields.get("date", "")
    return ""
