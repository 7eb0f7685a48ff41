"""Laying vectors flat, and saying how much that loses."""

import numpy as np

from relsim_core.storage.formats import Array


def flatten(vectors: Array) -> tuple[Array, float]:
    """Each row's place on the two principal axes, and the share of the variance that they keep."""
    centred = vectors.astype(float) - vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(centred @ centred.T)
    variances = np.maximum(variances[::-1], 0)
    places = axes[:, ::-1][:, :2] * np.sqrt(variances[:2])
    # An axis has no sign of its own. This puts the first row on the left and at the top.
    places *= np.where(places[0] > 0, -1, 1)
    return places, float(variances[:2].sum() / variances.sum()) if variances.sum() > 1e-9 else 1.0


def loss_in_words(kept: float, things: str, dimensions: int) -> str:
    percent = round(100 * kept)
    return (
        f"This flat picture of {dimensions} dimensions keeps {percent}% of the variation among the "
        f"{things}, and leaves out {100 - percent}%."
    )
