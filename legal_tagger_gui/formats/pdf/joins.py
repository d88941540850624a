"""What goes between two lines of a paragraph: a space, nothing, or a hyphen less."""

import re

from legal_tagger_gui.formats.pdf.spelling import CHINESE
from legal_tagger_gui.languages.hyphens import Vocabulary, halves_of

_CHINESE = re.compile(f"[{CHINESE}]")


def joint(line: str, following: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """The line as it enters the text, and what follows it."""
    if halves := halves_of(line, following):
        return (line if vocabulary.is_compound(*halves) else line[:-1]), ""
    chinese = _CHINESE.search(line[-2:] + following[:2])
    open_ended = line[-1] in "-–—/@" and len(line) > 1 and line[-2] not in " -"
    return line, "" if chinese or open_ended else " "
