"""Tell which language a text is written in."""

from itertools import filterfalse
from typing import NamedTuple

import pycld2

from legal_tagger_gui.document.labels import Language

_SAMPLES, _SAMPLE_LENGTH = 12, 800
_LEAST_SHARE = 35  # per cent: a bilingual act counts, a quotation in a foreign judgment does not
_OURS = {language.value: language for language in Language} | {"zh-Hant": Language.ZH}


class Detected(NamedTuple):
    language: Language | None
    name: str  # in English, also of a language that is not ours; empty if there is no telling


def detect_language(text: str) -> Detected:
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    sample = "".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
    for character in filterfalse(str.isprintable, set(sample)):  # the detector refuses these
        sample = sample.replace(character, " ")
    _, _, shares = pycld2.detect(sample, isPlainText=True, bestEffort=True)
    for _, code, share, _ in shares:
        if code in _OURS and share >= _LEAST_SHARE:
            return Detected(_OURS[code], _OURS[code].plain_name)
    sure, _, ((name, *_), *_) = pycld2.detect(sample, isPlainText=True)
    return Detected(None, name.title() if sure else "")
