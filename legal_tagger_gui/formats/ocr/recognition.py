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
    def is_doubtful(self) -> bool:
        """Poor, and more than a scribble: worth another try."""
        return self.is_poor and self.words.unsure > _ENOUGH_TO_JUDGE / 4

    @property
    def is_illegible(self) -> bool:
        return self.words.unsure > max(self.words.sure, _ENOUGH_TO_JUDGE)


def evenly_lit(picture: Grey) -> Grey:
    """Make the paper white all over, so that a shadow or a tint does not count as ink."""
    image = Image.fromarray(picture)
    paper = image.reduce(16).filter(ImageFilter.MaxFilter(5))
    if np.asarray(paper).min() > 235:
        return picture
    levels = np.asarray(paper.resize(image.size, Image.Resampling.BILINEAR)).clip(_DARKEST_PAPER)
    return np.asarray(np.minimum(picture * np.uint16(255) // levels, 255), np.uint8)


def language_of(picture: Grey) -> Language:
    """A first guess, from a few lines."""
    sample = _densest_lines(picture)
    first = _read(sample, Language.EN)
    return _other_script(sample, first) or detect_language(first.words.text).language or Language.EN


def recognise(picture: Grey, guess: Language) -> Recognition:
    """A right guess saves time. Only a page that reads badly, or as another language, is reread."""
    best = _read(picture, guess)
    if best.is_doubtful and (turns := tesseract.quarter_turns(picture)):
        best = _better(best, _read(picture, guess, turns))
        if best.is_doubtful and turns != 2:  # with few letters, it confuses the two sides
            best = _better(best, _read(picture, guess, 4 - turns))
    if best.is_doubtful and (other := _other_script(np.rot90(picture, best.turns), best)):
        best = _better(best, _read(picture, other, best.turns))
    # Even with the wrong accents, the words tell the language.
    found = detect_language(best.words.text).language
    if found and found not in (guess, best.language) and best.words.sure > _ENOUGH_TO_JUDGE:
        best = _better(_read(picture, found, best.turns), best)
    if best.is_illegible:
        tesseract.require(*Language)  # a missing language is a likelier cause than the print
    return best


def _other_script(picture: Grey, tried: Recognition) -> Language | None:
    """Chinese after Latin letters, or English after Chinese, if a few lines then read well."""
    other = Language.EN if tried.language == Language.ZH else Language.ZH
    if not tried.is_poor or not tesseract.has(other):
        return None
    sample = _read(_densest_lines(picture), other)
    return other if sample.words.sure > sample.words.unsure else None


def _densest_lines(picture: Grey) -> Grey:
    edges = np.cumsum(np.count_nonzero(np.diff(picture < INK), axis=1))
    if len(edges) <= _SAMPLE_ROWS:
        return picture
    top = int(np.argmax(edges[_SAMPLE_ROWS:] - edges[:-_SAMPLE_ROWS]))
    return picture[top : top + _SAMPLE_ROWS]


def _read(picture: Grey, language: Language, turns: int = 0) -> Recognition:
    words = hocr.parse(tesseract.hocr(np.rot90(picture, turns), language))
    return Recognition(words, language, turns)


def _better(one: Recognition, other: Recognition) -> Recognition:
    return max(one, other, key=lambda each: each.words.sure - each.words.unsure)
