"""Parse hOCR, the format in which Tesseract gives words and their places, in pixels."""

from dataclasses import dataclass

from lxml import etree

_SURE = 70  # per cent
_HALF_SURE = 40


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    left: float
    right: float
    confidence: float


@dataclass(frozen=True, slots=True)
class WordLine:
    words: tuple[Word, ...]
    size: float
    baseline: float  # the row at which it would cross column 0
    slope: float


@dataclass(frozen=True, slots=True)
class Words:
    lines: tuple[WordLine, ...]
    sure: int  # how many letters were read with confidence
    unsure: int

    @property
    def text(self) -> str:
        return " ".join(word.text for line in self.lines for word in line.words)


def parse(hocr: str) -> Words:
    page = etree.fromstring(hocr.encode(), etree.XMLParser(recover=True, resolve_entities=False))
    lines, sure, letters = [], 0, 0
    for element in page.iterfind(".//{*}p/{*}span"):
        words = tuple(word for child in element if (word := _word(child)).text)
        length, stated = sum(len(word.text) for word in words), _properties(element)
        letters += length
        # A line that runs up or down the page has no baseline.
        if "baseline" in stated and _is_print(words):
            (left, _, _, bottom), (slope, lift) = stated["bbox"], stated["baseline"]
            lines.append(WordLine(words, stated["x_size"][0], bottom + lift - slope * left, slope))
            sure += sum(len(word.text) for word in words if word.confidence >= _SURE)
    return Words(tuple(lines), sure, letters - sure)


def _is_print(words: tuple[Word, ...]) -> bool:
    """A speck, a signature or a photograph is read as a short or unsure line."""
    text = "".join(word.text for word in words)
    confidence = sum(word.confidence * len(word.text) for word in words) / max(len(text), 1)
    short = sum(map(str.isalnum, text)) < 4
    return text == ")" or (
        any(map(str.isalnum, text)) and confidence > (_SURE if short else _HALF_SURE)
    )


def _word(element: etree._Element) -> Word:
    stated = _properties(element)
    left, _, right, _ = stated["bbox"]
    # The side of a table's cell comes out as a bar.
    text = "".join(map(str, element.itertext())).strip().strip("|")
    return Word(text, left, right, stated["x_wconf"][0])


def _properties(element: etree._Element) -> dict[str, list[float]]:
    """From a title such as "bbox 142 445 167 473; x_wconf 87"."""
    parts = (part.split() for part in element.get("title", "").split(";"))
    return {name: [float(figure) for figure in figures] for name, *figures in parts}
