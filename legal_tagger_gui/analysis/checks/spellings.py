"""Find one name, or the number of the case, spelt in two ways."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Verdicts
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.languages.checking import Place
from legal_tagger_gui.languages.grammar import fold
from legal_tagger_gui.languages.slips import slips_among
from legal_tagger_gui.languages.wording import squeezed

Mentions = Mapping[str, list[Entity]]

_WORD = re.compile(r"(?<!['’])\b[^\W\d_]{2,}")  # but not what follows in Demir'in
_SHORTEST_WORD = 4
_SHORTEST_ALONE = 6  # Hall and Hill, with no given name, are likelier two people
# Mario and Maria, Ivanov and Ivanova, Smith and the Smiths
_INFLECTION = re.compile(r"[aeiosy]?$")
_MASKED = re.compile(r"[某×xX*＊甲乙丙丁\d]")
# Relatives share all but one character of their names, so they are told by how they are brought in.
_SOMEBODY_ELSE = re.compile(
    r"(?:[、与和及父母兄弟姐妹哥子女妻夫]|证人|案外人|被害人|父亲|母亲|[表理责]人|股东)[：:]?$"
)


def names(paper: Paper) -> Verdicts:
    people = [entity for entity in paper.annotations.entities if entity.label is Label.PER]
    is_chinese = paper.language is Language.ZH
    mentions = _by_name(paper) if is_chinese else _by_word(people)
    yield from (SOUND for _ in {entity.key for entity in people})
    for odd, usual in slips_among(mentions):
        if not _is_the_odd_one(mentions[odd], mentions[usual]):
            continue
        if is_chinese:
            pair = _chinese_slip(paper, mentions[odd][0], mentions[usual][0])
        else:
            pair = _one_person(odd, usual, mentions)
        if pair:
            yield _fault(*pair, "“{spelling}” is spelt “{usual}” elsewhere.")


def case_numbers(paper: Paper) -> Verdicts:
    """The document's own number, and those of the decisions under appeal."""
    identity = paper.annotations.identity
    mentions: defaultdict[str, list[Entity]] = defaultdict(list)
    for entity in paper.annotations.entities:
        if entity.label is Label.REF and (number := entity.fields.get("number")):
            mentions[squeezed(number)].append(entity)
    ours = {
        number
        for number, same in mentions.items()
        if number == squeezed(identity.number)
        or any(one.key in identity.keys + identity.earlier for one in same)
    }
    yield from (SOUND for _ in ours)
    for odd, usual in slips_among(mentions):
        first, other = mentions[odd][0], mentions[usual][0]
        days = {one.fields.get("date", "") for one in (first, other)} - {""}
        if (
            {odd, usual} & ours
            and len(days) < 2
            and _is_the_odd_one(mentions[odd], mentions[usual])
            and not _stand_together(mentions[odd], mentions[usual])
        ):
            yield _fault(first, other, "The case number “{spelling}” is “{usual}” elsewhere.")


def _is_the_odd_one(odd: list[Entity], usual: list[Entity]) -> bool:
    """A slip is made once. Of two spellings that stand once each, the later is reported."""
    return len(odd) == 1 and (len(usual) > 1 or usual[0].start < odd[0].start)


def _stand_together(odd: list[Entity], usual: list[Entity]) -> bool:
    """Whoever lists two means two."""
    return any(max(odd[0].start - one.end, one.start - odd[0].end) < 6 for one in usual)


def _by_word(people: Iterable[Entity]) -> Mentions:
    mentions = defaultdict(list)
    for person in people:
        for word in _words(person):
            if len(word) >= _SHORTEST_WORD:
                mentions[word].append(person)
    return mentions


def _words(person: Entity) -> list[str]:
    return _WORD.findall(fold(person.text))


def _one_person(odd: str, usual: str, mentions: Mentions) -> tuple[Entity, Entity] | None:
    """The two mentions, if the rest of the name shows that they are of one person."""
    if _INFLECTION.sub("", odd) == _INFLECTION.sub("", usual):
        return None
    (slip,) = mentions[odd]
    rest = set(_words(slip)) - {odd}
    others = [] if _stand_together([slip], mentions[usual]) else mentions[usual]
    for other in others:
        other_rest = set(_words(other)) - {usual}
        if rest and other_rest and (rest <= other_rest or other_rest <= rest):
            return slip, other
    is_alone = not rest or all(len(_words(other)) == 1 for other in others)
    if is_alone and len(others) > 1 and len(usual) >= _SHORTEST_ALONE:
        return slip, others[0]
    return None


def _by_name(paper: Paper) -> Mentions:
    """The people, and the companies too, whose Chinese names are written as one word."""
    mentions = defaultdict(list)
    for entity in paper.annotations.entities:
        name = "".join(entity.text.split())
        if entity.label in (Label.PER, Label.ORG) and not _MASKED.search(name):
            mentions[name].append(entity)
    return mentions


def _chinese_slip(paper: Paper, slip: Entity, usual: Entity) -> tuple[Entity, Entity] | None:
    text, participants = paper.text, {one.name for one in paper.annotations.speakers}
    if usual.text not in participants or slip.text in participants:
        return None
    # The tagger may have cut a name short or long.
    if slip.text in usual.text or usual.text in slip.text or text.count(slip.text) > 1:
        return None
    before = text[max(slip.start - 6, 0) : slip.start]
    if any(
        one.name == usual.text and before.endswith(one.role) for one in paper.annotations.speakers
    ):
        return slip, usual
    is_listed = text.startswith("、", slip.end)
    return (
        None if len(usual.text) < 3 or is_listed or _SOMEBODY_ELSE.search(before) else (slip, usual)
    )


def _fault(slip: Entity, usual: Entity, template: str) -> Fault:
    return Fault(
        _place(slip), template, {"spelling": slip.text, "usual": usual.text}, _place(usual)
    )


def _place(entity: Entity) -> Place:
    return entity.start, entity.end
