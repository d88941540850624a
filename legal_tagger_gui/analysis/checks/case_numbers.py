"""Find the number of the case, or of the decision under appeal, written in two ways."""

from collections import defaultdict

from legal_tagger_gui.analysis.checks.spelling import misspelt, odd_ones
from legal_tagger_gui.analysis.checks.verdicts import SOUND, Paper, Verdicts
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.authorities import same_forum
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.wording import squeezed

_TEMPLATE = "The case number “{spelling}” is “{usual}” elsewhere."


def variants(paper: Paper) -> Verdicts:
    identity = paper.annotations.identity
    mentions: defaultdict[str, list[Entity]] = defaultdict(list)
    for entity in paper.annotations.entities:
        if entity.label in (Label.REF, Label.ACT) and (number := entity.fields.get("number")):
            mentions[squeezed(number)].append(entity)
    keys = {*identity.keys, *identity.earlier}
    ours = {number for number, same in mentions.items() if any(one.key in keys for one in same)}
    ours |= {squeezed(identity.number)} & mentions.keys()
    yield from (SOUND for _ in ours)
    places = {number: [(one.start, one.end) for one in same] for number, same in mentions.items()}
    for odd, usual in odd_ones(places, apart=3):
        if {odd, usual} & ours and _could_be_one(mentions[odd][0], mentions[usual][0]):
            yield misspelt(paper, _TEMPLATE, places[odd][0], places[usual][0])


def _could_be_one(one: Entity, other: Entity) -> bool:
    dates, forums, numbers, registers = (
        [entity.fields.get(name, "") for entity in (one, other)]
        for name in ("date", "forum", "number", "register")
    )
    # An act has a number in its office's register and another in the general one. Two numbers
    # lead to one key only if the heading states both.
    if one.label is Label.ACT and (one.key == other.key or registers[0] != registers[1]):
        return False
    # A body issues many acts a year, so only its date ties an act to another.
    needs_date = all(dates) or Label.ACT in (one.label, other.label)
    if needs_date and not (dates[0] and dates[0] == dates[1]):
        return False
    # A Chinese court numbers the rulings of one case 182号, 182-1号, 182-2号.
    dockets = {number.removesuffix("号").partition("-")[0] for number in numbers}
    return same_forum(*forums) and not (numbers[0].endswith("号") and len(dockets) == 1)
