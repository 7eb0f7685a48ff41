"""A picture of the graph in which every word can be read: as many words as fit, each in its own
cell of a grid, and near the words that it is linked to."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import dijkstra
from scipy.spatial.distance import cdist

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.categorization import Categorization
from relsim_core.symmetric.categories.propagation import NO, UNLABELLED, YES

_FILLED_CELLS = 0.62
_EDGES_A_WORD = 2
_STRESS_STEPS = 100
_GOLDEN_RATIO = (1 + 5**0.5) / 2


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    def centres(self) -> Array:
        """From 0 to 1 each way. Rows are staggered like bricks, so edges seldom run along one."""
        return np.array(
            [
                ((column + 0.5 + row % 2 / 2) / self.columns, (row + 0.5) / self.rows)
                for row in range(self.rows)
                for column in range(self.columns - row % 2)
            ]
        )


@dataclass(frozen=True)
class WordMap:
    grid: Grid
    places: dict[str, tuple[float, float]]
    edges: tuple[tuple[str, str], ...]
    """Each word's strongest few."""
    left_out: int


def lay_out(categorization: Categorization, grid: Grid) -> WordMap:
    cells = grid.centres()
    shown = _shown(categorization, max(1, int(_FILLED_CELLS * len(cells))))
    terms = [categorization.nodes.senses[node].term for node in shown]
    points = _plane(_distances(categorization.graph, shown))
    # A few words gather in the middle instead of scattering to the corners.
    span = min(1.0, (len(shown) / (_FILLED_CELLS * len(cells))) ** 0.3)
    ranks = (points.argsort(axis=0).argsort(axis=0) + 0.5) / len(shown) - 0.5
    stretched = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9) - 0.5
    wanted = 0.5 + span * (ranks + stretched) / 2
    _, chosen = linear_sum_assignment(cdist(wanted, cells, "sqeuclidean"))
    among = categorization.graph[shown][:, shown].toarray()
    edges = {
        (min(terms[one], terms[other]), max(terms[one], terms[other]))
        for one, others in enumerate(np.argsort(-among, axis=1)[:, :_EDGES_A_WORD])
        for other in others
        if among[one, other] > 0
    }
    places = {term: (x, y) for term, (x, y) in zip(terms, cells[chosen].tolist(), strict=True)}
    return WordMap(grid, places, tuple(sorted(edges)), len(categorization.nodes) - len(shown))


def _shown(categorization: Categorization, room: int) -> Array:
    """The seeds, then in turn: members, the words that just missed, and others."""
    seeds, last = categorization.propagation.rounds[0].labels, categorization.propagation.rounds[-1]
    ranked = np.argsort(-last.scores, kind="stable")
    members, others, rest = (
        ranked[(last.labels[ranked] == label) & (seeds[ranked] == UNLABELLED)]
        for label in (YES, NO, UNLABELLED)
    )
    turns = np.full(len(seeds), np.inf)
    for queue, wait in (
        (np.flatnonzero(seeds), 0.5),
        (_sampled(members), 1),
        (others, 6),
        (_sampled(others), 2),
        (_sampled(rest), 8),
    ):
        turns[queue] = np.minimum(turns[queue], wait * np.arange(len(queue)))
    return np.argsort(turns, kind="stable")[:room]


def _sampled(ranked: Array) -> Array:
    """Reordered so that however few are taken from the front, they span the ranking."""
    return ranked[np.argsort(np.arange(len(ranked)) * _GOLDEN_RATIO % 1)]


def _distances(graph: sparse.csr_array, nodes: Array) -> Array:
    distances = dijkstra(graph.astype(float).power(-0.5), indices=nodes)[:, nodes]
    # Neither an unconnected word nor a far one may squeeze all the others into a corner.
    known = distances[np.isfinite(distances) & (distances > 0)]
    return np.minimum(distances, np.quantile(known, 0.9) if len(known) else 1.0)


def _plane(distances: Array) -> Array:
    """Classical scaling, refined by stress majorisation."""
    size = len(distances)
    centring = np.eye(size) - 1 / size
    values, vectors = np.linalg.eigh(-0.5 * centring @ distances**2 @ centring)
    points = np.random.default_rng(0).normal(0, 1e-3, (size, 2))
    points += (vectors * np.sqrt(np.abs(values)))[:, :-3:-1]
    # Short distances count most, so that neighbours end up side by side.
    weights = np.divide(1, distances**2, out=np.zeros((size, size)), where=distances > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, hermitian=True)
    for _ in range(_STRESS_STEPS):
        ratios = weights * distances / np.maximum(cdist(points, points), 1e-9)
        points = inverse @ (ratios.sum(axis=1)[:, None] * points - ratios @ points)
    return points
