"""A baseline: Modified Adsorption (Talukdar and Crammer, 2009).

Its update is linear and the same for each label, so one number a node is enough: the score for
“belongs” less that for “doesn't”. The dummy label drops out of that difference.
"""

import numpy as np
from scipy import sparse

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.propagation import (
    UNLABELLED,
    Propagation,
    divided_rows,
    reach_by_round,
    seed_round,
    voting_round,
)
from relsim_core.tasks.progress import Progress

ROUNDS = 10
_BETA = 2.0
_MU_SEEDS, _MU_NEIGHBOURS, _MU_PRIOR = 1.0, 0.01, 0.01


def modified_adsorption(graph: sparse.csr_array, seeds: Array, progress: Progress) -> Propagation:
    terms = divided_rows(graph, graph.sum(axis=1))
    terms.data *= -np.log(terms.data)
    entropy = np.maximum(terms.sum(axis=1), 0)
    go_on = np.log(_BETA) / np.log(_BETA + np.exp(entropy))
    inject = (1 - go_on) * np.sqrt(entropy) * (seeds != UNLABELLED)
    total = np.maximum(go_on + inject, 1)
    go_on, inject = go_on / total, inject / total
    walked = sparse.diags_array(go_on) @ graph
    pull = _MU_NEIGHBOURS * (walked + walked.T)
    divisors = _MU_SEEDS * inject + pull.sum(axis=1) + _MU_PRIOR
    weights, own = divided_rows(pull, divisors), _MU_SEEDS * inject * seeds / divisors
    values, rounds = seeds.astype(float), [seed_round(seeds)]
    for reached in reach_by_round(graph, seeds, ROUNDS):
        progress.check()
        rounds.append(voting_round(weights, values, seeds, reached))
        values = weights @ values + own
    return Propagation(weights, tuple(rounds))
