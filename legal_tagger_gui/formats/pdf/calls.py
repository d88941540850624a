"""Ask pdfium one question about many characters.

It has no call for all the characters of a page, and a long transcript has 200,000. Passing plain
references from `map`, unchecked, is several times quicker than pypdfium2's typed arguments.
"""

import ctypes
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def answers(function: Any, kind: Any, text: Any, indexes: list[int]) -> NDArray[Any]:
    """What `function(text, index)` returns, as the ctypes `kind`."""
    return np.fromiter(_calls(function, kind, text, indexes), kind, len(indexes))


def filled(
    function: Any, kind: DTypeLike, shape: tuple[int, int], text: Any, indexes: list[int]
) -> NDArray[Any]:
    """A row for each call that fills `shape[0]` pointers, each to `shape[1]` numbers of `kind`."""
    pointers, numbers = shape
    rows = np.zeros((len(indexes), pointers * numbers), kind)
    memory, size = (ctypes.c_byte * rows.nbytes).from_buffer(rows), numbers * rows.itemsize
    targets = [
        map(ctypes.byref, repeat(memory), range(pointer * size, rows.nbytes, pointers * size))
        for pointer in range(pointers)
    ]
    list(_calls(function, ctypes.c_int, text, indexes, *targets))
    return rows


def asked_of(function: Any, kind: Any, objects: NDArray[np.uint64]) -> NDArray[Any]:
    """What `function(object)` returns for the object at each address."""
    handles = map(ctypes.c_void_p, objects.tolist())
    return np.fromiter(map(_unchecked(function, kind), handles), kind, len(objects))


def address_of(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


def _calls(function: Any, result: Any, text: Any, *arguments: Iterable[Any]) -> Iterator[Any]:
    return map(_unchecked(function, result), repeat(ctypes.byref(text.contents)), *arguments)


def _unchecked(function: Any, result: Any) -> Any:
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result))
