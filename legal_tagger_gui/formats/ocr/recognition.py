"""Read a picture in whichever language it is in, and whichever way up."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.ocr import hocr, tesseract
from legal_tagger_gui.formats.ocr.tesseract import Grey
from legal_tagger_gui.languages.detection import detect_language

INK = 170  # a grey level: anything darker is print

_ENOUGH_TO_JUDGE = 80  # letters
_SAMPLE_ROWS = 500
_DARKEST_PAPER = 110


@dataclass(frozen=True, slots=True)
class Recognition:
    words: hocr.Words  # placed on the picture as turned
    language: Language
    turns: int = 0  # quarter turns anticlockwise

    @property
    def is_poor(self) -> bool:
        return self.words.sure < 2 * self.words.unsure

    @property
    def is_illegible(self) -> bool:
        return self.words.unsure > max(self.words.sure, _ENOUGH_TO_JUDGE)


def evenly_lit(picture: Grey) -> Grey:
    """Make the paper white all over, so that a shadow or a tint does not count as ink."""
    image = Image.fromarray(picture)
    paper = image.reduce(16).filter(ImageFilter.MaxFilter(5))
    if np.min(paper) > 235:
        return picture
    levels = np.maximum(paper.resize(image.size, Image.Resampling.BILINEAR), _DARKEST_PAPER)
    return np.asarray(np.minimum(picture * np.uint16(255) // levels, 255), np.uint8)


def language_of(picture: Grey) -> Language:
    """A first guess, from the few lines where the print is densest."""
    edges = np.cumsum(np.count_nonzero(np.diff(picture < INK), axis=1))
    rows = min(_SAMPLE_ROWS, len(edges) - 1)
    top = int(np.argmax(edges[rows:] - edges[: len(edges) - rows]))
    sample = picture[top : top + rows + 1]
    return _in_own_language(_read(sample, Language.EN), sample).language


def recognise(picture: Grey, guess: Language) -> Recognition:
    """A right guess saves time. Only a page that reads badly, or as another language, is reread."""
    first = _read(picture, guess)
    if _is_doubtful(first) and (turns := tesseract.quarter_turns(picture)):
        first = _better(first, _read(picture, guess, turns))
    return _in_own_language(first, picture)


def _in_own_language(first: Recognition, picture: Grey) -> Recognition:
    best = first
    other_script = Language.EN if first.language == Language.ZH else Language.ZH
    if _is_doubtful(first) and tesseract.has(other_script):
        best = _better(first, _read(picture, other_script, first.turns))
    # Even with the wrong accents, the words tell the language.
    found = detect_language(best.words.text).language
    if found and found not in (first.language, best.language):
        best = _better(_read(picture, found, best.turns), best)
    return best


def _is_doubtful(recognition: Recognition) -> bool:
    return recognition.is_poor and recognition.words.unsure > _ENOUGH_TO_JUDGE / 4


def _read(picture: Grey, language: Language, turns: int = 0) -> Recognition:
    words = hocr.parse(tesseract.hocr(np.rot90(picture, turns), language))
    return Recognition(words, language, turns)


def _better(one: Recognition, other: Recognition) -> Recognition:
    return max(one, other, key=lambda each: each.words.sure - each.words.unsure)
