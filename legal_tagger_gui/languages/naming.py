"""What a language says about its names and dates, so that the spellings of one thing meet."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label

BODIES = frozenset({Label.ORG, Label.ORG_PA, Label.COU})


@dataclass(frozen=True, slots=True)
class NameRules:
    # What may close the name of a company: "Ltd", "S.r.l.", "有限公司".
    company_form: re.Pattern[str]
    # What stands between a name and the short name given to it: ' (hereinafter "'.
    defines: re.Pattern[str]
    # The day that a DAT names, as YYYY-MM-DD, or nothing.
    day: Callable[[str], str]
    # What grammar adds to the end of any name, and what only to the name of a body or a court.
    ending: re.Pattern[str] | None = None
    body_ending: re.Pattern[str] | None = None
    # Of those two, what is certainly no part of the name. A key may be cut too short; a list's
    # entry may not.
    sure_ending: re.Pattern[str] | None = None
    sure_body_ending: re.Pattern[str] | None = None
    # What looks like a provision, but is a term of a contract: "clause 14".
    term: re.Pattern[str] | None = None
    # Where a case goes by a party's name: the places, among the entities, of those that do so.
    find_case_names: Callable[[str, Sequence[Entity]], Iterable[int]] | None = None

    def listed(self, words: str, label: Label) -> str:
        """Entity.name: the words less their case suffix, or nothing if they have none."""
        name = written = " ".join(words.split()) if self.sure_ending else ""
        for ending in (self.sure_ending, self.sure_body_ending if label in BODIES else None):
            name = ending.sub("", name) if ending else name
        return "" if name == written else name
