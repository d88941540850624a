"""What a document's styles and direct formatting mean for reading it."""

import re
from functools import cache
from typing import NamedTuple

from legal_tagger_gui.formats.docx.names import OFF, RUN_STYLE, VAL, W, child, value
from legal_tagger_gui.formats.markup import Element, integer
from legal_tagger_gui.formats.paragraphs import Look

_SWITCHES = {W + "b": "bold", W + "i": "italic", W + "u": "underline", W + "vanish": "hidden"}
_POSITION = W + "vertAlign"
_HEADING_NAME = re.compile(r"(?i)heading \d|title")
_BODY_TEXT_LEVEL = 9
_MAX_ANCESTORS = 30  # a damaged file may base two styles on each other

type Switches = tuple[tuple[str, bool], ...]


class Format(NamedTuple):
    """A paragraph's properties. None stands for one that is not set."""

    alignment: str | None = None
    outline_level: str | None = None
    list_id: str | None = None
    list_level: str | None = None

    @property
    def is_heading(self) -> bool:
        return integer(self.outline_level, _BODY_TEXT_LEVEL) < _BODY_TEXT_LEVEL


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(root.iterchildren(W + "style"))
        self._by_id = {style.get(W + "styleId"): style for style in styles}
        defaults = (
            style.get(W + "styleId")
            for style in styles
            if style.get(W + "type") == "paragraph" and style.get(W + "default", "0") not in OFF
        )
        self.default = next(defaults, None)
        self._look = cache(self._resolve_look)
        self._format = cache(self._resolve_format)

    def look(self, paragraph_style: str | None, properties: Element | None) -> Look | None:
        """How a run with these properties is printed; None when it is hidden."""
        return self._look(paragraph_style, *_run_settings(properties))

    def format(self, style: str | None, properties: Element | None) -> Format:
        return _override(self._format(style), properties)

    def lineage(self, style_id: str | None) -> list[Element]:
        """A style and those that it is based on, the most distant first."""
        styles: list[Element] = []
        while style_id and style_id in self._by_id and len(styles) < _MAX_ANCESTORS:
            styles.insert(0, self._by_id[style_id])
            style_id = value(styles[0], "basedOn")
        return styles

    def _resolve_format(self, style_id: str | None) -> Format:
        format = Format()
        for style in self.lineage(style_id):
            if _HEADING_NAME.fullmatch(value(style, "name") or ""):
                format = format._replace(outline_level="0")
            format = _override(format, child(style, "pPr"))
        return format

    def _resolve_look(
        self, paragraph_style: str | None, run_style: str | None, direct: Switches
    ) -> Look | None:
        switches = self._switches(paragraph_style)
        for name, on in self._switches(run_style).items():
            # Italics in a character style turn off the italics of the paragraph's style.
            toggles = name in ("bold", "italic", "hidden")
            switches[name] = on != switches.get(name, False) if toggles else on
        switches.update(direct)
        return None if switches.pop("hidden", False) else Look(**switches)

    def _switches(self, style_id: str | None) -> dict[str, bool]:
        settings = (_run_settings(child(style, "rPr"))[1] for style in self.lineage(style_id))
        return {name: on for switches in settings for name, on in switches}


def _run_settings(properties: Element | None) -> tuple[str | None, Switches]:
    style = None
    switches: Switches = ()
    for setting in () if properties is None else properties:
        tag = setting.tag
        if tag in _SWITCHES:
            switches += ((_SWITCHES[tag], setting.get(VAL) not in OFF),)
        elif tag == _POSITION:
            switches += (("superscript", setting.get(VAL) == "superscript"),)
        elif tag == RUN_STYLE:
            style = setting.get(VAL)
    return style, switches


def _override(format: Format, properties: Element | None) -> Format:
    numbering = child(properties, "numPr")
    return Format(
        value(properties, "jc") or format.alignment,
        value(properties, "outlineLvl") or format.outline_level,
        value(numbering, "numId") or format.list_id,
        value(numbering, "ilvl") or format.list_level,
    )
