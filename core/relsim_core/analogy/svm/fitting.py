"""Fitting scikit-learn's RBF SVM, with C and γ from a grid search over folds of whole stems."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from os import cpu_count
from statistics import fmean

import numpy as np
from scipy.optimize import minimize_scalar
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.svm import SVC

from relsim_core.analogy.svm.model import Svm, top_probability
from relsim_core.analogy.verdict import forced_credit
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.storage.formats import Array

_FOLDS = 4
_WIDEST_RANGE = 5


@dataclass(frozen=True)
class Examples:
    """A row for each choice of each question. Every wrong choice is kept, as in the paper."""

    rows: Array
    labels: Array
    questions: Array
    """Numbers that never fall."""
    stems: Array
    calibrating: int | None = None
    """Confidence is calibrated on this many of the first questions, or else on all."""
    weights: Array | float = 1.0
    """How much each feature counts in the kernel's distance."""

    def standardised(self) -> tuple[Array, Array, Array]:
        """The rows, with a missing feature at the mean; the mean; and the scale."""
        known = np.ma.masked_invalid(self.rows)
        mean, scale = known.mean(axis=0).filled(0.0), known.std(axis=0).filled(1.0)
        # A score that is mostly 0 has a small spread. Its high values, which a small corpus is
        # full of, would lie out of the kernel's reach.
        scale = np.maximum(scale, known.ptp(axis=0).filled(0.0) / _WIDEST_RANGE)
        scale[scale == 0] = 1.0
        scale /= self.weights
        return np.nan_to_num((self.rows - mean) / scale), mean, scale

    def forced_accuracy(self, decisions: Array) -> float:
        return fmean(credit for _, credit in self._by_question(decisions))

    def sharpness(self, decisions: Array) -> float:
        """That at which the stated confidence best foretells whether a pick is right."""
        values, credits = zip(*self._by_question(decisions)[: self.calibrating], strict=True)
        right = np.array(credits)

        def log_loss(log_sharpness: float) -> float:
            stated = np.clip([top_probability(v, np.exp(log_sharpness)) for v in values], 0, 0.999)
            return -np.mean(right * np.log(stated) + (1 - right) * np.log1p(-stated))

        return float(np.exp(minimize_scalar(log_loss, bounds=(-4, 5), method="bounded").x))

    def _by_question(self, decisions: Array) -> list[tuple[Array, float]]:
        starts = np.flatnonzero(np.diff(self.questions)) + 1
        parts = zip(np.split(decisions, starts), np.split(self.labels, starts), strict=True)
        return [(each, forced_credit(each.tolist(), int(key.argmax()))) for each, key in parts]


@dataclass(frozen=True)
class GridPoint:
    cost: float
    gamma: float
    accuracy: float
    sharpness: float


def _classifier(cost: float, gamma: float) -> SVC:
    # Balanced weights put the line between analogous and not at a decision value of 0.
    return SVC(C=cost, gamma=gamma, class_weight="balanced", cache_size=500)


def search_grid(examples: Examples, costs: Sequence[float], gammas: Sequence[float]) -> GridPoint:
    """The point that answers the most held-out questions."""
    standard = examples.standardised()[0]

    def try_point(point: tuple[float, float]) -> GridPoint:
        decisions = cross_val_predict(
            _classifier(*point),
            standard,
            examples.labels,
            groups=examples.stems,
            cv=GroupKFold(_FOLDS),
            method="decision_function",
        )
        return GridPoint(*point, examples.forced_accuracy(decisions), examples.sharpness(decisions))

    with ThreadPoolExecutor(cpu_count()) as pool:
        return max(pool.map(try_point, product(costs, gammas)), key=lambda point: point.accuracy)


def fit_svm(
    examples: Examples,
    groups: dict[str, str],
    *,
    cost: float,
    gamma: float,
    preset: str,
    trained_on: str,
    sharpness: float = 0.0,
    encoder: str = NO_ENCODER,
) -> Svm:
    standard, mean, scale = examples.standardised()
    fitted = _classifier(cost, gamma).fit(standard, examples.labels)
    # Many choices have no evidence and so equal features; one vector serves for them all.
    vectors, which = np.unique(fitted.support_vectors_, axis=0, return_inverse=True)
    return Svm(
        preset=preset,
        trained_on=trained_on,
        features=list(groups),
        groups=list(groups.values()),
        cost=cost,
        gamma=gamma,
        intercept=float(fitted.intercept_[0]),
        mean=mean,
        scale=scale,
        support_vectors=vectors.astype(np.float32),
        coefficients=np.bincount(which.ravel(), fitted.dual_coef_[0]),
        sharpness=sharpness,
        encoder=encoder,
    )
