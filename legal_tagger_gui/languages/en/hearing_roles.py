"""The words by which English records name people and their roles."""

import re

from legal_tagger_gui.document.annotations import Camp
from legal_tagger_gui.languages.transcript import NAME_WORD

HONORIFIC = r"(?i:Mr|Mrs|Ms|Miss|Mx|Dr|Prof|Professor|Sir|Dame|Gen|General)\b\.?"
JUDICIAL = (
    r"(?i:(?:(?:Mr|Mrs|Ms|Lord|Lady|Chief|Senior|Deputy|District|Circuit|Magistrate|Presiding"
    r"|Upper|First-tier|Tribunal|Employment|His|Her|Honou?r)\.? +){0,3}"
    r"(?:Justice|Judge|Master|Recorder|Commissioner|Chairman|Arbitrator|HHJ)|Lord|Lady|Baroness)\b"
)
LETTERS = r"(?:KC|QC|SC|MP|[COM]BE|(?i:Esq|Esquire|Jr|Sr)|II|III|IV)\b\.?"  # after a name
_PARTICLE = r"(?:(?:van|von|de|der|del|da|di|la|al) ){0,2}"
_WORD = rf"(?!{LETTERS}|[LC]?JJ?\b(?![.’'])|AND\b|ON BEHALF\b|FOR\b){NAME_WORD}"
NAME = rf"{_WORD}(?:(?: {{1,2}}|(?<=\.)){_PARTICLE}{_WORD}){{0,4}}"  # Okafor, J.R. van Dyke
FULL_NAME = rf"{_WORD}(?:(?: {{1,2}}|(?<=\.)){_PARTICLE}{_WORD}){{1,4}}"

_CLAIMANTS = "plaintiff|claimant|appellant|petitioner|applicant|pursuer|prosecution"
_RESPONDENTS = "defendant|respondent|appellee|defender|defen[cs]e|accused"
_THIRD = r"interven[eo]r|interested\s+part(?:y|ie)|third\s+part(?:y|ie)|amic(?:us|i)\s+curiae"
_PARTY = rf"(?:cross-)?(?:{_CLAIMANTS}|{_RESPONDENTS}|{_THIRD})s?"
STATUS = rf"(?i:{_PARTY}(?: ?[-–/] ?{_PARTY}){{0,3}})\b"  # Plaintiff-Appellant
_SIDES = re.compile(rf"(?P<third>{_THIRD})|(?P<claimant>{_CLAIMANTS})|{_RESPONDENTS}", re.I)
_PROSECUTION = re.compile(r"\b(?:government|crown|people|state|united states)\b", re.I)


def side_of(words: str) -> Camp | None:
    """The side that the first status in the words is on. An amicus is on neither."""
    found = _SIDES.search(words)
    if not found:
        return "claimant" if _PROSECUTION.search(words) else None
    return "third party" if found["third"] else "claimant" if found["claimant"] else "respondent"
