"""Find the number that each page prints, among the other figures in its margins."""

import re
from collections import Counter

_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]{0,3}(?:(?:page|pag(?:ina)?|p|sayfa|s)[.:]? ?(?:n\. ?)?|第 ?)?"
    r"(\d{1,5}|(?-i:[ivx]{1,6}))"
    r"(?: ?页)?(?:[ ,，]{0,2}(?:/|of|di|共|a) ?\d{1,5}(?: ?页)?)?[-–—\]) ]{0,3}",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"(?<!\d)\d{1,5}(?!\d)")
_NEAR = (-2, -1, 1, 2)


def page_number_in(text: str) -> str | None:
    """The number in a line that says nothing else: "- 3 -", "Pagina 3 di 7", "第3页"."""
    match = _PAGE_NUMBER.fullmatch(text)
    return match[1] if match else None


def printed_numbers(margins: list[list[str]]) -> list[str]:
    """A figure is the page's number if it keeps step with the pages, or stands alone."""
    figures = [{int(found) for found in _FIGURE.findall(" ".join(lines))} for lines in margins]
    offsets = Counter(figure - index for index, found in enumerate(figures) for figure in found)
    numbers = []
    for index, lines in enumerate(margins):
        near = {step: figures[index + step] for step in _NEAR if 0 <= index + step < len(figures)}
        in_step = [
            str(figure)
            for figure in sorted(figures[index], key=lambda f: (-offsets[f - index], f))
            if any(figure + step in found for step, found in near.items())
        ]
        alone = [number for line in lines if (number := page_number_in(line))]
        likely = [number for number in alone if _is_likely(number, index, near)]
        best = [number for number in in_step if number in alone] + likely + in_step
        numbers.append(best[0] if best else "")
    return numbers


def _is_likely(number: str, index: int, near: dict[int, set[int]]) -> bool:
    if not number.isdecimal() or 0 < int(number) <= index + 1:
        return True
    return any(0 < abs(int(number) - figure) <= 5 for found in near.values() for figure in found)
