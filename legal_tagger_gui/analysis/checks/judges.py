"""Check the judges who sign against those whom the opening names."""

import re

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Skipped, Verdicts
from legal_tagger_gui.languages.grammar import fold
from legal_tagger_gui.languages.wording import squeezed

_OPENING = 4000  # characters
_SIGNATURES = 400  # characters, from the first signature to the last
_WORD = re.compile(r"[^\W\d_]{2,}")


def signatures(paper: Paper) -> Verdicts:
    text = paper.text
    signed = list(paper.rules.signature.finditer(text))
    closing = max(signed[-1].start() - _SIGNATURES, len(text) // 10) if signed else 0
    seats = list(paper.rules.seat.finditer(text, 0, min(_OPENING, closing)))
    signed = [one for one in signed if one.start() >= closing]
    if not signed:
        return
    if not seats:
        yield Skipped("The opening names no judge.")
        return
    opening = squeezed(text[: min(_OPENING, signed[0].start())])
    foot = squeezed("".join(one["name"] for one in signed))
    # An opening may name only part of the bench, so a stranger counts where somebody is missed.
    missed = [seat for seat in seats if not _is_among(seat["name"], foot)]
    for signature in signed:
        name = signature["name"].rstrip()
        if missed and not _is_among(name, opening):
            place = signature.start("name"), signature.start("name") + len(name)
            template = "Signed by {signer}, whereas the opening names {judge}."
            judge = missed[0]
            values = {"signer": name, "judge": judge["name"]}
            yield Fault(place, template, values, judge.span("name"))
        else:
            yield SOUND


def _is_among(name: str, letters: str) -> bool:
    """In any order, since some write the surname first. Initials are passed over."""
    words = _WORD.findall(fold(name)) or [squeezed(name)]
    return all(word in letters for word in words)
