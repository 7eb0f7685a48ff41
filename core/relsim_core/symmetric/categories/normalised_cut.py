"""A baseline: the graph's normalised cut in two, whose sides the seeds only name."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.propagation import (
    Propagation,
    divided_rows,
    seed_round,
    voting_round,
)
from relsim_core.tasks.progress import Progress

_DENSE_NODES = 200


def normalised_cut(graph: sparse.csr_array, seeds: Array, progress: Progress) -> Propagation:
    """Cuts the largest connected part that holds a seed. The rest is left unlabelled."""
    _, parts = connected_components(graph, directed=False)
    seeded = parts[np.flatnonzero(seeds)]
    inside = parts == seeded[np.argmax(np.bincount(parts)[seeded])]
    weights = divided_rows(graph, graph.sum(axis=1))
    if inside.sum() < 2:
        return Propagation(weights, (seed_round(seeds),))
    progress.check()
    values = np.zeros(len(seeds))
    values[inside] = _second_eigenvector(graph[inside][:, inside])
    if (weights @ values) @ seeds < 0:
        values = -values
    return Propagation(weights, (seed_round(seeds), voting_round(weights, values, seeds, inside)))


def _second_eigenvector(graph: sparse.csr_array) -> Array:
    """Of the random walk on a connected graph, so a mean over neighbours only rescales it."""
    size, scale = graph.shape[0], sparse.diags_array(graph.sum(axis=1).astype(float) ** -0.5)
    normalised = scale @ graph @ scale
    if size <= _DENSE_NODES:
        _, vectors = np.linalg.eigh(normalised.toarray())
    else:
        _, vectors = eigsh(normalised, 2, which="LA", v0=np.random.default_rng(0).random(size))
    vector = scale @ vectors[:, -2]
    return vector / np.abs(vector).max()
