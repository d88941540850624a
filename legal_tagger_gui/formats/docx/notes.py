"""Find and number footnotes and endnotes in the order in which the text calls them."""

from collections.abc import Iterable

from legal_tagger_gui.formats.docx.names import ID, OFF, TEXT, W, child, value
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.markup import Element, integer
from legal_tagger_gui.formats.numerals import numeral

_USUAL_STYLE = {"footnote": "decimal", "endnote": "lowerRoman"}


class Notes:
    def __init__(self, package: Package) -> None:
        found = package.root(package.main).iter(W + "sectPr")
        self.sections = [s for s in found if not next(s.iterancestors()).tag.endswith("Change")]
        self._section = 0
        self._uncalled = {kind: _notes(package.linked(kind + "s")) for kind in _USUAL_STYLE}
        self._due: dict[str, list[tuple[str, Element]]] = {kind: [] for kind in _USUAL_STYLE}
        self._counts = dict.fromkeys(_USUAL_STYLE, 0)

    def call(self, references: Iterable[Element]) -> None:
        for reference in references:
            kind = "footnote" if reference.tag == W + "footnoteReference" else "endnote"
            note = self._uncalled[kind].pop(reference.get(ID), None)
            if note is not None:
                has_own_mark = reference.get(W + "customMarkFollows", "0") not in OFF
                self._due[kind].append(("" if has_own_mark else self._next_number(kind), note))

    def take(self, kind: str) -> list[tuple[str, Element]]:
        """The notes called since last time, each with its number."""
        due, self._due[kind] = self._due[kind], []
        return due

    def next_section(self) -> None:
        self._section += 1
        for kind in self._counts:
            if self._setting(kind, "numRestart") == "eachSect":
                self._counts[kind] = 0

    def unused(self) -> int:
        """How many notes with text are called only from deleted or hidden text, or not at all."""
        notes = (note for by_id in self._uncalled.values() for note in by_id.values())
        return sum(next(note.iter(TEXT), None) is not None for note in notes)

    def _next_number(self, kind: str) -> str:
        if self._setting(kind, "numRestart") == "eachPage":
            return ""  # only a layout of the pages could tell, and a wrong number would be cited
        number = integer(self._setting(kind, "numStart"), 1) + self._counts[kind]
        self._counts[kind] += 1
        return numeral(number, self._setting(kind, "numFmt") or _USUAL_STYLE[kind])

    def _setting(self, kind: str, name: str) -> str | None:
        section = self.sections[self._section] if self._section < len(self.sections) else None
        return value(child(section, kind + "Pr"), name)


def _notes(root: Element | None) -> dict[str | None, Element]:
    """The real notes: the part also holds the lines that separate them from the text."""
    notes = () if root is None else root.iterchildren(W + "footnote", W + "endnote")
    return {note.get(ID): note for note in notes if note.get(W + "type", "normal") == "normal"}
