"""Where a ranking stops being the category.

Every place in the ranking gets a plausibility, and the cut falls at the median. A place is
plausible when few edges leave the words above it, and when the seeds, each ranked by the others
alone, land on their own side of it. The weights were fitted to the model-written tables in
`relsim_data/words/`.
"""

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.propagation import NO, UNLABELLED, YES

_LEAK_COST, _LEAST_LEAK = 12.1, 0.02
_SIZE_COST, _SQUARED_SIZE_COST = 13.96, 1.37
"""On the log of a set's share. Larger sets leak less whatever they hold; these even that out."""
_SEED_WEIGHT, _STRAY_SEED_COST = 0.8, 5.5
_TYPICAL_SEED_ODDS = 1.5
"""That a member ranks with its category, against that it lands anywhere."""


def place_cut(graph: sparse.csr_array, seeds: Array, received: Array) -> float:
    """`received` is each seed's part of each node's score, shape (nodes, seeds). The cut is never
    below 0, so that no word belongs against the balance of its votes."""
    scores, given = received.sum(axis=1), np.flatnonzero(seeds)
    free = np.flatnonzero(seeds == UNLABELLED)
    ranked = free[np.argsort(-scores[free], kind="stable")][: np.sum(scores[free] > 0)]
    if not len(ranked):
        return 0.0
    without_own = scores[:, None] - received
    ranks = np.sum(without_own[free] > without_own[given, np.arange(len(given))], axis=0)
    sizes = np.arange(1, len(ranked) + 1)
    shares = (sizes + 1) / (len(free) + 2)
    members, others = (np.sort(ranks[seeds[given] == label]) for label in (YES, NO))
    if len(members) == 1:  # It has no other seed to be ranked by.
        members = members[:0]
    leaked = leaks(graph, np.flatnonzero(seeds == YES), ranked)[1:]
    plausibility = (
        _SEED_WEIGHT
        * np.searchsorted(members, sizes, "right")
        * np.log1p(_TYPICAL_SEED_ODDS / shares)
        - _STRAY_SEED_COST * np.searchsorted(others, sizes, "left")
        - _LEAK_COST * np.log(leaked + _LEAST_LEAK)
        - _SIZE_COST * np.log(shares)
        - _SQUARED_SIZE_COST * np.log(shares) ** 2
    )
    mass = np.cumsum(np.exp(plausibility - plausibility.max()))
    last = np.searchsorted(mass, mass[-1] / 2)
    return float(np.append(scores[ranked], 0)[last : last + 2].mean())


def leaks(graph: sparse.csr_array, start: Array, ranked: Array) -> Array:
    """The share of a set's edge weight that leaves it: for `start`, then with each ranked node
    added in turn."""
    steps = len(ranked) + 1
    joins_at = np.full(graph.shape[0], steps)
    joins_at[start], joins_at[ranked] = 0, np.arange(1, steps)
    own_end = np.repeat(joins_at, np.diff(graph.indptr))
    volume, inside = (
        np.cumsum(np.bincount(step, graph.data, steps + 1))[:steps]
        for step in (own_end, np.maximum(own_end, joins_at[graph.indices]))
    )
    return 1 - inside / np.maximum(volume, 1e-12)
