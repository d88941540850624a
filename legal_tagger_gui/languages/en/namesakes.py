"""Tell a case from the person after whom it is named: "In Okafor, the court held…"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label

_CAPTION = 2_000  # characters in which a judgment names its own parties
_WORD = re.compile(r"[A-Z][\w-]++")
_VERSUS = re.compile(r"\sv\.?\s")
_TITLE = re.compile(
    r"(?i)\b(?:mrs?|ms|miss|dr|judge|justice|lord|lady|officer|plaintiff|defendant|petitioner"
    r"|respondent|appellant|appellee|applicant|claimant)\.?,?\s+$"
)
_ON_THE_BENCH = re.compile(r",? (?:C\. ?)?L?JJ?\b")
_POSSESSIVE = re.compile("['’]")
_NEAR = 20


def find_case_names(text: str, entities: Sequence[Entity]) -> Iterator[int]:
    """The surnames of cited cases, where the document shows no sign of such a person."""
    cited: set[str] = set()
    present = {word.title() for word in _WORD.findall(text, 0, _CAPTION)}
    alone = defaultdict(list)
    for place, entity in enumerate(entities):
        if entity.label is Label.REF and _VERSUS.search(entity.text):
            cited.update(_WORD.findall(entity.text))
        elif entity.label is Label.PER and _WORD.fullmatch(entity.text):
            alone[entity.text].append(place)
        elif entity.label is Label.PER:
            present.update(word.title() for word in _WORD.findall(entity.text))
    for name, places in alone.items():
        is_absent = name in cited and name.title() not in present
        if is_absent and not any(_is_titled(text, entities[place]) for place in places):
            yield from (at for at in places if not _POSSESSIVE.match(text, entities[at].end))


def _is_titled(text: str, name: Entity) -> bool:
    before = _TITLE.search(text, max(name.start - _NEAR, 0), name.start)
    return bool(before or _ON_THE_BENCH.match(text, name.end))
