"""What the checks of names and of case numbers share: one slip among the usual spellings."""

from collections.abc import Iterator, Mapping, Sequence

from legal_tagger_gui.analysis.checks.verdicts import Fault, Paper
from legal_tagger_gui.languages.checking import Place
from legal_tagger_gui.languages.slips import slips_among


def odd_ones(places: Mapping[str, Sequence[Place]], apart: int) -> Iterator[tuple[str, str]]:
    """Each spelling that stands once, and the usual one that it is a slip away from.

    Of two that stand once each, the later is the odd one. Whoever writes two spellings fewer than
    `apart` characters from each other means two things.
    """
    for odd, usual in slips_among(places):
        if len(places[odd]) > 1:
            continue
        (start, end), others = places[odd][0], places[usual]
        is_odd = len(others) > 1 or others[0][0] < start
        if is_odd and all(max(start - last, first - end) >= apart for first, last in others):
            yield odd, usual


def misspelt(paper: Paper, template: str, odd: Place, usual: Place) -> Fault:
    return Fault(odd, template, {"spelling": paper.words(odd), "usual": paper.words(usual)}, usual)
