"""A sparse table of counts, compressed in small blocks so that a look-up unpacks only one."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple, cast
from weakref import ref

import numpy as np
import zstandard

from relsim_core.evidence.pack.blocks import decode, decode_version_1, encode
from relsim_core.storage.arrays import ranges
from relsim_core.storage.formats import Array, decompress, map_array, reading, require

_BLOCK_CELLS = 4096
_CACHED_BLOCKS = 4700
"""For all open tables together. The bundled pack fits, and then takes about 125 MB."""


class Cells(NamedTuple):
    """Equally long arrays, sorted by row, then column, then kind."""

    row: Array
    column: Array
    kind: Array
    counts: Array


_NO_CELLS = np.zeros((len(Cells._fields), 0), np.int32)
_NO_ROW = (np.zeros(0, np.uint8),) * 3


class _Block:
    """An unpacked block. Each row's number is kept once, and each field in its narrowest type."""

    def __init__(self, cells: Array) -> None:
        starts = np.append(0, np.flatnonzero(cells[0, 1:] != cells[0, :-1]) + 1)
        self._rows = array("i", cells[0, starts].tolist())
        self._starts = array("i", [*starts.tolist(), cells.shape[1]])
        fields = cells[1:].view(np.uint32)
        self._columns, self._kinds, self._counts = (
            field.astype(np.min_scalar_type(largest))
            for field, largest in zip(fields, fields.max(axis=1), strict=True)
        )

    def row(self, number: int) -> tuple[Array, Array, Array]:
        start = self._starts[bisect_left(self._rows, number)]
        stop = self._starts[bisect_right(self._rows, number)]
        return self._columns[start:stop], self._kinds[start:stop], self._counts[start:stop]


class CountTable:
    def __init__(self, folder: Path, name: str, shape: Sequence[int] | None = None) -> None:
        """`shape` is how many rows, columns and kinds there are. A cell outside it is damage."""
        self._folder, self._shape = folder, shape
        self._data = map_array(folder / f"{name}.npy")
        first_rows, self._offsets, *sizes = map_array(folder / f"{name}-blocks.npy").tolist()
        require(all(type(number) is int for number in (first_rows[0], self._offsets[0])))
        require(self._offsets[-1] == len(self._data))
        self._first_rows = array("q", first_rows[:-1])
        self._sizes: list[int] | None = sizes[0] if sizes else None
        """The cells in each block. A table of version 1 does not list them."""

    def row(self, number: int) -> Cells:
        column, kind, counts = np.array(self._row(number), np.int32)
        return Cells(np.full(len(column), number, np.int32), column, kind, counts)

    def gather(self, rows: Array) -> Cells:
        """The cells of all these rows, each row once."""
        numbers = sorted(set(rows.tolist()))
        columns, kinds, counts = zip(_NO_ROW, *map(self._row, numbers), strict=True)
        return Cells(
            np.array(numbers, np.int32).repeat([len(each) for each in columns[1:]]),
            *(np.concatenate(field, dtype=np.int32) for field in (columns, kinds, counts)),
        )

    def select(self, rows: Sequence[int], is_wanted: Array) -> Cells:
        """The cells of these rows in the wanted columns. Their `row` is a place in `rows`."""
        columns, kinds, counts = zip(*map(self._row, rows), _NO_ROW, strict=True)
        column = np.concatenate(columns)
        with reading(self._folder):
            (hit,) = is_wanted.take(column).nonzero()
        ends = np.fromiter(accumulate(map(len, columns)), np.int64, len(columns))
        fields = column, np.concatenate(kinds), np.concatenate(counts)
        return Cells(
            ends.searchsorted(hit, "right"), *(each.take(hit).astype(np.int64) for each in fields)
        )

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

    def _row(self, number: int) -> tuple[Array, Array, Array]:
        """Its columns, kinds and counts. A row never runs over two blocks."""
        block = bisect_right(self._first_rows, number) - 1
        return _cached_block(ref(self), block).row(number) if block >= 0 else _NO_ROW

    def read_block(self, number: int) -> _Block:
        with reading(self._folder):
            return _Block(self._unpack(number))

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


@lru_cache(_CACHED_BLOCKS)
def _cached_block(table: ref[CountTable], number: int) -> _Block:
    """The reference is weak, so that the cache keeps no table's file open."""
    return cast(CountTable, table()).read_block(number)
