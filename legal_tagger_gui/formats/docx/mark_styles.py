"""The named character styles that colour marks, and how they are taken off again.

A run has one character style. Ours is therefore based on the run's own, which keeps its look and
says what to restore. A run's own shading would hide ours, so it moves into a style in between.
"""

import re
from copy import copy

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats.docx.names import (
    OUR_NAME,
    RUN_PROPERTIES,
    RUN_STYLE,
    VAL,
    W,
    add,
    child,
    storable,
    value,
)
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.docx.styles import Styles
from legal_tagger_gui.formats.markup import Element

_PREFIX = f"{OUR_NAME} "
_KEEPER = f"{_PREFIX}original shading"
_SHADING, _HIGHLIGHT, _STYLE_ID = W + "shd", W + "highlight", W + "styleId"
_LONGEST_TITLE = 100  # Word cuts a style's name at 253 characters
# Word insists on the schema's order of a run's properties. These come after the highlight.
_ORDER = (
    "highlight u effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath "
    "rPrChange"
)
_LATE = [W + name for name in _ORDER.split()]


class MarkStyles:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._ids: dict[tuple[object, ...], str] = {}
        self._names: dict[str, str] = {}  # of every style, by its id
        self._taken: set[str] = set()

    def remove_all(self) -> None:
        """Give every run that an earlier export marked its own look back."""
        root = self._package.linked("styles")
        styles = [] if root is None else list(root.iterchildren(W + "style"))
        ours = {style.get(_STYLE_ID): style for style in styles if _is_ours(style)}
        for style in styles:
            if not _is_ours(style):
                self._register(style.get(_STYLE_ID, ""), value(style, "name") or "")
        if root is None or not ours:
            return
        known = Styles(root)
        lineages = {style_id: known.lineage(style_id) for style_id in ours}
        for story in self._package.stories():
            for reference in [r for r in story.iter(RUN_STYLE) if r.get(VAL) in ours]:
                self._package.changed(story)
                _restore(reference, lineages[reference.get(VAL)])
        for style in ours.values():
            root.remove(style)
        self._package.changed(root)

    def apply(self, run: Element, mark: Mark) -> None:
        properties = child(run, "rPr")
        if properties is None:
            properties = run.makeelement(RUN_PROPERTIES)
            run.insert(0, properties)
        reference = child(properties, "rStyle")
        if reference is None:
            reference = properties.makeelement(RUN_STYLE)
            properties.insert(0, reference)
        own = base = reference.get(VAL)
        if covering := [s for s in properties.iterchildren(_SHADING, _HIGHLIGHT) if _covers(s)]:
            base = self._keeper(own, covering)
            for setting in covering:
                properties.remove(setting)
        reference.set(VAL, self._style(mark, own, base))

    def _style(self, mark: Mark, own: str | None, base: str | None) -> str:
        key = (mark.title, mark.colour, base)
        if key not in self._ids:
            # A comma or a semicolon in a name would start an alias.
            name = _PREFIX + re.sub("[,;]", " &", storable(mark.title))[:_LONGEST_TITLE]
            style = self._add_style(
                key, f"{name} + {self._names.get(own, own)}" if own else name, base
            )
            add(style, "qFormat")
            properties = add(style, "rPr")
            if base != own:
                add(properties, "highlight", val="none")
            add(properties, "shd", val="clear", color="auto", fill=mark.colour.lstrip("#"))
        return self._ids[key]

    def _keeper(self, own: str | None, settings: list[Element]) -> str:
        key = (own, *((setting.tag, *setting.items()) for setting in settings))
        if key not in self._ids:
            style = self._add_style(key, _KEEPER, own)
            add(style, "semiHidden")
            add(style, "rPr").extend([copy(setting) for setting in settings])
        return self._ids[key]

    def _add_style(self, key: tuple[object, ...], wanted: str, base: str | None) -> Element:
        name, count = wanted, 1
        while name.lower() in self._taken:
            count += 1
            name = f"{wanted} {count}"
        style_id = re.sub("[^A-Za-z0-9]", "", name)
        while style_id in self._names:
            style_id += str(len(self._ids))
        self._ids[key] = style_id
        self._register(style_id, name)
        root = self._package.linked_or_new("styles")
        self._package.changed(root)
        style = add(root, "style", type="character", customStyle="1", styleId=style_id)
        add(style, "name", val=name)
        if base:
            add(style, "basedOn", val=base)
        return style

    def _register(self, style_id: str, name: str) -> None:
        self._names[style_id] = name.partition(",")[0]
        self._taken.add(name.lower())


def _is_ours(style: Element) -> bool:
    name = value(style, "name") or ""
    return style.get(W + "type") == "character" and name.startswith(_PREFIX)


def _covers(setting: Element) -> bool:
    """A coloured highlight is the author's own mark and stays. White comes from pasted text."""
    return setting.tag == _SHADING or setting.get(VAL) == "white"


def _restore(reference: Element, lineage: list[Element]) -> None:
    properties = next(reference.iterancestors())
    ours = [style for style in lineage if _is_ours(style)]
    for style in ours:
        if (value(style, "name") or "").startswith(_KEEPER):
            for setting in style.iter(_SHADING, _HIGHLIGHT):
                _put_back(properties, setting)
    if own := value(ours[0], "basedOn"):
        reference.set(VAL, own)
        return
    properties.remove(reference)
    if not len(properties):
        next(properties.iterancestors()).remove(properties)


def _put_back(properties: Element, setting: Element) -> None:
    if properties.find(setting.tag) is not None:  # the user has since set another
        return
    later = _LATE[_LATE.index(setting.tag) :]
    following = (
        index
        for index, other in enumerate(properties)
        if other.tag in later or not str(other.tag).startswith(W)
    )
    properties.insert(next(following, len(properties)), copy(setting))
