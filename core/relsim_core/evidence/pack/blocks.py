"""How a block of a table's cells is coded. A block is four rows of numbers: see `Cells`.

Rows are stored as steps from the row before, and columns as steps within their row, so that most
numbers are small. Each number then takes one byte. What a large one has beyond that byte follows,
with like bytes together, and each run of bytes gets an entropy code of its own.
"""

import numpy as np
import zstandard

from relsim_core.storage.formats import Array

_FIELDS, _BYTES = 4, 4
_LARGE = 255


def encode(block: Array, compressor: zstandard.ZstdCompressor) -> bytes:
    rows, columns = np.diff(block[:2], prepend=0)
    numbers = np.array([rows, np.where(rows > 0, block[1], columns), *block[2:]], "<u4")
    excesses = [(field[field >= _LARGE] - _LARGE).view(np.uint8) for field in numbers]
    runs = [
        *np.minimum(numbers, _LARGE).astype(np.uint8),
        *(excess[byte::_BYTES] for byte in range(_BYTES) for excess in excesses),
    ]
    stream = compressor.compressobj(size=sum(map(len, runs)))
    pieces = [
        stream.compress(run.tobytes()) + stream.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)
        for run in runs
    ]
    return b"".join(pieces) + stream.flush()


def decode(content: bytes, cells: int) -> Array:
    small = np.frombuffer(content, np.uint8, _FIELDS * cells)
    excesses = np.frombuffer(content, np.uint8)[len(small) :]
    numbers = small.astype(np.int32)
    numbers[(small == _LARGE).nonzero()] = _from_planes(excesses.reshape(_BYTES, -1)) + _LARGE
    block = numbers.reshape(_FIELDS, cells)
    # Taking a row's last column from the next row's first lets one running sum serve all rows.
    is_start = small[:cells] > 0
    is_start[0] = True
    starts, columns = is_start.nonzero()[0], block[1]
    columns[starts[1:]] -= np.add.reduceat(columns, starts, dtype=np.int32)[:-1]
    block[:2].cumsum(axis=1, dtype=np.int32, out=block[:2])
    return block


def decode_version_1(content: bytes) -> Array:
    """Every number takes four bytes, and columns are steps even from one row to the next."""
    planes = np.frombuffer(content, np.uint8).reshape(_FIELDS, _BYTES, -1)
    block = _from_planes(planes.swapaxes(0, 1))
    block[:2].cumsum(axis=1, dtype=np.int32, out=block[:2])
    return block


def _from_planes(planes: Array) -> Array:
    numbers = np.empty(planes.shape[1:], "<i4")
    for byte, plane in enumerate(planes):
        numbers.view(np.uint8)[..., byte::_BYTES] = plane
    return numbers
