"""Find words that differ by one slip of the fingers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest

_LONGEST = 60  # characters
_MOST_ALIKE = 6  # more than these that are alike make a series, not a slip


def is_slip(one: str, other: str) -> bool:
    """Whether one character is changed, added or lost, or two neighbours are swapped."""
    same = next((at for at, (a, b) in enumerate(zip_longest(one, other)) if a != b), 0)
    a, b = one[same:], other[same:]
    return a != b and (
        a[1:] == b[1:] or a == b[1:] or a[1:] == b or (a[:2] == b[1::-1] and a[2:] == b[2:])
    )


def slips_among(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each pair of them, both ways round, in linear time: a pair meets once a character is cut."""
    alike: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for word in words:
        for cut in range(len(word) + 1 if len(word) <= _LONGEST else 0):
            alike[word[:cut] + word[cut + 1 :]][word] = None
    groups = (group for group in alike.values() if 1 < len(group) <= _MOST_ALIKE)
    pairs = dict.fromkeys((one, other) for group in groups for one in group for other in group)
    return (pair for pair in pairs if is_slip(*pair))
