"""Giving each distinct chunk a number, without a Python loop."""

from collections import defaultdict
from itertools import count

import numpy as np

from relsim_core.evidence.corpus.chunks import MASKS, Chunks
from relsim_core.storage.formats import Array

_LONG = MASKS[-1]
"""A chunk's key is its first 16 bytes, and this marks that of a longer one. No UTF-8 text has
these bytes."""
_MULTIPLIERS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)
_SLOTS_A_CHUNK = 2


class ChunkNumbers:
    """A hash table with linear probing. Numbers run from 1, in the order that `number` gives."""

    def __init__(self) -> None:
        self._count = 0
        self._slots = np.zeros(0, np.int32)
        self._keys = np.zeros((1, 2), np.uint64)
        self._long: defaultdict[str, int] = defaultdict(count().__next__)
        self._grow(1)

    def __len__(self) -> int:
        return self._count

    def number(self, chunks: Chunks) -> tuple[Array, Array]:
        """Each chunk's number, and the places of the new ones."""
        if (most := self._count + len(chunks)) >= len(self._keys):
            self._grow(most)
        low, high = self._keys_of(chunks)
        slots = self._first_slots(low, high)
        numbers = self._slots.take(slots)
        waiting, new = self._mismatches(numbers, low, high), [np.zeros(0, np.int64)]
        while len(waiting):
            free = waiting[self._slots[slots[waiting]] == 0]
            self._slots[slots[free]] = free  # Of those that want one slot, the last gets it.
            placed = free[self._slots[slots[free]] == free]
            fresh = self._count + 1 + np.arange(len(placed))
            self._count += len(placed)
            self._slots[slots[placed]] = fresh
            self._keys[fresh, 0], self._keys[fresh, 1] = low[placed], high[placed]
            new.append(placed)
            numbers[waiting] = self._slots[slots[waiting]]
            waiting = waiting[self._mismatches(numbers[waiting], low[waiting], high[waiting])]
            slots[waiting] = (slots[waiting] + 1) % len(self._slots)
        return numbers, np.concatenate(new)

    def _grow(self, most: int) -> None:
        old, size = self._keys[: self._count + 1], 1 << most.bit_length()
        self._keys = np.zeros((size, 2), np.uint64)
        self._keys[: len(old)] = old
        self._slots = np.zeros(_SLOTS_A_CHUNK * size, np.int32)
        numbers = np.arange(len(old) - 1, 0, -1, dtype=np.int32)  # The oldest are the commonest.
        slots = self._first_slots(old[numbers, 0], old[numbers, 1])
        while len(numbers):
            is_free = self._slots[slots] == 0
            self._slots[slots[is_free]] = numbers[is_free]
            is_left = self._slots[slots] != numbers
            numbers, slots = numbers[is_left], (slots[is_left] + 1) % len(self._slots)

    def _first_slots(self, low: Array, high: Array) -> Array:
        mixed = high * _MULTIPLIERS[0]
        mixed += low
        mixed *= _MULTIPLIERS[1]
        mixed >>= np.uint64(65 - len(self._slots).bit_length())
        return mixed.view(np.int64)

    def _mismatches(self, numbers: Array, low: Array, high: Array) -> Array:
        keys = self._keys.take(numbers, axis=0)
        return np.flatnonzero((keys[:, 0] != low) | (keys[:, 1] != high))

    def _keys_of(self, chunks: Chunks) -> tuple[Array, Array]:
        low, high, long = chunks.first_bytes, chunks.next_bytes, chunks.long
        low[long], high[long] = list(map(self._long.__getitem__, chunks.texts(long))), _LONG
        return low, high
