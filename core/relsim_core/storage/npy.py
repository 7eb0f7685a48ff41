"""Reading numpy's `.npy` format, from any thread.

`np.load` parses the header with `ast`, which in Python 3.11 and 3.12 can raise SystemError when two
threads use it at once.
"""

import math
import mmap
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_HEADER = re.compile(
    rb"\x93NUMPY\x01\x00(?s:..)\{'descr': '([<>|][biufSU]\d{1,9})', 'fortran_order': (True|False), "
    rb"'shape': \(([\d, ]*)\), \} *\n"
)
_BEFORE_THE_TEXT = 10


def map_file(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def read_npy(content: bytes | bytearray | mmap.mmap) -> tuple[NDArray[Any], bytes]:
    """The array, as a view of `content`, and its header. Only plain numbers and text are read."""
    header = bytes(content[: _BEFORE_THE_TEXT + int.from_bytes(content[8:10], "little")])
    if not (found := _HEADER.fullmatch(header)):
        raise ValueError("an array's header cannot be read")
    kind = np.dtype(found[1].decode())
    shape = [int(size) for size in found[3].replace(b",", b" ").split()]
    if len(header) + math.prod(shape) * kind.itemsize > len(content):
        raise ValueError("an array is cut short")
    array = np.frombuffer(content, kind, math.prod(shape), len(header))
    return array.reshape(shape, order="F" if found[2] == b"True" else "C"), header
