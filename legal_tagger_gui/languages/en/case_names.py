"""The names of cases, and the shorter names by which a judgment goes on to call them."""

import re
from dataclasses import dataclass

from legal_tagger_gui.languages.grammar import grammar, slug
from legal_tagger_gui.languages.wording import spaced

_VERSUS = re.compile(r" [-–]?(?:[vV]s?|versus)\b\.?[-–]? (?=\S)")
_LOWER_CASE_VERSUS = re.compile(r" [-–]?(?:vs?|versus)\b\.?[-–]? ")
_OPENING = re.compile(r"(?i)(?:(?:see|in the|the|case of|above-\w+|aforementioned|aforesaid) )*")
_CLOSING = re.compile(
    r"(?i) ?(?:\[|\(dec|\bjudgment|\bcase$|\(?\bcited above|\bsupra\b|\bop\. cit|§|, at\b"
    r"|\((?!no\. ?\d\d?\))(?:applications?|nos?\.|just|merits|prelim|article|\d{4})"
    r"|, (?:nos?\.|applications?\b|commission\b|para|pp?\.|\d|series|reports|echr))"
)
_NO_NAME = re.compile(r"\d|(?:Docket |Case )?Nos?\b[.:]")
_SEQUEL = grammar(r"(?i)\( no\.? (\d\d?) \)")  # Von Hannover v. Germany (no. 2)
_BROKEN_WORD = re.compile(r"(?<=[a-z])[-\xad] (?=[a-z])")
_DESCRIPTION = re.compile(r"(?i),.*|\(.*?\)| (?:and|&) (?:others|ors|anor|another)\b.*| et al\b.*")
# Words that say nothing of which case is meant.
_COMMON = frozenset(
    [
        "the",
        "inc",
        "co",
        "corp",
        "ltd",
        "llc",
        "plc",
        "pty",
        "limited",
        "company",
        "of",
        "and",
        "r",
        "re",
        "in",
        "ex",
        "rel",
        "parte",
        "mr",
        "mrs",
        "unitedstates",
        "state",
        "people",
        "commonwealth",
        "regina",
        "queen",
        "king",
        "commissioner",
        "secretary",
    ]
)
_MOST_WORDS = 30
# "Doe, cited above" may mean Doe (no. 2), if no plain Doe is cited.
ANY_SEQUEL = "-any"


@dataclass(frozen=True, slots=True)
class CaseName:
    title: str
    parties: tuple[tuple[str, ...], ...]  # the folded words of one side, or of both
    sequel: str = ""

    @property
    def full(self) -> str:
        return "-v-".join("".join(words) for words in self.parties) + self.sequel

    @property
    def first_word(self) -> str:
        return next((word for word in self.parties[0] if word not in _COMMON), self.parties[0][0])

    def short_forms(self, sides: int) -> list[str]:
        """Each of the first sides, in full or by its first words or its last."""
        forms = [self.full]
        for words in self.parties[:sides]:
            cuts = ("".join(words), "".join(words[:2]), words[0], words[-1])
            telling = [cut for cut in cuts if cut not in _COMMON]
            forms += [cut + self.sequel for cut in telling]
            forms += [cut + ANY_SEQUEL for cut in telling if self.sequel]
        return forms


def case_name(opening: str) -> CaseName | None:
    """The name that the opening words of a citation give, if any."""
    opening = _BROKEN_WORD.sub("", spaced(opening))
    closing = _CLOSING.search(opening)
    title = _OPENING.sub("", opening[: closing.start() if closing else None], 1).strip(" ,;:(")
    if not title or _NO_NAME.match(title) or title.islower() or title.count(" ") > _MOST_WORDS:
        return None
    sequel = _SEQUEL.search(title)
    versus = _LOWER_CASE_VERSUS if _LOWER_CASE_VERSUS.search(title) else _VERSUS
    parties = tuple(filter(None, map(_words, versus.split(title, 1))))
    return CaseName(title, parties, f"-{sequel[1]}" if sequel else "") if parties else None


def _words(party: str) -> tuple[str, ...]:
    words = slug(_DESCRIPTION.sub("", party)).replace("united-", "united").split("-")
    return tuple(word for word in words if word and word not in ("the", "inc", "ltd", "co"))
