"""Read a duruşma tutanağı, where the clerk says who speaks: "Davacı vekili söz alarak:"."""

import re

from legal_tagger_gui.languages.minutes import Wording, read_minutes
from legal_tagger_gui.languages.tr.parties import NAME, ROLE, ROLES, SPEAKS, TITLE, find_parties
from legal_tagger_gui.languages.transcript import Kind, Transcript

_FROM = r"(?i:[’']?n?[dt][ae]n)?"  # DAVACI VEKİLİNDEN SORULDU, Tanık Ali Kaya'dan soruldu
_LABEL = (
    rf"(?P<cue>(?P<role>{ROLE}|(?i:av\.|avukat)){_FROM}(?: {TITLE}?(?P<name>{NAME}))?{_FROM}"
    rf"(?P<speaks>(?:,? {SPEAKS}){{1,2}})?)[ \t]*(?(speaks)[:;]|:)"
)
_ORDER = r"G\. ?D\.?|G\. ?G\. ?D\.?|(?i:gereği (?:görüşülüp )?düşünüldü|ara karar)"


_WORDING = Wording(
    ROLES,
    record=re.compile(r"^[^\n]{0,40}(?:tutanağı|zaptı)[ \t\r]*$|T U T A N A Ğ I", re.I | re.M),
    decision=re.compile(r"İçtihat Metni|GEREKÇELİ KARAR|K ?A ?R ?A ?R\b|Karar No|MİLLETİ ADINA"),
    cues=(
        (Kind.LABEL, _LABEL),
        (Kind.QUESTION, r"(?P<cue>(?i:soru)|S)[ \t]*:"),
        # "Soruldu:" leaves the question out, and goes on with the answer.
        (Kind.ANSWER, r"(?P<cue>(?i:cevap|cevaben|soruldu)|C)[ \t]*:"),
        (Kind.BREAK, rf"(?P<cue>(?:{_ORDER})[ \t]*[:;]|(?i:k[aâ]tip|h[aâ]kim) \d)"),
    ),
    court=ROLES.described("Hâkim"),
    surname_is_last=True,
)


def read_transcript(text: str) -> Transcript | None:
    return read_minutes(text, _WORDING, find_parties)
