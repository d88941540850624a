"""Read the name of a case from the caption at the head of its judgment."""

import re
from itertools import takewhile

from legal_tagger_gui.languages.en.reports import reports_in
from legal_tagger_gui.languages.wording import spaced

_ROLE = r"(?i:plaintiff|claimant|appell(?:ant|ee)|petitioner|applicant|respondent|defendant)"
_ROLE_IN_LINE = re.compile(rf",? ?\(?\b{_ROLE}[sS]?\)?")
_ON_ONE_LINE = re.compile(r"[A-Z][^:]{1,150} v\.? [A-Z].{1,150}")
_VERSUS = re.compile(
    rf"(?:{_ROLE}.{{0,20}} )?\W{{0,3}}(?:vs?|versus|and|against)\W{{0,3}}(?: No\..*)?"
)
_JOINED_VERSUS = re.compile(rf"(\({_ROLE}[sS]?\)) (and)\s")  # as the lines of a PDF may be
_NO_PARTY = re.compile(
    rf"\W*$|\W?{_ROLE}|(?:D\.C\. |Case )?Nos?\b|OPINION|ORDER|\S*\d\S*$|\(|.* APPLICATION OF$"
)
_ABOVE_THE_PARTIES = re.compile(
    r"(?i)\bcourt\b|circuit|district of|^between|^before|decided|\bterm\b|justice"
)


def caption_in(heading: str) -> str:
    parted = _JOINED_VERSUS.sub(r"\1\n\2\n", heading)
    lines = [spaced(line) for line in parted.splitlines() if line.strip()]
    for place, line in enumerate(lines):
        if _VERSUS.fullmatch(line):
            above = takewhile(lambda one: not _ABOVE_THE_PARTIES.search(one), lines[:place][::-1])
            first, second = _party([*above][::-1]), _party(lines[place + 1 : place + 5])
            if first and second:
                return f"{first} v. {second}"
        elif _ON_ONE_LINE.fullmatch(line) and not reports_in(line):
            return spaced(_ROLE_IN_LINE.sub("", line))
    return ""


def _party(lines: list[str]) -> str:
    """The first that is named, without its description."""
    line = next((line for line in lines if not _NO_PARTY.match(line)), "")
    return re.split(r"[,;)]", _ROLE_IN_LINE.sub("", line))[0].strip()
