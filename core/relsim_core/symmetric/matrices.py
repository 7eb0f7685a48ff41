"""Sparse count matrices and their weighting. They need scipy, which solving never imports."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array
from relsim_core.symmetric.graph import PatternGraph
from relsim_core.symmetric.ppmi import context_shares, ppmi
from relsim_core.symmetric.published import ANTONYM_PATTERNS

_directed: WeakKeyDictionary[PatternGraph, sparse.csr_array] = WeakKeyDictionary()


def directed_links(graph: PatternGraph) -> sparse.csr_array:
    """How often each word fills X while each other fills Y, shape (words, words). It is kept for
    as long as the graph is."""
    if graph not in _directed:
        _directed[graph] = _link_matrix(graph, graph.patterns, both_orders=False)
    return _directed[graph]


def antonym_links(graph: PatternGraph) -> sparse.csr_array:
    """The links of the antonym patterns alone, in either order."""
    return _link_matrix(graph, ANTONYM_PATTERNS, both_orders=True)


def ppmi_matrix(counts: sparse.csr_array) -> sparse.csr_array:
    weighted = counts.astype(np.float32)
    word_totals = np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    shares = context_shares(counts.sum(axis=0))[counts.indices]
    weighted.data[:] = ppmi(counts.data, word_totals, shares)
    weighted.eliminate_zeros()
    return weighted


def row_lengths(matrix: sparse.csr_array) -> Array:
    """No cell may be stored twice. scipy's own ways would first sort a product's cells."""
    squares = sparse.csr_array((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    return np.sqrt(squares.sum(axis=1))


def scale_rows(matrix: sparse.csr_array, factors: Array) -> sparse.csr_array:
    scaled = matrix.astype(np.float32)
    scaled.data *= np.repeat(factors, np.diff(scaled.indptr))
    return scaled


def unit_sparse_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return scale_rows(matrix, 1 / np.maximum(row_lengths(matrix), 1e-12))


def _link_matrix(
    graph: PatternGraph, patterns: Sequence[str], *, both_orders: bool
) -> sparse.csr_array:
    cells, size = graph.all_instances(patterns, both_orders=both_orders), len(graph.totals)
    places = cells.row, cells.column
    return sparse.csr_array((cells.counts.astype(np.float32), places), (size, size))
