"""Check statutes against the list, and short citations against the full ones."""

import re

from legal_tagger_gui.analysis.checks.verdicts import (
    SOUND,
    Fault,
    Paper,
    Skipped,
    Unchecked,
    Verdicts,
)
from legal_tagger_gui.languages.checking import ShortForms
from legal_tagger_gui.languages.grammar import fold
from legal_tagger_gui.languages.wording import spaced

_WORD = re.compile(r"[^\W\d_]+|\d+")


def statutes(paper: Paper) -> Verdicts:
    if not paper.rules.statutes:
        yield Skipped("There is no list of statutes by number for this language.")
        return
    for place, listed, belongs_to in paper.rules.statutes(paper.text):
        cited = spaced(paper.words(place))
        if belongs_to:
            template = "“{citation}”: in the list of statutes, this title has the number {number}."
            yield Fault(place, template, {"citation": cited, "number": belongs_to})
        else:
            yield SOUND if listed else Unchecked(cited)


def short_citations(paper: Paper) -> Verdicts:
    """This reads the text, not the keys: a citation that was left unresolved may yet be right."""
    for forms in paper.rules.short_forms:
        if shorts := list(forms.short.finditer(paper.text)):
            first, names = _full_citations(paper.text, forms)
        for short in shorts:
            name = fold(short.groupdict().get("name", ""))
            if name in names if name else first < short.start():
                yield SOUND
            else:
                template = "“{citation}” refers to a full citation that was not found."
                yield Fault(short.span(), template, {"citation": short[0]})


def _full_citations(text: str, forms: ShortForms) -> tuple[int, set[str]]:
    """Where the first stands, and the words of them all."""
    text = forms.short.sub(lambda short: " " * len(short[0]), text)
    if "name" not in forms.short.groupindex:
        first = forms.full.search(text)
        return first.start() if first else len(text), set()
    marks = (mark.span() for mark in forms.full.finditer(text))
    around = " ".join(text[max(start - forms.reach, 0) : end + forms.reach] for start, end in marks)
    return 0, set(map(fold, set(_WORD.findall(around))))
