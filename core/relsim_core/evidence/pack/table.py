"""A sparse table of counts, compressed in small blocks so that a look-up unpacks only one."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import zstandard

from relsim_core.storage.arrays import ranges
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, decompress, map_array, reading, require

_BLOCK_CELLS = 4096
_CACHED_BLOCKS = 1024
_DELTA_COLUMNS = 2


class Cells(NamedTuple):
    """Equally long arrays, sorted by row, then column, then kind."""

    row: Array
    column: Array
    kind: Array
    counts: Array


_NO_CELLS = np.zeros((len(Cells._fields), 0), np.int32)


class CountTable:
    def __init__(self, folder: Path, name: str, shape: Sequence[int] | None = None) -> None:
        """`shape` is how many rows, columns and kinds there are. A cell outside it is damage."""
        self._folder, self._shape = folder, shape
        self._data = map_array(folder / f"{name}.npy")
        first_rows, self._offsets = map_array(folder / f"{name}-blocks.npy").tolist()
        require(all(type(number) is int for number in (first_rows[0], self._offsets[0])))
        require(self._offsets[-1] == len(self._data))
        self._first_rows = first_rows[:-1]
        self._block = weak_lru_cache(self._unpack, _CACHED_BLOCKS)

    def spans(self, spans: Sequence[tuple[int, int]]) -> tuple[Cells, list[int]]:
        """The cells of each range of rows, one range after another, and how many each has."""
        parts, sizes = [], []
        for start, stop in spans:
            low, high = (bisect_right(self._first_rows, row) for row in (start, stop - 1))
            bounds, size = np.array((start, stop), np.int32), 0
            for block in map(self._block, range(max(low - 1, 0), high)):
                begin, end = block[0].searchsorted(bounds).tolist()
                parts.append(block[:, begin:end])
                size += end - begin
            sizes.append(size)
        joined = parts[0] if len(parts) == 1 else np.concatenate([_NO_CELLS, *parts], axis=1)
        return Cells(joined[0], joined[1], joined[2], joined[3]), sizes

    def row(self, number: int) -> Cells:
        return self.spans([(number, number + 1)])[0]

    def gather(self, rows: Array) -> Cells:
        """The cells of all these rows, each row once."""
        return self.spans([(row, row + 1) for row in sorted(set(rows.tolist()))])[0]

    def between(self, rows: Array, columns: Array, kinds: int) -> Array:
        """The count of each kind for each row with its column, shape (len(rows), kinds)."""
        cells = self.gather(rows)
        keys = cells.row.astype(np.int64) << 32 | cells.column
        wanted = rows.astype(np.int64) << 32 | columns
        starts, stops = np.searchsorted(keys, (wanted, wanted + 1))
        places = ranges(starts, stops - starts)
        counts = np.zeros((len(rows), kinds), np.int32)
        owners = np.repeat(np.arange(len(rows)), stops - starts)
        counts[owners, cells.kind[places]] = cells.counts[places]
        return counts

    def column(self, number: int) -> Cells:
        """Slow: it unpacks the whole table."""
        parts = (block[:, block[1] == number] for block in self._every_block())
        return Cells(*np.hstack([_NO_CELLS, *parts]))

    def everything(self) -> Cells:
        return Cells(*np.hstack([_NO_CELLS, *self._every_block()]))

    def _every_block(self) -> Iterator[Array]:
        return map(self._unpack, range(len(self._offsets) - 1))

    def _unpack(self, number: int) -> Array:
        with reading(self._folder):
            packed = self._data[self._offsets[number] : self._offsets[number + 1]]
            planes = np.frombuffer(decompress(packed.data), np.uint8)
            planes = planes.reshape(len(Cells._fields), 4, -1)
        block = np.empty((len(planes), planes.shape[2]), "<i4")
        for byte in range(4):
            block.view(np.uint8)[:, byte::4] = planes[:, byte]
        block[:_DELTA_COLUMNS].cumsum(axis=1, dtype=np.int32, out=block[:_DELTA_COLUMNS])
        if self._shape:
            with reading(self._folder):
                require((block[:3].view(np.uint32).max(axis=1) < self._shape).all())
        return block

    @staticmethod
    def write(folder: Path, name: str, cells: Cells, level: int = 15) -> None:
        first_rows = np.unique(cells.row[::_BLOCK_CELLS])
        bounds = [*np.searchsorted(cells.row, first_rows), len(cells.row)]
        compressor = zstandard.ZstdCompressor(level=level, write_checksum=True)
        blocks = []
        for begin, end in pairwise(bounds):
            block = np.array([column[begin:end] for column in cells], "<i4")
            block[:_DELTA_COLUMNS] = np.diff(block[:_DELTA_COLUMNS], prepend=0)
            # Like bytes of each column go together, each run with an entropy code of its own.
            planes = block.view(np.uint8).reshape(len(cells), -1, 4).transpose(0, 2, 1)
            stream = compressor.compressobj(size=block.nbytes)
            pieces = [
                stream.compress(plane.tobytes()) + stream.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)
                for plane in planes.reshape(-1, end - begin)
            ]
            blocks.append(b"".join(pieces) + stream.flush())
        offsets = np.cumsum([0, *map(len, blocks)])
        np.save(folder / f"{name}.npy", np.frombuffer(b"".join(blocks), np.uint8))
        np.save(folder / f"{name}-blocks.npy", np.array([np.append(first_rows, 0), offsets]))
