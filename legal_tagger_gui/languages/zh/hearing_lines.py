"""Cut a hearing record into lines, each with the label that it may begin with."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.languages.zh.hearing_labels import Reference, parse_label
from legal_tagger_gui.languages.zh.hearing_names import HAN
from legal_tagger_gui.languages.zh.hearing_roles import STATUS_WORD, Span

_ONE_SPELLING = str.maketrans(
    ":︰﹕(),;?[]０１２３４５６７８９①②③④⑤⑥⑴⑵⑶⑷⑸⑹－\t\r\f\u3000\xa0\u2002\u2003",
    "：：：（），；？【】0123456789123456123456-       ",
)
# Traditional forms in role words, as OCR may give them.
_ONE_SPELLING |= str.maketrans("吿員審書記長訴訟託", "告员审书记长诉讼托")
_LETTER_SPACING = re.compile(rf"(?<=(?<![{HAN}])[{HAN}]) +(?=[{HAN}](?![{HAN}]))")
_LABEL = rf"[{HAN}0-9][{HAN}0-9、，./（）·×Xx*~\- ]{{0,39}}?"
_OPENING = re.compile(
    rf"(?P<label>{_LABEL}) *：|【(?P<boxed>{_LABEL})】(?!{STATUS_WORD})：?"
    # A slip of the key for the colon.
    rf"|(?P<slip>[审原被书均][{HAN}0-9、]{{0,4}}(?=；)"
    "|(?:审|[原被][0-9]?代)(?=[？，。 ].))[；？，。 ]"
    "|(?P<mark>？)：?"
)
# Clerks run short turns together, as reflowing a PDF does. But "被告：你…" calls on someone.
_RUN_IN = re.compile(rf"[。？！） ](?=(?P<label>[{HAN}0-9、]{{1,14}})：(?![你您]))")
_LINE = re.compile(r"[^\n ](?:[^\n]*[^\n ])?")


@dataclass(frozen=True, slots=True, eq=False)
class PlainText:
    """The text with one spelling of each punctuation mark and digit, and no letter-spacing."""

    text: str
    offsets: NDArray[np.intp]  # where each character is in the original

    def in_original(self, span: Span) -> Span:
        return int(self.offsets[span[0]]), int(self.offsets[span[1] - 1]) + 1


@dataclass(frozen=True, slots=True)
class Line:
    start: int
    end: int
    label: Span | None  # whatever stands before a colon; it need not name a speaker
    body: int  # where the words after the label begin


def plain_text(original: str) -> PlainText:
    text = original.translate(_ONE_SPELLING)
    kept = np.ones(len(text), dtype=bool)
    for gap in _LETTER_SPACING.finditer(text):
        kept[gap.start() : gap.end()] = False
    return PlainText(_LETTER_SPACING.sub("", text), np.flatnonzero(kept))


def lines_of(text: str) -> Iterator[Line]:
    for paragraph in _LINE.finditer(text):
        start, end = paragraph.span()
        for run_in in _RUN_IN.finditer(text, start, end):
            if is_role_only(run_in["label"]) and not _ends_in_colon(text, start, run_in.end()):
                yield _line(text, start, run_in.end())
                start = run_in.end()
        yield _line(text, start, end)


@lru_cache(maxsize=4096)
def references_of(label: str) -> tuple[Reference, ...]:
    return parse_label(label)


def is_role_only(label: str) -> bool:
    """Whether the label is made of role words alone, as 被2代 is and 证据 is not."""
    references = references_of(label)
    return bool(references) and all(
        (part.role or part.every) and not part.name and not part.client for part in references
    )


def _ends_in_colon(text: str, start: int, end: int) -> bool:
    return text[start:end].rstrip().endswith("：")


def _line(text: str, start: int, end: int) -> Line:
    end = start + len(text[start:end].rstrip(" "))
    opening = _OPENING.match(text, start, end)
    if not opening:
        return Line(start, end, None, start)
    body = end - len(text[opening.end() : end].lstrip(" "))
    return Line(start, end, opening.span(opening.lastindex or 0), body)
