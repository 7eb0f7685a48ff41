"""Bending the starting vectors toward similarity."""

import numpy as np
from scipy import linalg, sparse

from relsim_core.building.counter_fitting import counter_fit
from relsim_core.building.similarity.constraints import Constraints
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array

DIMENSIONS = 96
_SHRINKAGE = 0.3
_ANTONYM_WEIGHT = 1.0
_AXIS_POWER = 0.35
_ROUNDS = 4


def similarity_vectors(start: Array, attested: int, constraints: Constraints) -> Array:
    vectors = unit_rows(start @ _telling_axes(start, attested, constraints))
    near = constraints.synonyms + constraints.similar
    return counter_fit(vectors, near, constraints.antonyms, _ROUNDS)


def _telling_axes(vectors: Array, attested: int, constraints: Constraints) -> Array:
    """The axes along which words and antonyms differ most, and synonyms least, as in linear
    discriminant analysis. Unlike counter-fitting, this also helps pairs that no list holds."""
    spread = vectors[:attested].T @ vectors[:attested] / attested
    between = spread + _ANTONYM_WEIGHT * _scatter(vectors, constraints.antonyms)
    within = _scatter(vectors, constraints.synonyms)
    even = np.eye(len(within)) * within.diagonal().mean()
    ratios, axes = linalg.eigh(between, (1 - _SHRINKAGE) * within + _SHRINKAGE * even)
    return (axes * np.abs(ratios) ** _AXIS_POWER)[:, -DIMENSIONS:].astype(np.float32)


def _scatter(vectors: Array, pairs: sparse.csr_array) -> Array:
    cells = sparse.triu(pairs).tocoo()
    differences = (vectors[cells.row] - vectors[cells.col]) * np.sqrt(cells.data)[:, None]
    return differences.T @ differences / cells.data.sum()
