"""What a language must say about itself."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.checking import CheckRules
from legal_tagger_gui.languages.citation import CitationRules
from legal_tagger_gui.languages.naming import NameRules
from legal_tagger_gui.languages.relating import RelationRules


@dataclass(frozen=True, slots=True)
class Rules:
    forms: Mapping[Label, re.Pattern[str]]
    names: NameRules
    citations: CitationRules
    checks: CheckRules
    relations: RelationRules | None = None
