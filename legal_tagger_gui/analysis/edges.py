"""Mend the edges of the tagger's spans where the punctuation shows them to be wrong."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import CITATIONS, LEGISLATION, Language

_PAIRS = {"(": ")", "（": "）", "[": "]", "〔": "〕", "《": "》"}
_CLOSERS = frozenset(_PAIRS.values())
_BRACKET = re.compile(f"[{re.escape(''.join([*_PAIRS, *_CLOSERS]))}]")
_LOOSE = " \t\n\xa0,;:，、；：。-–—/"
_ENUMERATOR = re.compile(r"(?<![^\s,.])\w{1,3}\)")  # "lett. b)" opens no bracket
_TURKISH_SUFFIX = re.compile(r"['’][a-zçğıöşü]{1,9}\b")
_NEAR = 30  # characters within which an open bracket may close


def mend_edges(text: str, entities: Iterable[Entity], language: Language) -> Iterator[Entity]:
    reached = 0
    for entity in entities:
        start, end = _balanced(text, entity)
        if language is Language.TR and (suffix := _TURKISH_SUFFIX.match(text, end)):
            end = suffix.end()
        start = max(start, reached)
        words = text[start:end].lstrip(_LOOSE)
        start, words = end - len(words), words.rstrip(_LOOSE)
        if words:
            reached = start + len(words)
            same = (start, reached) == (entity.start, entity.end)
            yield entity if same else replace(entity, start=start, end=reached, text=words)


def _balanced(text: str, entity: Entity) -> tuple[int, int]:
    """A span holds both brackets of a pair or neither."""
    start, end = entity.start, entity.end
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text, start, end):
        at = bracket.start()
        if bracket[0] not in _CLOSERS:
            opened.append(at)
        elif opened:
            opened.pop()
        elif at == end - 1:
            enumerator = _ENUMERATOR.search(text, max(at - 3, start), end)
            end = end if enumerator and entity.label in LEGISLATION else at
    if not opened:
        return start, end
    closing = text.find(_PAIRS[text[opened[-1]]], end, end + _NEAR)
    if closing == end or (closing > 0 and entity.label in CITATIONS and len(opened) == 1):
        return start, closing + 1
    return (start + 1, end) if opened[0] == start else (start, opened[0])
