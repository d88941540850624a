"""Make the mentions of one name agree: what is plain in one sentence settles it in the others."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label, Language

_NAMES = frozenset({Label.PER, Label.ORG, Label.ORG_PA, Label.LOC})
_SURE = 0.8
_REPEAT_SCORE = 0.6  # the model did not see it, so a reviewer should


def agree(text: str, entities: Sequence[Entity], language: Language) -> list[Entity]:
    return list(entities)
