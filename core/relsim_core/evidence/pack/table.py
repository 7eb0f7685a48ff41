"""A sparse table of counts, compressed in small blocks so that a look-up unpacks only one."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import zstandard

from relsim_core.evidence.pack.blocks import decode, decode_version_1, encode
from relsim_core.storage.arrays import ranges
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, decompress, map_array, reading, require

_BLOCK_CELLS = 4096
_CACHED_BLOCKS = 1024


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
        first_rows, self._offsets, *sizes = map_array(folder / f"{name}-blocks.npy").tolist()
        require(all(type(number) is int for number in (first_rows[0], self._offsets[0])))
        require(self._offsets[-1] == len(self._data))
        self._first_rows = first_rows[:-1]
        self._sizes: list[int] | None = sizes[0] if sizes else None
        """The cells in each block. A table of version 1 does not list them."""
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
            content = decompress(self._data[self._offsets[number] : self._offsets[number + 1]].data)
            if self._sizes is None:
                block = decode_version_1(content)
            else:
                block = decode(content, self._sizes[number])
            if self._shape:
                require((block[:3].view(np.uint32).max(axis=1) < self._shape).all())
        return block

    @staticmethod
    def write(folder: Path, name: str, cells: Cells, level: int = 19) -> None:
        first_rows = np.unique(cells.row[::_BLOCK_CELLS])
        bounds = [*np.searchsorted(cells.row, first_rows), len(cells.row)]
        # Shorter repeats in these numbers are chance, and cost more than they save.
        settings = zstandard.ZstdCompressionParameters.from_level(
            level, source_size=1 << 16, min_match=6, write_checksum=True
        )
        compressor = zstandard.ZstdCompressor(compression_params=settings)
        blocks = [
            encode(np.array([column[begin:end] for column in cells], "<i4"), compressor)
            for begin, end in pairwise(bounds)
        ]
        offsets, sizes = np.cumsum([0, *map(len, blocks)]), np.diff(bounds, append=bounds[-1])
        np.save(folder / f"{name}.npy", np.frombuffer(b"".join(blocks), np.uint8))
        np.save(folder / f"{name}-blocks.npy", np.array([np.append(first_rows, 0), offsets, sizes]))
