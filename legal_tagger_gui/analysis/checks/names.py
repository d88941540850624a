"""Find one name spelt in two ways."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from legal_tagger_gui.analysis.checks.spelling import misspelt, odd_ones
from legal_tagger_gui.analysis.checks.verdicts import SOUND, Paper, Verdicts
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.languages.checking import Place
from legal_tagger_gui.languages.grammar import fold

_TEMPLATE = "“{spelling}” is spelt “{usual}” elsewhere."
_MOST_PAIRS = 100  # each costs a pass over the text

# It opens with plain ranges, which a search skips through far quicker than classes such as \w.
_CAPITALISED = re.compile(r"[A-ZÀ-\uffff](?<=[^\W\d])(?<!\w\w)[^\W\d_]{3,30}+\b")
_WORD_BEFORE = re.compile(r"\b([^\W\da-z_][^\W\d_]*)\.?\s{1,3}$")
_WORD_AFTER = re.compile(r"[^\S\n]{1,3}([^\W\da-z_][^\W\d_]+)")
# Mario and Maria, Ivanov and Ivanova, Smith and the Smiths
_INFLECTION = re.compile(r"[aeiosy]?$")
_SHORTEST_ALONE = 5  # Hall and Hill, with no given name, are likelier two people

_MASKED = re.compile(r"[某×xX*＊甲乙丙丁\d]")
# Relatives share all but one character of their names, so they are told by how they are brought in.
_SOMEBODY_ELSE = re.compile(r"(?:[父母兄弟姐妹哥子女妻夫亲]|证人|案外人|[又别原用化]名)[：:]?$")


def variants(paper: Paper) -> Verdicts:
    people = [entity for entity in paper.annotations.entities if entity.label is Label.PER]
    yield from (SOUND for _ in {person.key for person in people})
    is_chinese = paper.language is Language.ZH
    for odd, usual in _chinese_slips(paper) if is_chinese else _slips(paper, people):
        yield misspelt(paper, _TEMPLATE, odd, usual)


def _slips(paper: Paper, people: Sequence[Entity]) -> Iterator[tuple[Place, Place]]:
    """Of every word with a capital, since the tagger may miss a name for its very slip."""
    text, folded = paper.text, cache(fold)
    names = {folded(word) for person in people for word in _CAPITALISED.findall(person.text)}
    heads, tails = {name[:2] for name in names}, {name[-2:] for name in names}
    places = defaultdict(list)
    for match in _CAPITALISED.finditer(text) if names else ():
        word = folded(match[0])
        if match[0][0].isupper() and (word[:2] in heads or word[-2:] in tails):
            places[word].append(match.span())
    pairs = (pair for pair in odd_ones(places, apart=4) if names.intersection(pair))
    for odd, usual in islice(pairs, _MOST_PAIRS):
        if _INFLECTION.sub("", odd) == _INFLECTION.sub("", usual):
            continue
        own = _neighbours(text, places[odd][0])
        shared = own & set().union(*(_neighbours(text, place) for place in places[usual][:50]))
        is_somebody_else = any(len(word) > 2 or word in names for word in own - shared)
        if shared & names:  # Ayşe Demir, Ayşe Demri
            yield places[odd][0], places[usual][0]
        elif len(usual) >= _SHORTEST_ALONE and odd[0] == usual[0] and not is_somebody_else:
            is_a_word = any(f" {word} " in text for word in (odd, usual))  # Rather and Ratner
            is_sure = shared or names >= {odd, usual} or (usual in names and len(places[usual]) > 1)
            if is_sure and not is_a_word:
                yield places[odd][0], places[usual][0]


def _neighbours(text: str, place: Place) -> set[str]:
    """The given name, surname or title beside a word."""
    start, end = place
    beside = _WORD_BEFORE.search(text, max(start - 30, 0), start), _WORD_AFTER.match(text, end)
    return {fold(match[1]) for match in beside if match and match[1][0].isupper()}


def _chinese_slips(paper: Paper) -> Iterator[tuple[Place, Place]]:
    """Of people, and of the companies that are parties."""
    text = paper.text
    participants = {speaker.name for speaker in paper.annotations.speakers}
    in_labels = {at for turn in paper.annotations.turns for at in range(*turn.label)}
    places, people = defaultdict(list), set()
    for entity in paper.annotations.entities:
        if entity.label in (Label.PER, Label.ORG) and not _MASKED.search(entity.text):
            places[entity.text].append((entity.start, entity.end))
            people |= {entity.text} if entity.label is Label.PER else set()
    for odd, usual in islice(odd_ones(places, apart=4), _MOST_PAIRS):
        listed = len(participants & {odd, usual})
        start = places[odd][0][0]
        if start in in_labels or odd in usual or usual in odd:  # the tagger has misjudged its edges
            continue
        if listed == 2 or text.count(odd) > 1 or _SOMEBODY_ELSE.search(text, start - 4, start):
            continue
        if (
            (listed or usual in people)
            if len(usual) > 2
            else (usual in participants and odd[0] == usual[0])
        ):
            yield places[odd][0], places[usual][0]
