"""Retrofitting (Faruqui and colleagues, 2015) and counter-fitting (Mrkšić and colleagues, 2016):
each word is drawn toward its synonyms and pushed from its opposites, while held near its start."""

import numpy as np
from scipy import sparse

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.matrices import scale_rows

_PULL = 0.8
_PUSH = 2.0


def counter_fit(
    start: Array, synonyms: sparse.csr_array, antonyms: sparse.csr_array, rounds: int
) -> Array:
    """The two matrices are symmetric, and hold each pair's weight."""
    pull, opposed, vectors = _damped(synonyms), antonyms.tocoo(), start
    for _ in range(rounds):
        # Opposites are pushed only until they are unrelated; further would bend their own senses.
        overlap = np.maximum(np.vecdot(vectors[opposed.row], vectors[opposed.col]), 0)
        push = _damped(sparse.csr_array((opposed.data * overlap, opposed.coords), opposed.shape))
        aim = unit_rows(start + _PULL * (pull @ vectors) - _PUSH * (push @ vectors))
        vectors = unit_rows(vectors + aim)
    return vectors


def _damped(weights: sparse.csr_array) -> sparse.csr_array:
    """A word with many ties moves only as far as the root of their sum."""
    return scale_rows(weights, np.maximum(weights.sum(axis=1), 1) ** -0.5)
