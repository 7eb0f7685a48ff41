"""Finding and numbering chunks, the runs of text between white space, without a Python loop."""

from collections import defaultdict
from itertools import count

import numpy as np

from relsim_core.storage.formats import Array

_OTHER_SPACES = "\0\t\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
_HALF = 8
"""A chunk's key is its first 16 bytes, as two numbers."""
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(_HALF + 1)], np.uint64)
_LONG = _MASKS[-1]
"""Marks the key of a longer chunk. No UTF-8 text has these bytes."""
_MULTIPLIERS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)
_SLOTS_A_CHUNK = 3


class Chunks:
    """The chunks of some lines: where each starts and ends in `data`."""

    def __init__(self, lines: list[str]) -> None:
        text = "\n".join([*lines, ""])
        for space in _OTHER_SPACES:
            text = text.replace(space, " ")
        self.data = text.encode()
        codes = np.frombuffer(self.data, np.uint8)
        is_line_end = codes == ord("\n")
        edges = np.flatnonzero(np.diff((codes == ord(" ")) | is_line_end, prepend=True))
        self.starts, self.ends = edges[::2].copy(), edges[1::2].copy()
        line_ends = np.flatnonzero(is_line_end)
        if len(line_ends) > len(lines):  # Some have line ends of their own.
            line_ends = line_ends[np.cumsum([line.count("\n") + 1 for line in lines]) - 1]
        self.through_line = self.starts.searchsorted(line_ends)
        """How many there are up to the end of each line."""

    def __len__(self) -> int:
        return len(self.starts)

    def texts(self, places: Array) -> list[str]:
        spans = zip(self.starts[places].tolist(), self.ends[places].tolist(), strict=True)
        return [self.data[start:end].decode() for start, end in spans]


class ChunkNumbers:
    """A hash table with linear probing. Numbers run from 1, in the order of `number`'s lists."""

    def __init__(self, capacity: int) -> None:
        self.room = capacity
        self._bits = (_SLOTS_A_CHUNK * capacity).bit_length()
        self._slots = np.zeros(1 << self._bits, np.int32)
        self._keys = np.zeros((capacity + 1, 2), np.uint64)
        self._long: defaultdict[str, int] = defaultdict(count().__next__)

    def number(self, chunks: Chunks) -> tuple[Array, list[str]]:
        """Each chunk's number, and the chunks that are new. There must be room for them all."""
        low, high = self._keys_of(chunks)
        mixed = (low + high * _MULTIPLIERS[0]) * _MULTIPLIERS[1]
        slots = (mixed >> np.uint64(64 - self._bits)).view(np.int64)
        numbers = self._slots.take(slots)
        waiting, new = self._mismatches(numbers, low, high), []
        while len(waiting):
            free = waiting[self._slots[slots[waiting]] == 0]
            self._slots[slots[free]] = free  # Of those that want one slot, the last gets it.
            placed = free[self._slots[slots[free]] == free]
            fresh = len(self._keys) - self.room + np.arange(len(placed))
            self.room -= len(placed)
            self._slots[slots[placed]] = fresh
            self._keys[fresh] = np.column_stack([low[placed], high[placed]])
            new += chunks.texts(placed)
            numbers[waiting] = self._slots[slots[waiting]]
            waiting = waiting[self._mismatches(numbers[waiting], low[waiting], high[waiting])]
            slots[waiting] = (slots[waiting] + 1) % len(self._slots)
        return numbers.astype(np.int64), new

    def _mismatches(self, numbers: Array, low: Array, high: Array) -> Array:
        keys = self._keys.take(numbers, axis=0)
        return np.flatnonzero((keys[:, 0] != low) | (keys[:, 1] != high))

    def _keys_of(self, chunks: Chunks) -> tuple[Array, Array]:
        from_each_byte: Array = np.ndarray(
            len(chunks.data), "<u8", chunks.data + bytes(_HALF), strides=(1,)
        )
        starts, sizes = chunks.starts, chunks.ends - chunks.starts
        low = from_each_byte[starts] & _MASKS.take(sizes, mode="clip")
        high, wide = np.zeros_like(low), np.flatnonzero(sizes > _HALF)
        rest = sizes[wide] - _HALF
        high[wide] = from_each_byte[starts[wide] + _HALF] & _MASKS.take(rest, mode="clip")
        long = wide[rest > _HALF]
        low[long], high[long] = list(map(self._long.__getitem__, chunks.texts(long))), _LONG
        return low, high
