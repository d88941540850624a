"""Count the numbers of lists and headings as LibreOffice does."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from legal_tagger_gui.formats.markup import Element, integer
from legal_tagger_gui.formats.numerals import STYLE_OF_SAMPLE, numeral
from legal_tagger_gui.formats.odt.styles import STYLE, TEXT

_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_MAX_DEPTH = 10


@dataclass(frozen=True, slots=True)
class List:
    levels: dict[int, Element]  # by depth, from 1
    counts: dict[int, int] = field(default_factory=dict)  # shared with the lists that continue it

    def next(self, depth: int, start: str | None = None) -> str:
        """Count an item and return its number."""
        if depth not in self.levels or depth > _MAX_DEPTH:
            return ""
        following = self.counts[depth] + 1 if depth in self.counts else self._start(depth)
        self.counts[depth] = integer(start, following)
        for other in range(1, _MAX_DEPTH + 1):
            if other < depth:
                self.counts.setdefault(other, self._start(other))
            elif other > depth:
                self.counts.pop(other, None)
        return self._label(depth)

    def _start(self, depth: int) -> int:
        level = self.levels.get(depth)
        return 1 if level is None else integer(level.get(TEXT + "start-value"), 1)

    def _label(self, depth: int) -> str:
        level = self.levels[depth]
        if level.get(STYLE + "num-format") is None:
            return "•"
        first = max(depth - integer(level.get(TEXT + "display-levels"), 1), 0) + 1
        numbers = ".".join(filter(None, map(self._numeral, range(first, depth + 1))))
        before, after = (level.get(STYLE + name, "") for name in ("num-prefix", "num-suffix"))
        return f"{before}{numbers}{after}".strip()

    def _numeral(self, depth: int) -> str:
        sample = self.levels[depth].get(STYLE + "num-format") if depth in self.levels else None
        return numeral(self.counts[depth], STYLE_OF_SAMPLE.get(sample[0], "")) if sample else ""


class Numbering:
    def __init__(self, holders: Iterable[Element]) -> None:
        self._levels: dict[str | None, dict[int, Element]] = {}
        self.outline = List({})  # numbers the headings that are in no list
        for holder in holders:
            for style in holder.iterchildren(TEXT + "list-style", TEXT + "outline-style"):
                levels = {integer(level.get(TEXT + "level")): level for level in style}
                self._levels[style.get(STYLE + "name")] = levels
                if style.tag == TEXT + "outline-style":
                    self.outline = List(levels)
        self._by_id: dict[str | None, List] = {}
        self._last_of_style: dict[str | None, List] = {}

    def open(self, element: Element, style: str | None) -> List:
        """The list that an outermost text:list starts or continues."""
        continued = None
        if target := element.get(TEXT + "continue-list"):
            continued = self._by_id.get(target)
        elif element.get(TEXT + "continue-numbering") == "true":
            continued = self._last_of_style.get(style)
        opened = List(self._levels.get(style, {}), continued.counts if continued else {})
        self._by_id[element.get(_XML_ID)] = self._last_of_style[style] = opened
        return opened
