"""Give the mentions of one person, body, place or day one key. A wrong merge is worse than none."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import CITATIONS, LEGISLATION, Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.grammar import slug
from legal_tagger_gui.languages.naming import BODIES, NameRules

# Stands for anybody or anything: "...", "omissis", "XXX", "某某".
_MASK = re.compile(r"(?i)\.\.\.|…|\*\*|omissis|^[\W_x×某]*$")
_CLOSES_DEFINITION = re.compile(r"[\"”’'»]?\s*[)），,]")
_HAN = re.compile("[\u3400-\u9fff]")
_LONGEST_DEFINITION = 50
_MOST_NAMESAKES = 100  # in a longer list, such as a roll, no short name is safe to join to another

type Words = tuple[str, ...]


def with_keys(text: str, entities: Sequence[Entity], language: Language) -> list[Entity]:
    """Citations keep the keys that they have. A mask, or what else has none, gets its own."""
    rules = rules_of(language).names
    name_of = cache(lambda label, words: _name(label, words, rules))
    names = [name_of(entity.label, entity.text) for entity in entities]
    people = _people(name for e, name in zip(entities, names, strict=True) if e.label is Label.PER)
    bodies = _bodies(text, entities, names, rules)
    # Two documents may each have an Ayşe Demir, so a person's key holds a mark of the text.
    document = f"{zlib.crc32(''.join(text.split()).encode(errors='replace')):08x}"

    @cache
    def keyed(label: Label, name: str) -> tuple[str, dict[str, str]]:
        if label is Label.PER:
            return f"person:{document}:{people[name]}" if people.get(name) else "", {}
        if label in CITATIONS:  # unparsed, so the same words may mean something else elsewhere
            return f"unparsed:{document}:{slug(name)}" if name else "", {}
        if label is Label.DAT and (day := rules.day(name)):
            return f"date:{day}", {"date": day}
        if label in BODIES:
            name = bodies.get(name, name)
        return f"{label.lower()}:{slug(name)}" if name else "", {}

    spellings = {(entity.text, entity.label) for entity in entities}
    written = {rules.listed(words, label) or words for words, label in spellings}

    @cache
    def listed(words: str, label: Label) -> str:
        """A doubtful ending goes too, if the document also writes the name without it."""
        name = name_of(label, words)
        return name if name != words and name in written else rules.listed(words, label)

    done: list[Entity] = []
    for entity, name in zip(entities, names, strict=True):
        if not entity.key:
            key, fields = keyed(entity.label, name)
            own = f"mention:{document}:{len(done)}"
            fields, shown = {**entity.fields, **fields}, listed(entity.text, entity.label)
            entity = replace(entity, key=key or own, fields=fields, name=shown)
        done.append(entity)
    return done


def _name(label: Label, words: str, rules: NameRules) -> str:
    """The words as a list would give them, with no case suffix.

    Nothing for a mask, nor for an unparsed provision: "section 3" may be of any statute.
    """
    if label in LEGISLATION or _MASK.search(words):
        return ""
    name = " ".join(words.split())
    for ending in (rules.ending, rules.body_ending if label in BODIES else None):
        name = ending.sub("", name) if ending else name
    return name.replace(" ", "") if _HAN.search(name) else name


def _people(names: Iterable[str]) -> dict[str, str]:
    """Each name's person. A part of a name joins the only fuller name that it fits."""
    words_of = {name: tuple(slug(name).split("-")) for name in names if name}
    spellings = set(words_of.values())
    by_word: dict[str, set[Words]] = defaultdict(set)
    for words in spellings:
        for word in words:
            by_word[word].add(words)

    def person(words: Words) -> str:
        whole = _whole(words)
        # Initials fit too many, and two words are a full name already.
        if len(whole) != 1 or len(by_word[whole[0]]) > _MOST_NAMESAKES:
            return "-".join(_sorted(words))
        fuller = {_sorted(other) for other in by_word[whole[0]] if _abbreviates(words, other)}
        fullest = max(fuller, key=lambda other: sum(map(len, other)), default=words)
        alone = all(other == fullest or _abbreviates(other, fullest) for other in fuller)
        return "-".join(_sorted(fullest if alone else words))

    person_of = {words: person(words) for words in spellings}
    people = {name: person_of[words] for name, words in words_of.items()}
    for surname in filter(_HAN.fullmatch, words_of):  # 杨 alone
        bearers = [name for name in words_of if name != surname and name.startswith(surname)]
        people[surname] = people[bearers[0]] if len(bearers) == 1 else surname
    return people


def _whole(words: Words) -> list[str]:
    return [word for word in words if len(word) > 1]


def _sorted(words: Words) -> Words:
    """ROSSI MARIO is Mario Rossi, but A.B. is not B.A."""
    return tuple(sorted(words)) if _whole(words) else words


def _abbreviates(short: Words, full: Words) -> bool:
    """Smith and J. Smith abbreviate Jane Smith."""
    whole = _whole(short)
    rest = [word for word in full if word not in whole]
    initials = [word for word in short if len(word) == 1]
    return (
        len(whole) == 1
        and whole[0] in full
        and sum(map(len, full)) > sum(map(len, short))
        and all(any(word.startswith(initial) for word in rest) for initial in initials)
    )


def _bodies(
    text: str, entities: Sequence[Entity], names: Sequence[str], rules: NameRules
) -> dict[str, str]:
    """The full name of each short one: defined as such, or a company's less its legal form."""
    named = [pair for pair in zip(entities, names, strict=True) if pair[0].label in BODIES]
    meanings: dict[str, dict[str, str]] = defaultdict(dict)  # by the slug of the short name
    for (entity, full), (following, short) in pairwise(named):
        if (
            len(full) > len(short) > 0
            and following.start - entity.end < _LONGEST_DEFINITION
            and rules.defines.fullmatch(text, entity.end, following.start)
            and _CLOSES_DEFINITION.match(text, following.end)
        ):
            meanings[slug(short)].setdefault(_letters(full), full)
    distinct = dict.fromkeys(name for _, name in named if name)
    spelling: dict[str, str] = {}  # S.r.l. and SRL are one
    for name in distinct:
        spelling.setdefault(_letters(name), name)
        if (bare := rules.company_form.sub("", name)) != name:
            meanings[slug(bare)].setdefault(_letters(name), name)
    full_names = {}
    for name in distinct:
        options = meanings.get(slug(name), {})
        full_names[name] = spelling[next(iter(options)) if len(options) == 1 else _letters(name)]
    return full_names


def _letters(name: str) -> str:
    return slug(name).replace("-", "")
