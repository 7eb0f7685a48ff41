"""Unit vectors stored in four bits a number, and memory-mapped."""

from pathlib import Path

import numpy as np

from relsim_core.arrays import unit_rows
from relsim_core.stored import Array, map_array

_LEVELS = 16
_STEP = 0.335
"""In standard deviations: the even step that loses least on normally distributed numbers."""


class Vectors:
    def __init__(self, folder: Path, name: str) -> None:
        self._codes = map_array(folder / f"{name}.npy")
        self._steps = np.array(map_array(folder / f"{name}-steps.npy"))
        self.dimensions = len(self._steps)

    def __getitem__(self, rows: Array | list[int] | slice | int) -> Array:
        codes = self._codes[rows]
        levels = np.concatenate([codes >> 4, codes & 15], axis=-1).astype(np.float32)
        # Code 0 throughout marks a word that had no contexts.
        seen = codes.any(axis=-1, keepdims=True)
        return unit_rows((levels - (_LEVELS - 1) / 2) * self._steps) * seen

    @staticmethod
    def write(folder: Path, name: str, vectors: Array) -> None:
        steps = (_STEP * np.sqrt(np.mean(vectors**2, axis=0))).astype(np.float32)
        levels = np.floor(vectors / np.maximum(steps, 1e-12) + _LEVELS / 2)
        codes = np.clip(levels, 0, _LEVELS - 1).astype(np.uint8)
        codes[~vectors.any(axis=1)] = 0
        high, low = np.hsplit(codes, 2)
        np.save(folder / f"{name}.npy", high << 4 | low)
        np.save(folder / f"{name}-steps.npy", steps)
