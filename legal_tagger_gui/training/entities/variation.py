"""Vary examples as documents vary: other names and numbers, capitals, line breaks, OCR slips."""

import re
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.training.entities.examples import UNKNOWN, Example, Labels, Span
from legal_tagger_gui.training.entities.lists import Lists

_PERSON = frozenset({Label.PER})
_BODY = frozenset({Label.ORG})
_NAMED = frozenset({Label.ORG, Label.COU, Label.LOC})
_WORD = re.compile(r"(?<!['’])\b[^\W\d]{3,}")
_LONG_WORD = re.compile(r"\b[^\W\d]{6,}")
_PLAIN_WORD = re.compile(r"(?<= )[a-zçğıöşüàèéìòù]{4,}(?= )")
_ACRONYM = re.compile("[A-Z]{2,5}")
_NUMBER = re.compile(r"(?<!\d)(?!19|20)\d{3,}")
_TITLE_BEFORE_MASK = re.compile(r"\w.*\.\.\.")
_MISREAD = str.maketrans("lIiıoO015SecşğçüöàèB", "1lli00OlS5cesgcuoae8")
_DETACHED = re.compile(r" (?=[,;:)’]|\.(?!\.))|(?<=[(’]) ")
_CHINESE_MASKS = ("某", "某某", "某甲", "某乙", "某丙", "某1", "某2", "×", "××", "XX", "*")


def _is_case_name(mention: str, labels: Labels) -> bool:
    """One party's name can stand for a case only in a few places."""
    return labels == {Label.REF} and mention.isalpha()


class Varier:
    def __init__(
        self,
        language: Language,
        examples: Iterable[Example],
        texts: Iterable[str],
        lists: Lists,
        random: Random,
    ) -> None:
        self._language, self._lists, self._random = language, lists, random
        self._towns = set(lists.towns)
        self._plain_words = sorted({w for text in texts for w in _PLAIN_WORD.findall(text[:5000])})
        found: dict[Labels, dict[str, None]] = defaultdict(dict)
        for example in examples:
            for start, end, labels in example.spans:
                if not _is_case_name(mention := example.text[start:end], labels):
                    found[labels][mention] = None
        self._mentions = {labels: list(texts) for labels, texts in found.items()}
        people = self._mentions[_PERSON]
        if language is Language.ZH:
            self._name_parts = [c for name in people for c in name[1:] if c.isalpha() and c != "某"]
        else:
            words = {word for name in people for word in _WORD.findall(name) if word.istitle()}
            self._name_parts = sorted(words)
            self._initials = [word[0] for word in self._name_parts]

    def vary(self, example: Example) -> Example:
        parts: list[str] = []  # the text between spans and the spans, in turn
        swapped: dict[str, str] = {}
        position, swapping = 0, self._chance(0.7)
        for start, end, labels in example.spans:
            mention = example.text[start:end]
            if swapping and mention not in swapped:
                swapped[mention] = self._swap(mention, labels)
            parts += [self._reword(example.text[position:start]), swapped.get(mention, mention)]
            position = end
        parts = self._restyle([*parts, self._reword(example.text[position:])])

        spans, position = [], 0
        for before, mention, span in zip(parts[::2], parts[1::2], example.spans, strict=False):
            start = position + len(before)
            position = start + len(mention)
            spans.append(Span(start, position, span.labels))
        return Example("".join(parts), tuple(spans), example.unmarked)

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _reword(self, text: str) -> str:
        """Rare words between the spans, so that a word is not taken for a name for being rare."""
        if self._language is Language.ZH:
            return text

        def other(word: re.Match[str]) -> str:
            if not self._chance(0.04):
                return word[0]
            return self._like(word[0], self._random.choice(self._plain_words))

        return _LONG_WORD.sub(other, text)

    def _swap(self, mention: str, labels: Labels) -> str:
        if labels == UNKNOWN or _is_case_name(mention, labels):
            return mention
        if labels == _PERSON:
            return self._person(mention)
        if self._chance(0.3):
            mention = self._random.choice(self._mentions.get(labels, [mention]))
        if labels == _BODY and self._language is not Language.ZH and self._chance(0.25):
            return self._short_name(mention)
        if labels <= _NAMED and self._chance(0.6):
            mention = self._rename(mention, company=Label.ORG in labels)
        return _NUMBER.sub(lambda _: str(self._random.randrange(100, 10_000)), mention)

    def _person(self, mention: str) -> str:
        choice, lists = self._random.choice, self._lists
        if _TITLE_BEFORE_MASK.match(mention) or self._chance(0.25):
            return mention
        if self._language is Language.ZH:
            length = 1 + self._chance(0.65)
            given = "".join(self._random.choices(self._name_parts, k=length))
            others = choice(
                [given, given, given, choice(lists.given_names), choice(_CHINESE_MASKS)]
            )
            return mention if len(mention) == 1 else choice(lists.surnames) + others
        if self._chance(0.25):
            other = choice(self._mentions[_PERSON])
            return mention if _TITLE_BEFORE_MASK.match(other) else other
        if mention == "...":
            return mention if self._chance(0.6) else self._person("Abc Abc")

        surname_first = self._chance(0.3 if self._language is Language.IT else 0.05)

        def name(word: re.Match[str]) -> str:
            listed = lists.surnames if bool(word.start()) != surname_first else lists.given_names
            # Turkish surnames are mostly everyday words, as are the names of its villages.
            other = choice(choice([listed, listed, self._name_parts, lists.villages or listed]))
            return self._like(word[0], other) if word[0][0].isupper() else word[0]

        renamed = _WORD.sub(name, mention)
        return self._upper(renamed) if surname_first and self._chance(0.5) else renamed

    def _short_name(self, body: str) -> str:
        """A body soon goes by an acronym, or by its name without the legal form."""
        form = rules_of(self._language).names.company_form
        if form.search(body):
            return form.sub("", self._rename(body, company=True)).strip() or body
        initials = "".join(word[0] for word in _WORD.findall(body) if word.istitle())
        if _ACRONYM.fullmatch(body):
            return "".join(self._random.choices(self._initials, k=len(body)))
        return initials if len(initials) > 2 else body

    def _rename(self, mention: str, company: bool) -> str:
        """Put another town in place of a town, and another word at the head of a company."""
        choice, towns = self._random.choice, self._lists.towns
        if self._language is Language.ZH:
            if company and mention.endswith("公司") and len(mention) < 7:
                return "".join(self._random.choices(self._name_parts, k=2)) + mention[2:]
            head = next((mention[:n] for n in (3, 4) if mention[:n] in self._towns), "")
            return choice(towns) + mention[len(head) :] if head else mention

        def town(word: re.Match[str]) -> str:
            known = word[0].title() in self._towns and word[0][0].isupper()
            return self._like(word[0], choice(towns)) if known else word[0]

        if company and rules_of(self._language).names.company_form.search(mention):
            heads = choice([self._lists.surnames, self._plain_words])
            return _WORD.sub(lambda word: self._like(word[0], choice(heads)), mention, 1)
        return _WORD.sub(town, mention)

    def _like(self, model: str, word: str) -> str:
        if model.isupper():
            return self._upper(word)
        return self._upper(word[0]) + word[1:] if model[0].isupper() else word

    def _upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self._language is Language.TR else text).upper()

    def _restyle(self, parts: list[str]) -> list[str]:
        if self._chance(0.3):  # some corpora detach punctuation; real decisions do not
            parts = [_DETACHED.sub("", part) for part in parts]
        if self._chance(0.04):
            parts = [self._upper(part) for part in parts]
        elif self._chance(0.06):
            # A short name alone in capitals is more likely an acronym.
            parts[1::2] = [self._upper(part) if part[5:] else part for part in parts[1::2]]
        if self._chance(0.3):
            parts = [part.replace("\n", " ") for part in parts]
        if self._chance(0.15):
            parts = [self._wrap(part) for part in parts]
        if self._chance(0.06):
            parts = ["".join(map(self._misread, part)) for part in parts]
        return parts

    def _wrap(self, text: str) -> str:
        """Break lines at random: at a space, or in Chinese between any two characters."""
        chinese = self._language is Language.ZH
        places, rate = (r"(?<=.)(?=.)", 0.04) if chinese else (" ", 0.09)
        return re.sub(places, lambda gap: "\n" if self._chance(rate) else gap[0], text)

    def _misread(self, character: str) -> str:
        return character.translate(_MISREAD) if self._chance(0.03) else character
