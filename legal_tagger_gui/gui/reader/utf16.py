"""Qt counts UTF-16 units where we count code points. They differ at rare Chinese characters."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Utf16:
    """Converts the positions in one string."""

    def __init__(self, text: str) -> None:
        self._offsets = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._units = [offset + count for count, offset in enumerate(self._offsets)]

    def unit(self, offset: int) -> int:
        return offset + bisect_left(self._offsets, offset)

    def offset(self, unit: int) -> int:
        return unit - bisect_left(self._units, unit)
