"""A slice through the SVM: its decision value over two features, the others held still."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.method.symmetries import SYMMETRIES, TABLE_4_FORMS
from relsim_core.analogy.svm.model import Svm
from relsim_core.analogy.verdict import ChoiceVerdict
from relsim_core.storage.formats import Array

_STEPS = 160
_DEVIATIONS = 2.5
"""How far each side of its training mean a feature is shown, at the least."""
_BORDER = 0.08


@dataclass(frozen=True)
class Surface:
    features: tuple[str, str]
    across: Array
    up: Array
    decisions: Array
    """Shape (up, across)."""


def place_of(choice: ChoiceVerdict, features: Sequence[str], svm: Svm) -> list[float]:
    """As the SVM takes them: a feature that is missing or off is at its training mean."""
    values = ((name, choice.features[name]) for name in features)
    return [float(svm.mean[svm.features.index(n)]) if v is None else v for n, v in values]


def weightiest_features(choices: Sequence[ChoiceVerdict], place: int, svm: Svm) -> tuple[str, str]:
    """The two that move a choice's decision value most, each taken alone to where the other
    choices have it on average, or with no others, to its training mean."""
    rows = np.array([place_of(choice, svm.features, svm) for choice in choices])
    others = np.delete(rows, place, axis=0).mean(axis=0) if len(rows) > 1 else svm.mean
    moved = np.where(np.eye(len(others), dtype=bool), others, rows[place])
    effects = abs(svm.values(moved) - svm.values(rows[[place]]))
    first, second = (svm.features[column] for column in np.argsort(-effects, kind="stable")[:2])
    return first, second


def surface_through(
    choice: ChoiceVerdict,
    features: tuple[str, str],
    svm: Svm,
    extended: bool,
    covering: Sequence[ChoiceVerdict],
) -> Surface:
    """At the choice's own place, it has the choice's decision value."""
    places = np.array([place_of(each, features, svm) for each in (choice, *covering)])
    across, up = (_axis(svm, name, values) for name, values in zip(features, places.T, strict=True))
    return Surface(features, across, up, decisions_at(choice, features, svm, extended, across, up))


def decisions_at(
    choice: ChoiceVerdict,
    features: tuple[str, str],
    svm: Svm,
    extended: bool,
    across: Array,
    up: Array,
) -> Array:
    """The kernel is a product over the features, so the whole grid is one product of matrices."""
    held = np.array([choice.features[name] for name in svm.features], float)
    orders = TABLE_4_FORMS if extended else TABLE_4_FORMS[:1]
    total = np.zeros((len(up), len(across)))
    for scores in orders:
        order = [*scores, *range(len(SYMMETRIES), len(held))]
        moved = [order.index(svm.features.index(name)) for name in features]
        standard = np.nan_to_num((held[order] - svm.mean) / svm.scale)
        squares = np.delete((svm.support_vectors - standard) ** 2, moved, axis=1)
        weights = svm.coefficients * np.exp(-svm.gamma * squares.sum(axis=1))
        x, y = (_kernels(svm, *each) for each in zip(moved, (across, up), strict=True))
        total += (y * weights) @ x.T
    return total / len(orders) + svm.intercept


def _kernels(svm: Svm, column: int, values: Array) -> Array:
    standard = (values - svm.mean[column]) / svm.scale[column]
    return np.exp(-svm.gamma * np.subtract.outer(standard, svm.support_vectors[:, column]) ** 2)


def _axis(svm: Svm, feature: str, values: Array) -> Array:
    column = svm.features.index(feature)
    reach = _DEVIATIONS * svm.scale[column]
    low, high = min(svm.mean[column] - reach, *values), max(svm.mean[column] + reach, *values)
    if column < len(SYMMETRIES):  # No score is below 0.
        low = max(low, 0.0)
    border = _BORDER * (high - low)
    return np.linspace(low - border, high + border, _STEPS)
