"""Ask pdfium one question about many characters.

It has no call for all the characters of a page, and a long transcript has 200,000. Passing plain
addresses from `map` takes a third of the time that pypdfium2's typed arguments do.
"""

import ctypes
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def answers(function: Any, kind: Any, text: Any, indexes: list[int]) -> NDArray[Any]:
    """What `function(text, index)` returns, as the ctypes `kind`."""
    call = _plain(function, kind, 0)
    return np.fromiter(map(call, repeat(address_of(text)), indexes), kind, len(indexes))


def filled(
    function: Any, kind: DTypeLike, shape: tuple[int, int], text: Any, indexes: list[int]
) -> NDArray[Any]:
    """A row for each call that fills `shape[0]` pointers, each to `shape[1]` numbers of `kind`."""
    pointers, numbers = shape
    rows = np.zeros((len(indexes), pointers * numbers), kind)
    start, step = rows.ctypes.data, pointers * numbers * rows.itemsize
    targets = [
        range(start + pointer * numbers * rows.itemsize, start + rows.nbytes, step)
        for pointer in range(pointers)
    ]
    list(map(_plain(function, ctypes.c_int, pointers), repeat(address_of(text)), indexes, *targets))
    return rows


def address_of(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


def _plain(function: Any, result: Any, pointers: int) -> Any:
    address = ctypes.c_void_p
    prototype = ctypes.PYFUNCTYPE(result, address, ctypes.c_int, *[address] * pointers)
    return ctypes.cast(function, prototype)
