"""Read the two halves of an American caption apart: the parties, then the docket and title.

ADA QUILL, INC., a      )   No. 21-0456
corporation,            )   ORDER
"""

import re
from statistics import median

from legal_tagger_gui.formats.pdf.lines import Line

_BRACKET = re.compile(r"\)(?: |$)|§$")
_COLON = re.compile(r":(?: |$)")
_LEAST_DIVIDERS = 4


def parts_around_caption(pieces: list[Line]) -> list[list[Line]]:
    """What is above, left of, right of and below a caption's divider; nothing if there is none."""
    dividers = _aligned(pieces, _BRACKET) or _aligned(pieces, _COLON)
    if not dividers:
        return []
    middle = median(piece.left for piece in dividers)
    top = min(piece.top for piece in dividers)
    bottom = max(piece.baseline + 0.5 * piece.size for piece in dividers)
    beside = [piece for piece in pieces if top < piece.baseline < bottom]
    if any(
        piece.left < middle - piece.size and piece.right > middle + piece.size for piece in beside
    ):
        return []
    # Colons with words after most of them follow the labels of a form: "DAVACI : ...".
    right = [piece for piece in beside if piece.left > middle - piece.size and len(piece.text) > 1]
    if dividers[0].text[0] == ":" and len(right) > len(dividers) / 2:
        return []
    for piece in dividers:
        piece.cut(0, 2)
        piece.left += piece.first_word
    return [
        [piece for piece in pieces if piece.baseline <= top],
        [piece for piece in beside if piece.text and piece.left < middle],
        [piece for piece in beside if piece.text and piece.left >= middle],
        [piece for piece in pieces if piece.baseline >= bottom],
    ]


def _aligned(pieces: list[Line], sign: re.Pattern[str]) -> list[Line]:
    found = [piece for piece in pieces if sign.match(piece.text)]
    middle = median(piece.left for piece in found) if found else 0
    column = [piece for piece in found if abs(piece.left - middle) < piece.size]
    return column if len(column) >= _LEAST_DIVIDERS else []
