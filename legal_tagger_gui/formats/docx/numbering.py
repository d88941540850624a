"""Count automatic paragraph numbers as Word does."""

import re
from typing import NamedTuple

from legal_tagger_gui.formats.docx.names import W, child, is_on, value
from legal_tagger_gui.formats.docx.styles import Format, Styles
from legal_tagger_gui.formats.markup import Element, integer
from legal_tagger_gui.formats.numerals import numeral

_PLACEHOLDER = re.compile(r"%([1-9])")
_LONGEST_PATTERN = 200


class Level(NamedTuple):
    start: int = 1
    style: str = "decimal"
    pattern: str = ""  # "%1.%2" is the numbers of the first two levels
    legal: bool = False  # every level is written in digits
    restarts_below: int = 9  # it starts again after a paragraph whose level is less than this
    paragraph_style: str | None = None


class List(NamedTuple):
    definition: str  # lists with one definition continue each other's numbers
    levels: dict[int, Level]
    restarts: set[int]  # levels that start anew at this list's first paragraph


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._definitions = _by_attribute(root, "abstractNum", "abstractNumId")
        self._instances = _by_attribute(root, "num", "numId")
        self._lists: dict[str, List] = {}
        self._counts: dict[str, dict[int, int]] = {}

    def next(self, format: Format, style: str | None) -> str:
        """Count a paragraph and return its number, which is empty outside a list."""
        if format.list_id is None or format.list_id not in self._instances:
            return ""
        if format.list_id not in self._lists:
            self._lists[format.list_id] = self._list(self._instances[format.list_id])
        numbered = self._lists[format.list_id]
        levels = numbered.levels
        of_style = (d for d, level in levels.items() if style and level.paragraph_style == style)
        depth = integer(format.list_level) if format.list_level else next(of_style, 0)
        if depth not in levels:
            return ""
        counts = self._counts.setdefault(numbered.definition, {})
        _count(numbered, depth, counts)
        return _label(levels, depth, counts)

    def _list(self, instance: Element) -> List:
        key = value(instance, "abstractNumId") or ""
        if link := value(self._definitions.get(key), "numStyleLink"):
            linked = self._instances.get(self._styles.format(link, None).list_id or "")
            key = value(linked, "abstractNumId") or key
        defined = _by_attribute(self._definitions.get(key), "lvl", "ilvl")
        levels = {integer(depth): _level(element) for depth, element in defined.items()}
        restarts = set()
        for name, override in _by_attribute(instance, "lvlOverride", "ilvl").items():
            depth = integer(name)
            if (element := child(override, "lvl")) is not None:
                levels[depth] = _level(element)
            if (start := value(override, "startOverride")) and depth in levels:
                levels[depth] = levels[depth]._replace(start=integer(start))
                restarts.add(depth)
        return List(key, {d: level for d, level in levels.items() if 0 <= d < 9}, restarts)


def _by_attribute(parent: Element | None, name: str, attribute: str) -> dict[str, Element]:
    elements = () if parent is None else parent.iterchildren(W + name)
    return {element.get(W + attribute, ""): element for element in elements}


def _level(element: Element) -> Level:
    # A custom number format comes with a standard one to fall back on, which is the last.
    styles = [style.get(W + "val", "decimal") for style in element.iter(W + "numFmt")]
    return Level(
        integer(value(element, "start")),
        styles[-1] if styles else "decimal",
        (value(element, "lvlText") or "")[:_LONGEST_PATTERN],
        is_on(element, "isLgl"),
        integer(value(element, "lvlRestart"), 9),
        value(element, "pStyle"),
    )


def _count(numbered: List, depth: int, counts: dict[int, int]) -> None:
    if depth in numbered.restarts:
        numbered.restarts.remove(depth)
        counts.pop(depth, None)
    counts[depth] = counts[depth] + 1 if depth in counts else numbered.levels[depth].start
    for other, level in numbered.levels.items():
        if other < depth:
            counts.setdefault(other, level.start)
        elif other > depth and depth < level.restarts_below:
            counts.pop(other, None)


def _label(levels: dict[int, Level], depth: int, counts: dict[int, int]) -> str:
    own = levels[depth]
    if own.style == "bullet":  # the sign is in a font of symbols
        return "•" if own.pattern.strip() else ""

    def number(placeholder: re.Match[str]) -> str:
        shown = int(placeholder[1]) - 1
        level = levels.get(shown, Level())
        in_digits = own.legal and level.style != "decimalZero"
        return numeral(counts.get(shown, level.start), "decimal" if in_digits else level.style)

    return _PLACEHOLDER.sub(number, own.pattern).strip()
