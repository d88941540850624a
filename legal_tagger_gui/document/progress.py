"""How long work says where it has got to."""

from collections.abc import Callable
from typing import NamedTuple


class Progress(NamedTuple):
    step: str  # such as "Recognising text"
    done: int
    total: int
    about_pages: int = 0  # of a text that has no pages to count: an estimate, never shown


type Report = Callable[[Progress], None]


def ignore(progress: Progress) -> None:
    """The report of a caller that shows no progress."""
