"""Find the laws that a plain Italian text cites by name: codes, treaties and budgets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, islice

from legal_tagger_gui.languages.it.law import Law, national_law
from legal_tagger_gui.languages.it.numbers import Number
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import word_list

# The law that sets each year's budget is passed at the end of the year before.
_BUDGET = pattern(
    r"\b(?:legge (?:di )?(?:bilancio|stabilita)|(?:legge )?finanziaria)"
    r" (?:per )?(?:il|l anno|del)? (\d{4})\b"
)
_BUDGET_LAWS = dict(enumerate((
    450, 449, 488, 388, 448, 289, 350, 311, 266, 296, 244, 203, 191, 220,
    183, 228, 147, 190, 208, 232, 205, 145, 160, 178, 234, 197, 213, 207, 199,
), 1998))  # fmt: skip
# Each code of public contracts, with the day on which the next took its place.
CONTRACT_CODES = {
    "urn:nir:stato:decreto.legislativo:2006;163": "2016-04-19",
    "urn:nir:stato:decreto.legislativo:2016;50": "2023-07-01",
    "urn:nir:stato:decreto.legislativo:2023;36": "",
}

_EC_TREATY = pattern(
    r"\b(?:art\w*+|(?<=\sce\s)e) \d{1,3}(?: , n \d ,?)? \b(ce)\b(?! (?:l[aeio]|ne?)\b)"
)
_WORD = re.compile(r"\S+")
_IDLE_WORDS = frozenset(
    [
        "di",
        "del",
        "dell",
        "della",
        "delle",
        "dei",
        "degli",
        "d",
        "al",
        "e",
        "sul",
        "sull",
        "sulla",
        "sulle",
        "sui",
        "sugli",
        "in",
        "per",
        "la",
        "che",
    ]
)
_SHORT_WORDS = {
    "codice": "cod", "procedura": "proc", "processo": "proc", "civile": "civ", "penale": "pen",
    "amministrativo": "amm", "disposizioni": "disp", "attuazione": "att", "preliminari": "prel",
    "testo": "t", "unico": "u", "legge": "l", "fallimentare": "fall",
}  # fmt: skip


def named_laws(text: str, today: str) -> list[Law]:
    return [*_budgets(text), *_treaty_articles(text), *_by_name(text, today)]


def _budgets(text: str) -> Iterator[Law]:
    for match in _BUDGET.finditer(text):
        if serial := _BUDGET_LAWS.get(int(match[1])):
            number = Number(str(serial), str(int(match[1]) - 1))
            if law := national_law("stato:legge", "L.", number, *match.span()):
                yield law


def _treaty_articles(text: str) -> Iterator[Law]:
    """The Court of Justice wrote "art. 87 CE" for the EC Treaty."""
    for match in _EC_TREATY.finditer(text):
        yield Law(*match.span(1), *_codes()[0]["trattatoce"])


def _by_name(text: str, today: str) -> Iterator[Law]:
    codes, beginnings, initials = _codes()
    words = text.split(" ")
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    for word, start in zip(words, starts, strict=False):
        if _SHORT_WORDS.get(word, word) not in beginnings:
            continue
        spelling = ""
        for last in islice(_WORD.finditer(text, start), 16):
            # The E of TUEL and the D of c.d.s. are no idle words.
            if spelling and last[0] in _IDLE_WORDS and spelling + last[0] not in initials:
                continue
            spelling += _SHORT_WORDS.get(last[0], last[0])
            if spelling not in beginnings:
                break
            if spelling in codes:
                law = Law(start, last.end(), *codes[spelling])
                yield _contract_code(law, today) if law.key in CONTRACT_CODES else law


def _contract_code(law: Law, today: str) -> Law:
    key = next((key for key, until in CONTRACT_CODES.items() if "" < today < until), law.key)
    return replace(law, key=key, presumed=True)


@cache
def _codes() -> tuple[dict[str, tuple[str, str]], set[str], set[str]]:
    """The key and title for each spelling; how spellings begin; how those of initials do."""
    codes, initials = {}, []
    for names, key in word_list("it-codes").items():
        key = key if not key or key.startswith(("CELEX", "echr")) else f"urn:nir:{key}"
        for name in names.split("|"):
            words = plain(name).split()
            if name.isupper() or all(len(word) == 1 for word in words):
                initials.append(spelling := "".join(words))
            else:
                spelling = "".join(
                    _SHORT_WORDS.get(word, word) for word in words if word not in _IDLE_WORDS
                )
            codes[spelling] = key, names.partition("|")[0]
    return codes, _beginnings(codes), _beginnings(initials)


def _beginnings(words: Iterable[str]) -> set[str]:
    return {word[:length] for word in words for length in range(1, len(word) + 1)}
