"""The talk's method: seed expansion, then iterative k-nearest neighbours."""

import numpy as np
from scipy import sparse

from relsim_core.progress import Progress
from relsim_core.stored import Array
from relsim_core.symmetric.categories.spread import (
    NO,
    UNLABELLED,
    YES,
    Round,
    Spread,
    divided_rows,
    opening_round,
)

VOTERS = 5
STRICT_SHARE = 0.5
"""The stricter graph keeps this share of the edges, the heaviest."""


def iterative_knn(graph: sparse.csr_array, seeds: Array, progress: Progress) -> Spread:
    """Each round labels, for good, the words whose labelled neighbours agree most."""
    rounds, weights = [opening_round(seeds)], sparse.csr_array(graph.shape)
    heaviest_first = _heaviest_first(graph)

    def settle(ballots: sparse.csr_array, chosen: Array) -> None:
        nonlocal weights
        last = rounds[-1]
        weights = weights + sparse.diags_array(chosen.astype(float)) @ ballots
        scores = np.where(chosen, ballots @ last.labels, last.scores)
        labels = np.where(chosen, np.where(scores > 0, YES, NO), last.labels).astype(np.int8)
        rounds.append(Round(last.labels.astype(float), scores, labels))

    ballots, _ = _ballots(_stricter(heaviest_first), seeds, len(seeds))
    unanimous = np.isclose(np.abs(ballots @ seeds), 1)
    if unanimous.any():
        settle(ballots, unanimous)
    while True:
        progress.check()
        ballots, voters = _ballots(heaviest_first, rounds[-1].labels, VOTERS)
        # The winning side's lead, in whole votes of average weight. A tie has none.
        lead = np.ceil(np.abs(ballots @ rounds[-1].labels) * voters - 1e-6)
        if lead.max() < 1:
            return Spread(sparse.csr_array(weights), tuple(rounds))
        settle(ballots, lead == lead.max())


def _heaviest_first(graph: sparse.csr_array) -> sparse.coo_array:
    edges = graph.tocoo()
    order = np.lexsort((edges.col, -edges.data, edges.row))
    return _some(edges, order)


def _stricter(edges: sparse.coo_array) -> sparse.coo_array:
    if not edges.nnz:
        return edges
    return _some(edges, edges.data >= np.quantile(edges.data, 1 - STRICT_SHARE))


def _ballots(edges: sparse.coo_array, labels: Array, most: int) -> tuple[sparse.csr_array, Array]:
    """Each unlabelled node's nearest labelled neighbours with weights that add up to 1, and how
    many they are."""
    usable = np.flatnonzero((labels[edges.row] == UNLABELLED) & (labels[edges.col] != UNLABELLED))
    rows = edges.row[usable]
    ballots = _some(
        edges, usable[np.arange(len(rows)) - np.searchsorted(rows, rows) < most]
    ).tocsr()
    return divided_rows(ballots, ballots.sum(axis=1)), np.diff(ballots.indptr)


def _some(edges: sparse.coo_array, which: Array) -> sparse.coo_array:
    return sparse.coo_array((edges.data[which], (edges.row[which], edges.col[which])), edges.shape)
