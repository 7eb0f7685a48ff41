"""A word's cosines with the whole bundled vocabulary, by which candidates are found."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, SIMILARITY_VECTORS

_SCANNED = ("skipgram", SIMILARITY_VECTORS, ROBERTA_VECTORS)
_ROWS_AT_ONCE = 2048


@lru_cache(8)
def cosines_with(entry: int) -> Array:
    """With every well-attested word, shape (the scanned spaces, words)."""
    return scan(lambda space: bundled_knowledge().lexicon.vectors(space)[entry])


def scan(vector_in: Callable[[str], Array]) -> Array:
    return np.array([_unpacked(space) @ vector_in(space).astype("f4") for space in _SCANNED])


def release_vectors() -> None:
    """Frees 80 MB, which the next scan takes a moment to unpack again."""
    _unpacked.cache_clear()


@cache
def _unpacked(space: str) -> Array:
    """In blocks, so that no one step holds the interpreter for long."""
    lexicon = bundled_knowledge().lexicon
    size, vectors = lexicon.attested_size, lexicon.vectors(space)
    rows = np.empty((size, vectors.dimensions), np.float32)
    for start in range(0, size, _ROWS_AT_ONCE):
        rows[start : start + _ROWS_AT_ONCE] = vectors[start : min(start + _ROWS_AT_ONCE, size)]
    return rows
