"""Positive pointwise mutual information, with the usual damping of rare contexts."""

import numpy as np

from relsim_core.storage.formats import Array

CONTEXT_SMOOTHING = 0.75


def context_shares(context_totals: Array) -> Array:
    damped = np.asarray(context_totals, np.float64) ** CONTEXT_SMOOTHING
    return damped / max(damped.sum(), 1e-12)


def ppmi(counts: Array, word_totals: Array | float, shares: Array) -> Array:
    """For positive `counts`, each with its word's total and its context's share."""
    return np.maximum(np.log(counts / (word_totals * shares)), 0.0)
