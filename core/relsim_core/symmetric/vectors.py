"""Unit vectors stored in four bits a number, and memory-mapped."""

from functools import cached_property
from pathlib import Path

import numpy as np

from relsim_core.storage.formats import Array, map_array, require

_ROWS_AT_ONCE = 1024
_LEVELS = 16
_MIDDLE = (_LEVELS - 1) / 2
_STEP = 0.335
"""In standard deviations: the even step that loses least on normally distributed numbers."""


class Vectors:
    def __init__(self, folder: Path, name: str, words: int) -> None:
        self._codes = map_array(folder / f"{name}.npy")
        self._steps = np.array(map_array(folder / f"{name}-steps.npy"))
        (self.dimensions,) = self._steps.shape
        self._places: Array | None = None
        """Each word's row, where the words without a vector share the first."""
        if (listed := folder / f"{name}-present.npy").exists():
            present = np.unpackbits(map_array(listed), count=words)
            self._places = np.cumsum(present, dtype=np.int32) * present
            words = int(present.sum()) + 1
        require(self._codes.dtype == np.uint8 and self._codes.shape == (words, self.dimensions / 2))
        require(self._steps.dtype == np.float32 and ((self._steps >= 0) & (self._steps <= 1)).all())

    def __getitem__(self, rows: Array | list[int] | slice | int) -> Array:
        codes = self._codes[rows if self._places is None else self._places[rows]]
        vectors = self._decoded(codes)
        return vectors * _scales(codes, vectors)[..., None]

    def products(self, vector: Array, words: int) -> Array:
        """`self[:words] @ vector`, without the memory that so many unpacked rows would take."""
        rows = words if self._places is None else int(self._places[:words].max()) + 1
        weights = (vector * self._steps).astype(np.float32)
        for_high, for_low = np.split(weights, 2)
        sums = np.concatenate(
            [(codes >> 4) @ for_high + (codes & 15) @ for_low for codes in self._blocks(rows)]
        )
        products = (sums - _MIDDLE * weights.sum()) * self._row_scales[:rows]
        return products if self._places is None else products[self._places[:words]]

    @cached_property
    def _row_scales(self) -> Array:
        blocks = self._blocks(len(self._codes))
        return np.concatenate([_scales(codes, self._decoded(codes)) for codes in blocks])

    def _blocks(self, rows: int) -> list[Array]:
        return np.split(self._codes[:rows], range(_ROWS_AT_ONCE, rows, _ROWS_AT_ONCE))

    def _decoded(self, codes: Array) -> Array:
        vectors = np.concatenate([codes >> 4, codes & 15], axis=-1, dtype=np.float32)
        vectors -= _MIDDLE
        vectors *= self._steps
        return vectors

    @staticmethod
    def write(folder: Path, name: str, vectors: Array, sparse: bool = False) -> None:
        """`sparse` stores no rows for the words without a vector."""
        steps = (_STEP * np.sqrt(np.mean(vectors**2, axis=0))).astype(np.float32)
        levels = np.floor(vectors / np.maximum(steps, 1e-12) + _LEVELS / 2)
        codes = np.clip(levels, 0, _LEVELS - 1).astype(np.uint8)
        codes[~vectors.any(axis=1)] = 0
        (folder / f"{name}-present.npy").unlink(missing_ok=True)
        if sparse:
            present = codes.any(axis=1)
            np.save(folder / f"{name}-present.npy", np.packbits(present))
            codes = np.vstack([np.zeros_like(codes[0]), codes[present]])
        high, low = np.hsplit(codes, 2)
        np.save(folder / f"{name}.npy", high << 4 | low)
        np.save(folder / f"{name}-steps.npy", steps)


def _scales(codes: Array, decoded: Array) -> Array:
    """To length 1. Code 0 throughout marks a word that had no contexts, whose vector is 0."""
    return codes.any(axis=-1) / np.maximum(np.sqrt(np.vecdot(decoded, decoded)), 1e-12)
