"""The record of how labels spread, which every method keeps in the same form.

In each round a node's score is the sum, over its voters, of the voter's weight times the
voter's value, and its label is the side of the cut on which that score lies.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array

YES, NO, UNLABELLED = 1, -1, 0


@dataclass(frozen=True)
class Round:
    values: Array
    """What each node passed to its neighbours."""
    scores: Array
    """NaN where a node has none yet."""
    labels: Array
    cut: float = 0.0


@dataclass(frozen=True)
class Propagation:
    weights: sparse.csr_array
    """Each row holds the weights of one node's voters."""
    rounds: tuple[Round, ...]
    """Round 0 holds the seeds alone."""

    @property
    def labels(self) -> Array:
        return self.rounds[-1].labels


def seed_round(seeds: Array) -> Round:
    return Round(np.zeros(len(seeds)), np.full(len(seeds), np.nan), seeds)


def voting_round(
    weights: sparse.csr_array, values: Array, seeds: Array, reached: Array, cut: float = 0.0
) -> Round:
    scores = np.where(reached, weights @ values, np.nan)
    labels = np.where(reached, np.where(scores > cut, YES, NO), UNLABELLED)
    return Round(values, scores, np.where(seeds == UNLABELLED, labels, seeds).astype(np.int8), cut)


def reach_by_round(graph: sparse.csr_array, seeds: Array, least_rounds: int) -> list[Array]:
    """Which nodes the seeds have reached after each round, for as long as they reach more."""
    reached, rounds = seeds != UNLABELLED, list[Array]()
    while True:
        further = reached | (graph @ reached > 0)
        if len(rounds) >= least_rounds and further.sum() == reached.sum():
            return rounds
        rounds.append(reached := further)


def divided_rows(matrix: sparse.csr_array, divisors: Array) -> sparse.csr_array:
    return sparse.csr_array(sparse.diags_array(1 / np.where(divisors > 0, divisors, 1)) @ matrix)
