"""A word among its neighbours, each in its own cell of a grid so that all can be read. Nearer
neighbours lie nearer the middle, and those that are alike lie in the same direction."""

from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import leaves_list, linkage
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist, squareform

from relsim_core.errors import InputError
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.layout import Grid, WordMap
from relsim_core.symmetric.similarity import SimilarityModel
from relsim_core.text.pairs import Pair, clean_term

_MOST_NEIGHBOURS = 36
_FILLED_CELLS = 0.55
_SPOKES = 5


def map_neighbours(model: SimilarityModel, term: str, grid: Grid) -> WordMap:
    """The places run from the word itself to its farthest neighbour. The nearest few are joined
    to the word, and each other to the nearer word that it is most like."""
    cells = grid.centres()
    room = min(_MOST_NEIGHBOURS, int(_FILLED_CELLS * len(cells)))
    near = [each.word for each in model.neighbours(term, room)]
    words = [term, *(word for word in dict.fromkeys(near) if _is_other_term(word, term))]
    if len(words) == 1:
        return WordMap(grid, {}, (), 0)
    scores = model.similarities([Pair(*both) for both in combinations(words, 2)])
    alike = squareform(np.nan_to_num(scores))
    middle = np.linalg.norm(cells - 0.5, axis=1).argmin()
    free = np.delete(cells, middle, axis=0)
    _, chosen = linear_sum_assignment(cdist(_rings(alike[1:, 1:]), free, "sqeuclidean"))
    points = np.vstack([cells[middle], free[chosen]]).tolist()
    edges = tuple(
        (words[alike[n, :n].argmax() if n > _SPOKES else 0], words[n]) for n in range(1, len(words))
    )
    return WordMap(grid, {w: (x, y) for w, (x, y) in zip(words, points, strict=True)}, edges, 0)


def _is_other_term(word: str, term: str) -> bool:
    """Imported vectors also have punctuation, and the word itself in other capitals."""
    try:
        return clean_term(word) != term.lower()
    except InputError:
        return False


def _rings(alike: Array) -> Array:
    """A point for each neighbour: its rank gives the radius, and its cluster the angle."""
    size = len(alike)
    turns = np.zeros(size)
    if size > 1:
        distances = squareform(alike.max() - alike, checks=False)
        order = leaves_list(linkage(distances, "average", optimal_ordering=True))
        turns[order] = 2 * np.pi * np.arange(size) / size
    directions = np.column_stack([np.cos(turns), np.sin(turns)])
    # Rings are squared off a little, to reach into the corners.
    directions /= np.linalg.norm(directions, ord=4, axis=1, keepdims=True)
    radii = 0.1 + 0.38 * np.sqrt(np.arange(1, size + 1) / size)
    return 0.5 + radii[:, None] * directions
