"""The talk's method: seed expansion, then iterative k-nearest neighbours."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.propagation import (
    NO,
    UNLABELLED,
    YES,
    Propagation,
    Round,
    seed_round,
)
from relsim_core.tasks.progress import Progress

VOTERS = 5
STRICT_SHARE = 0.5
"""The stricter graph keeps this share of the edges, the heaviest."""


class _Edges(NamedTuple):
    """By node, and each node's heaviest first. There may be hundreds of rounds, and sparse
    matrices would cost more to make than to use."""

    node: Array
    voter: Array
    weight: Array

    def some(self, which: Array) -> "_Edges":
        return _Edges(*(part[which] for part in self))


def iterative_knn(graph: sparse.csr_array, seeds: Array, progress: Progress) -> Propagation:
    """Each round labels, for good, the words whose labelled neighbours agree most."""
    cells, size = graph.tocoo(), len(seeds)
    order = np.lexsort((cells.col, -cells.data, cells.row))
    edges = _Edges(cells.row.astype(np.intp), cells.col.astype(np.intp), cells.data).some(order)
    rounds, cast = [seed_round(seeds)], [edges.some(order[:0])]

    def settle(ballots: _Edges, votes: Array, chosen: Array) -> None:
        last = rounds[-1]
        cast.append(ballots.some(chosen[ballots.node]))
        scores = np.where(chosen, votes, last.scores)
        labels = np.where(chosen, np.where(scores > 0, YES, NO), last.labels).astype(np.int8)
        rounds.append(Round(last.labels.astype(float), scores, labels))

    ballots, votes = _ballots(_stricter(edges), seeds, size)
    unanimous = np.isclose(np.abs(votes), 1)
    if unanimous.any():
        settle(ballots, votes, unanimous)
    while True:
        progress.check()
        ballots, votes = _ballots(edges, rounds[-1].labels, VOTERS)
        # The winning side's lead, in whole votes of average weight. A tie has none.
        lead = np.ceil(np.abs(votes) * np.bincount(ballots.node, minlength=size) - 1e-6)
        if lead.max() < 1:
            node, voter, weight = map(np.concatenate, zip(*cast, strict=True))
            return Propagation(
                sparse.csr_array((weight, (node, voter)), graph.shape), tuple(rounds)
            )
        settle(ballots, votes, lead == lead.max())


def _stricter(edges: _Edges) -> _Edges:
    if not len(edges.weight):
        return edges
    return edges.some(edges.weight >= np.quantile(edges.weight, 1 - STRICT_SHARE))


def _ballots(edges: _Edges, labels: Array, most: int) -> tuple[_Edges, Array]:
    """Each unlabelled node's nearest labelled neighbours, with weights that add up to 1, and
    their weighted vote."""
    is_free, size = labels == UNLABELLED, len(labels)
    usable = np.flatnonzero(is_free[edges.node] & ~is_free[edges.voter])
    nodes = edges.node[usable]
    node, voter, weight = edges.some(
        usable[np.arange(len(nodes)) - np.searchsorted(nodes, nodes) < most]
    )
    weight = weight / np.bincount(node, weight, size)[node]
    return _Edges(node, voter, weight), np.bincount(node, weight * labels[voter], size)
