"""The parties and counsel at the head of a Chinese judgment, and the judges at its foot."""

import re

import numpy as np

from legal_tagger_gui.languages.zh.hearing import Hearing
from legal_tagger_gui.languages.zh.hearing_lines import PlainText, lines_of, plain_text
from legal_tagger_gui.languages.zh.hearing_listings import listings_in
from legal_tagger_gui.languages.zh.hearing_participants import gather_participants
from legal_tagger_gui.languages.zh.hearing_roles import COURT, STATUS_WORD

_HEAD = 4000  # characters
_FOOT = 3000  # the articles that were applied may be printed below the signatures
# Text that was copied from a web page has spaces for its line breaks.
_LOST_BREAK = re.compile(rf"(?<=。) | (?={STATUS_WORD}|[二\d][〇○0-9])")
_NARRATIVE = re.compile("一案|指控|[诉辩]称|经审理|本院(?:于|认为|受理)")


def read_parties(original: str) -> Hearing:
    """A hearing at which nobody speaks."""
    plain = _head_and_foot(original)
    narrative = _NARRATIVE.search(plain.text)
    block_end = narrative.start() if narrative else len(plain.text)
    listings = [
        listing
        for line in lines_of(plain.text)
        for listing in listings_in(plain.text, line, in_dialogue=False)
        if (line.end <= block_end and not listing.doubtful)
        or (listing.reference.role in COURT and not _is_prose(plain.text[line.start : line.end]))
    ]
    return Hearing(plain, gather_participants(plain.text, listings), ())


def _head_and_foot(original: str) -> PlainText:
    foot_start = max(_HEAD, len(original) - _FOOT)
    head, foot = plain_text(original[:_HEAD]), plain_text(original[foot_start:])
    return PlainText(
        _LOST_BREAK.sub("\n", head.text + foot.text),
        np.concatenate([head.offsets, foot.offsets + foot_start]),
    )


def _is_prose(line: str) -> bool:
    return "，" in line or "。" in line[:-1]
