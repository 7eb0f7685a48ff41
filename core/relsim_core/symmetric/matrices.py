"""Sparse count matrices and their weighting."""

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array
from relsim_core.symmetric.ppmi import context_shares, ppmi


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
