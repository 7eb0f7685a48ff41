"""Unit vectors stored in four bits a number, and memory-mapped."""

from pathlib import Path

import numpy as np

from relsim_core.storage.formats import Array, map_array, require

_LEVELS = 16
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
        vectors = np.concatenate([codes >> 4, codes & 15], axis=-1, dtype=np.float32)
        vectors -= (_LEVELS - 1) / 2
        vectors *= self._steps
        # Code 0 throughout marks a word that had no contexts.
        scales = codes.any(axis=-1) / np.maximum(np.sqrt(np.vecdot(vectors, vectors)), 1e-12)
        return vectors * scales[..., None]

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
