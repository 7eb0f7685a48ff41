"""Our method. Each round, a word takes the weighted mean of its neighbours' scores, the seeds add
their own, and a cut is placed on the ranking."""

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.cut import place_cut
from relsim_core.symmetric.categories.propagation import (
    NO,
    YES,
    Propagation,
    divided_rows,
    reach_by_round,
    seed_round,
    voting_round,
)
from relsim_core.tasks.progress import Progress

ROUNDS = 10
NO_STRENGTH = 0.4
"""Words outside a category have little in common, so one of them counts for less than a member."""
FADING = 0.7
"""The seeds weigh less each round, so that the category counts for more than nearness to them."""


def diffuse(graph: sparse.csr_array, seeds: Array, progress: Progress) -> Propagation:
    degrees = graph.sum(axis=1)
    weights = divided_rows(graph, degrees)
    given = np.flatnonzero(seeds)
    # Divided by its degree, a seed in a crowded region sends out no more than an isolated one.
    strengths = degrees.mean() / np.where(degrees[given] > 0, degrees[given], np.inf)
    # A column for each seed, so that the cut can ask where a seed would rank without its own vote.
    sources = np.zeros((len(seeds), len(given)))
    sources[given, np.arange(len(given))] = (
        np.where(seeds[given] == YES, 1, -NO_STRENGTH) * strengths
    )
    passes_on = (seeds != NO)[:, None]
    values, rounds = sources, [seed_round(seeds)]
    for reached in reach_by_round(graph, seeds, ROUNDS):
        progress.check()
        received = weights @ values
        cut = place_cut(graph, seeds, received)
        rounds.append(voting_round(weights, values.sum(axis=1), seeds, reached, cut))
        sources = FADING * sources
        values = received * passes_on + sources
    return Propagation(weights, tuple(rounds))
