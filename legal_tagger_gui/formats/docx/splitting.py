"""Split a run where marks begin and end, keeping every picture, field and note reference in it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import groupby
from typing import NamedTuple

from legal_tagger_gui.formats.docx.names import ID, RUN, TEXT, W, child
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.markup import Element

_KEEP_SPACES = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}


class Cut(NamedTuple):
    start: int  # within the text of one element
    end: int
    mark: int


class RunSplitter:
    def __init__(self, package: Package) -> None:
        self._free_ids = package.free_ids()

    def split(
        self, run: Element, cuts: Mapping[Element, Sequence[Cut]]
    ) -> Iterator[tuple[Element, int]]:
        """Yield the runs that now hold marked text, each with its mark."""
        properties = child(run, "rPr")
        contents = [element for element in run if element is not properties]
        shares = [
            share for element in contents for share in _shares(element, cuts.get(element, ()))
        ]
        parts: list[tuple[Element, int | None]] = []
        for mark, group in groupby(shares, key=lambda share: share[1]):
            part = self._add_run_after(parts[-1][0], properties) if parts else run
            part.extend([element for element, _ in group])
            parts.append((part, mark))
        return ((part, mark) for part, mark in parts if mark is not None)

    def _add_run_after(self, previous: Element, properties: Element | None) -> Element:
        run = previous.makeelement(RUN)
        previous.addnext(run)
        if properties is not None:
            run.append(copy(properties))  # lxml copies the children too
            for change in run[0].iterchildren(W + "rPrChange"):
                change.set(ID, next(self._free_ids))
        return run


def _shares(element: Element, cuts: Sequence[Cut]) -> list[tuple[Element, int | None]]:
    """An element as one or several, each wholly under one mark or under none."""
    text = element.text or ""
    if not cuts:
        return [(element, None)]
    if element.tag != TEXT or cuts[0].end - cuts[0].start == len(text):
        return [(element, cuts[0].mark)]
    slices: list[tuple[str, int | None]] = []
    done = 0
    for cut in cuts:
        slices += [(text[done : cut.start], None), (text[cut.start : cut.end], cut.mark)]
        done = cut.end
    slices.append((text[done:], None))
    next(element.iterancestors()).remove(element)
    return [(_text_like(element, words), mark) for words, mark in slices if words]


def _text_like(original: Element, words: str) -> Element:
    element = original.makeelement(TEXT, _KEEP_SPACES)
    element.text = words
    return element
