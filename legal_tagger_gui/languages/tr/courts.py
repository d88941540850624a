"""Reduce the many spellings of a Turkish court to one."""

import re
from functools import lru_cache

from legal_tagger_gui.languages.european import STRASBOURG
from legal_tagger_gui.languages.grammar import APOSTROPHE, fold, grammar
from legal_tagger_gui.languages.tr.numbers import ordinals_in_figures
from legal_tagger_gui.languages.wording import spaced

CONSTITUTIONAL_COURT = "aym"  # the forum

_SUFFIX = re.compile(rf"\s*{APOSTROPHE}\s*\w*")
_PHRASES = {
    "yargitay hgk": r"\b(?:hukuk genel kurul|y?hgk)\w*",
    "yargitay cgk": r"\b(?:ceza genel kurul|y?cgk)\w*",
    "ibk": r"\b(?:ictihad?\w* birlestirme[\w\s]*|y?ibk|y?ibhgk)",
    "danistay iddk": r"\b(?:idari dava daireleri (?:genel )?kurul|iddk)\w*",
    "danistay vddk": r"\b(?:vergi dava daireleri (?:genel )?kurul|vddk)\w*",
    "bam": r"\bbolge adliye\b",
    "bim": r"\bbolge idare\b",
    "hukuk daire": r"\bh d\b",
    "ceza daire": r"\bc d\b",
    "yargitay": r"\by a r g i t a y\w*|^ y\b",
    "danistay": r"\bd a n i s t a y\w*",
    "daire": r"\bdaire\w*|\bd\b",
}
_PHRASE = grammar("|".join(f"({pattern})" for pattern in _PHRASES.values()))
_IDLE = re.compile(
    r"(?:mahkeme|mah$|hakimli|baskanli|kapatilan|nobetci|yuksek|turkiye|cumhuriyeti$).*|t|c|tc|ve"
    r"|dava|nolu|numarali"
)
_KINDS = frozenset(
    [
        "yargitay",
        "danistay",
        "hgk",
        "cgk",
        "ibk",
        "iddk",
        "vddk",
        "bam",
        "bim",
        "asliye",
        "sulh",
        "agir",
        "hukuk",
        "ceza",
        "is",
        "aile",
        "ticaret",
        "icra",
        "idare",
        "idari",
        "vergi",
        "tuketici",
        "kadastro",
        "fikri",
        "sinai",
        "haklar",
        "cocuk",
        "infaz",
        "cumhuriyet",
        "daire",
    ]
)
_CASE_ENDING = re.compile(
    r"(?i)(mahkemesi|dairesi|kurulu|liği|lığı|heyeti|yargıtay|danıştay)\w{1,6}$"
)


@lru_cache(maxsize=1024)
def forum_of(court: str) -> str:
    """The words "yargitay 4 ceza", from "Yargıtay Dördüncü Ceza Dairesinin" or "4. CD"."""
    name = " ".join(re.findall(r"[a-z]+|\d+", fold(_SUFFIX.sub("", court))))
    if re.search(r"anayasa mah|\baym\b", name):
        return CONSTITUTIONAL_COURT
    if re.search(r"insan haklari mah|\baihm\b", name):
        return STRASBOURG
    name = ordinals_in_figures(name)
    name = _PHRASE.sub(lambda phrase: f" {[*_PHRASES][(phrase.lastindex or 1) - 1]} ", name)
    words = [word for word in name.split() if not _IDLE.fullmatch(word)]
    # "İstanbul Anadolu" is one place, and not a longer name for "İstanbul".
    place = "".join(word for word in words if word not in _KINDS and not word.isdigit())
    kinds = [word for word in words if word in _KINDS or word.isdigit()]
    if "yargitay" in kinds or "danistay" in kinds:
        place = ""
    elif "daire" in kinds and not place and not {"bam", "bim"} & set(kinds):
        # Headings leave out the name of the high court.
        place = "yargitay" if {"hukuk", "ceza"} & set(kinds) else "danistay"
    return " ".join(dict.fromkeys(word for word in (place, *kinds) if word not in ("", "daire")))


def is_one_court(forum: str) -> bool:
    """Whether a docket number alone is enough, as it is not for "Yargıtay" or "Asliye Ceza"."""
    words = forum.split()
    if forum == CONSTITUTIONAL_COURT:
        return True
    return (
        len(words) > 1
        and not words[0].isdigit()
        and words[0] not in _KINDS - {"yargitay", "danistay"}
    )


def court_name(court: str) -> str:
    """Without its case ending."""
    return _CASE_ENDING.sub(r"\1", spaced(_SUFFIX.sub("", court)))
