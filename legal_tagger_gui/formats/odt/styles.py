"""What the styles of an ODT mean for reading it."""

from collections.abc import Iterable
from functools import cache

from legal_tagger_gui.document.model import Alignment
from legal_tagger_gui.formats.markup import Element
from legal_tagger_gui.formats.paragraphs import ALIGNMENTS, Look

OFFICE, STYLE, TEXT, TABLE, DRAW, FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "text", "table", "drawing", "xsl-fo-compatible")
)
_MAX_ANCESTORS = 30  # a damaged file may base two styles on each other

type Names = tuple[str, ...]  # a paragraph's style, then those of the spans around a piece of text


class Styles:
    def __init__(self, holders: Iterable[Element]) -> None:
        self._by_name = {
            style.get(STYLE + "name"): style
            for holder in holders
            for style in holder.iterchildren(STYLE + "style")
        }
        self.look = cache(self._look)
        self._settings = cache(self._resolve)

    def alignment(self, name: str) -> Alignment:
        return ALIGNMENTS.get(self._settings(name).get(FO + "text-align"), "left")

    def list_style(self, name: str) -> str | None:
        return self._settings(name).get(STYLE + "list-style-name")

    def _look(self, names: Names) -> Look | None:
        """How text in these styles is printed; None when it is hidden."""
        settings = {key: value for name in names for key, value in self._settings(name).items()}
        if settings.get(TEXT + "display") == "none":
            return None
        return Look(
            settings.get(FO + "font-weight") in ("bold", "700"),
            settings.get(FO + "font-style") in ("italic", "oblique"),
            settings.get(STYLE + "text-underline-style", "none") != "none",
            not settings.get(STYLE + "text-position", "0").startswith(("0", "-", "sub")),
        )

    def _resolve(self, name: str) -> dict[str, str]:
        lineage: list[Element] = []
        while name in self._by_name and len(lineage) < _MAX_ANCESTORS:
            lineage.insert(0, self._by_name[name])
            name = lineage[0].get(STYLE + "parent-style-name", "")
        parts = (part for style in lineage for part in (style, *style.iterchildren("*")))
        return {str(key): str(value) for part in parts for key, value in part.items()}
