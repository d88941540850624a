"""Read the runs of one paragraph."""

from collections import Counter
from dataclasses import dataclass, field

from legal_tagger_gui.formats.docx.names import RUN, RUN_PROPERTIES, TEXT, W
from legal_tagger_gui.formats.docx.styles import Styles
from legal_tagger_gui.formats.markup import Element
from legal_tagger_gui.formats.paragraphs import Look, Piece

ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
DELETIONS = frozenset({W + "del", W + "moveFrom"})
_CHARACTERS = {
    W + "tab": "\t",
    W + "ptab": "\t",
    W + "br": "\n",
    W + "cr": "\n",
    W + "noBreakHyphen": "-",
}
_NOTE_REFERENCES = frozenset({W + "footnoteReference", W + "endnoteReference"})
_NOT_TEXT = frozenset({W + "pPr", W + "sdtPr", W + "sdtEndPr", W + "rt"})  # rt: a phonetic guide
_TEXT_BOX = W + "txbxContent"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_TICK_BOXES = {0x6F: "☐", 0xA8: "☐", 0x78: "☒", 0xFD: "☒", 0xFE: "☑", 0xFC: "✓"}


@dataclass(slots=True)
class Runs:
    """Gathers a paragraph's pieces. The origin of each is the child of a run that holds it."""

    styles: Styles
    paragraph_style: str | None
    unshown: Counter[str]
    pieces: list[Piece] = field(default_factory=list)
    note_references: list[Element] = field(default_factory=list)
    text_boxes: list[Element] = field(default_factory=list)
    has_hidden_text: bool = False
    # For each open field, whether its instruction is still being read and not yet its result.
    _in_instruction: list[bool] = field(default_factory=list)

    def read(self, parent: Element) -> None:
        """Descend through whatever wraps runs: links, insertions, smart tags, content controls."""
        for element in parent:
            tag = element.tag
            if tag == RUN:
                self._read_run(element)
            elif tag in DELETIONS:
                self.unshown["tracked deletion"] += 1
            elif tag == ALTERNATIVES:
                self.read(shown_alternative(element))
            elif tag == _TEXT_BOX:
                self.text_boxes.append(element)
            elif tag == _MATH_TEXT:
                self.pieces.append(Piece(element.text or ""))
            elif tag not in _NOT_TEXT and len(element):
                self.read(element)

    def _read_run(self, run: Element) -> None:
        contents = list(run)
        properties = contents.pop(0) if contents and contents[0].tag == RUN_PROPERTIES else None
        look = self.styles.look(self.paragraph_style, properties)
        for element in contents:
            if element.tag == W + "fldChar":
                self._follow_field(element.get(W + "fldCharType"))
            elif look is None:
                self.has_hidden_text |= any(text.text for text in element.iter(TEXT))
            elif True not in self._in_instruction:
                self._read_content(element, look)

    def _read_content(self, element: Element, look: Look) -> None:
        tag = element.tag
        if tag == TEXT:
            if text := element.text:
                self.pieces.append(Piece(text.replace("\n", " ").replace("\r", " "), look, element))
        elif tag in _CHARACTERS:
            self.pieces.append(Piece(_CHARACTERS[tag], look, element))
        elif tag == W + "sym":
            self.pieces.append(Piece(_symbol(element), look, element))
        elif tag in _NOTE_REFERENCES:
            self.note_references.append(element)
        elif len(element):
            self.read(shown_alternative(element) if tag == ALTERNATIVES else element)

    def _follow_field(self, event: str | None) -> None:
        if event == "begin":
            self._in_instruction.append(True)
        elif self._in_instruction:
            self._in_instruction.pop()
            if event == "separate":
                self._in_instruction.append(False)


def shown_alternative(alternatives: Element) -> Element:
    """A text box is stored twice, for new and for old versions of Word. Read it once."""
    with_text = (choice for choice in alternatives if next(choice.iter(TEXT), None) is not None)
    return next(with_text, alternatives)


def _symbol(element: Element) -> str:
    """A character that is given by its place in a font of symbols."""
    try:
        code = int(element.get(W + "char", ""), 16)
    except ValueError:
        return "•"
    font, place = element.get(W + "font", ""), code & 0xFF
    if font.startswith("Wingdings"):
        return _TICK_BOXES.get(place, "•")
    if font == "Symbol":
        return chr(place) if 0x20 <= place < 0x40 or chr(place) in "[]°±" else "•"
    return chr(code) if 0x20 <= code < 0xD800 else "•"
