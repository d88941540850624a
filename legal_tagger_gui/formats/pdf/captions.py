"""Read the two halves of an American caption apart: the parties, then the docket and title.

ADA QUILL, INC., a      )   No. 21-0456
corporation,            )   ORDER
"""

import re
from statistics import median

from legal_tagger_gui.formats.pdf.lines import Line

_DIVIDER = re.compile(r"\)(?: |$)|§$")
_LEAST_DIVIDERS = 4


def parts_around_caption(pieces: list[Line]) -> list[list[Line]]:
    """What is above, left of, right of and below a column of brackets; nothing if there is none."""
    found = [(piece, match) for piece in pieces if (match := _DIVIDER.match(piece.text))]
    if len(found) < _LEAST_DIVIDERS:
        return []
    middle = median(piece.left for piece, _ in found)
    dividers = {
        piece: match.end() for piece, match in found if abs(piece.left - middle) < piece.size
    }
    if len(dividers) < _LEAST_DIVIDERS:
        return []
    top = min(piece.top for piece in dividers)
    bottom = max(piece.baseline + 0.5 * piece.size for piece in dividers)
    beside = [piece for piece in pieces if top < piece.baseline < bottom]
    if any(
        piece.left < middle - piece.size and piece.right > middle + piece.size for piece in beside
    ):
        return []
    for piece, end in dividers.items():
        piece.cut(0, end)
        piece.left += piece.first_word
    return [
        [piece for piece in pieces if piece.baseline <= top],
        [piece for piece in beside if piece.text and piece.left < middle],
        [piece for piece in beside if piece.text and piece.left >= middle],
        [piece for piece in pieces if piece.baseline >= bottom],
    ]
