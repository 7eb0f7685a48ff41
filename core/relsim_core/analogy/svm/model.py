"""Section 4.2: an RBF support vector machine, and what each group of features adds to its decision.

scikit-learn fits it; prediction is done here from the stored arrays, because importing
scikit-learn takes longer than opening the window.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed

SVM_FORMAT = Format("RelSim SVM", 1)
_ARRAYS = ("mean", "scale", "support_vectors", "coefficients")
_ROWS_AT_ONCE = 500
MOST_CONFIDENCE = 0.99
"""Calibration on a few hundred questions cannot vouch for more."""


@dataclass(frozen=True)
class Decision:
    """`value` is the model's baseline plus the contributions."""

    value: float
    contributions: dict[str, float]


@dataclass(frozen=True)
class Svm:
    preset: str
    trained_on: str
    """The kind of source that its training features came from."""
    features: list[str]
    groups: list[str]
    """The group of each feature."""
    cost: float
    gamma: float
    intercept: float
    mean: Array
    scale: Array
    support_vectors: Array
    """Standardised, shape (vectors, features)."""
    coefficients: Array
    sharpness: float = 0.0
    """How quickly the odds grow with the decision value. 0 if that was not measured."""
    encoder: str = NO_ENCODER

    @staticmethod
    def load(path: Path) -> "Svm":
        with load_model(path, SVM_FORMAT) as (fields, arrays):
            numbers = {name: arrays[name].astype(float) for name in _ARRAYS}
            svm = Svm(**{**typed(fields, Svm), **numbers})
            (size,), (vectors,) = svm.mean.shape, svm.coefficients.shape
            require(len(svm.features) == len(svm.groups) == size and svm.scale.shape == (size,))
            require(svm.support_vectors.shape == (vectors, size))
            require(svm.scale.min() > 0 and svm.gamma > 0 and svm.sharpness >= 0)
            return svm

    def save(self, path: Path) -> None:
        names = [name for name in self.__dataclass_fields__ if name not in _ARRAYS]
        fields = {name: getattr(self, name) for name in names}
        save_model(path, SVM_FORMAT, fields, {name: getattr(self, name) for name in _ARRAYS})

    @cached_property
    def baseline(self) -> float:
        """The decision value with every group off: each feature at its training mean."""
        return float(self._kernels_off.prod(axis=0) @ self.coefficients + self.intercept)

    def confidence(self, decisions: Sequence[float]) -> float:
        """The chance that the highest of a question's decision values is the right one."""
        return min(top_probability(np.array(decisions), self.sharpness), MOST_CONFIDENCE)

    def values(self, rows: Array) -> Array:
        """The decision value of each row alone. A feature that is NaN takes its training mean."""
        standard = np.nan_to_num((rows - self.mean) / self.scale)
        squares = (self.support_vectors**2).sum(axis=1)
        values = []
        for part in np.array_split(standard, len(rows) // _ROWS_AT_ONCE + 1):
            distances = squares - 2 * part @ self.support_vectors.T + (part**2).sum(axis=1)[:, None]
            values.append(np.exp(-self.gamma * distances) @ self.coefficients)
        return np.concatenate(values) + self.intercept

    def decide(self, forms: Array) -> Decision:
        """The mean decision over the rows of `forms`, shape (forms, features), and each group's
        exact Shapley value. The rows may differ within one group only. A feature that is NaN
        takes its training mean.

        The kernel is a product over the groups, so a group's Shapley value is the integral, from
        all off to all on, of a polynomial (Owen, 1972). A few Gauss–Legendre points give it
        exactly, where trying every subset would take 2^groups evaluations.
        """
        on, off = self._kernels(forms), self._kernels_off
        change = on - off
        shares = np.zeros(len(self._parts))
        for point, weight in self._quadrature:
            partly = off + point * change
            shares += weight * (change / partly @ (partly.prod(axis=0) * self.coefficients))
        value = float(on.prod(axis=0) @ self.coefficients + self.intercept)
        return Decision(value, dict(zip(self._parts, shares.tolist(), strict=True)))

    def ablations(self, forms: Array) -> Array:
        """What `decide` would give without each group, and with it alone: shape (2, groups). A
        group that is off takes its training mean."""
        on, off = self._kernels(forms), self._kernels_off
        without, alone = off * _product_of_others(on), on * self._others_off
        return np.array([without @ self.coefficients, alone @ self.coefficients]) + self.intercept

    @cached_property
    def _parts(self) -> dict[str, tuple[Array, Array, Array]]:
        """For each group: its columns, and what its kernel needs of the support vectors' part v
        in them, 2γv and γv²."""
        parts = {}
        for group in dict.fromkeys(self.groups):
            columns = np.flatnonzero(np.array(self.groups) == group)
            vectors = np.ascontiguousarray(self.support_vectors[:, columns].T)
            parts[group] = columns, 2 * self.gamma * vectors, self.gamma * (vectors**2).sum(axis=0)
        return parts

    @cached_property
    def _quadrature(self) -> list[tuple[float, float]]:
        points, weights = np.polynomial.legendre.leggauss((len(self._parts) + 1) // 2)
        return list(zip((points + 1) / 2, weights / 2, strict=True))

    @cached_property
    def _kernels_off(self) -> Array:
        """They are kept above 0, because the Shapley values divide by them."""
        return np.maximum(self._kernels(self.mean[None]), np.finfo(float).tiny)

    @cached_property
    def _others_off(self) -> Array:
        return _product_of_others(self._kernels_off)

    def _kernels(self, rows: Array) -> Array:
        """Each group's exp(−γ|x − v|²), averaged over the rows: shape (groups, vectors)."""
        standard = np.where(np.isnan(rows), 0.0, (rows - self.mean) / self.scale)
        varies = (standard != standard[0]).any(axis=0)
        kernels = np.empty((len(self._parts), len(self.coefficients)))
        for kernel, (columns, vectors, squares) in zip(kernels, self._parts.values(), strict=True):
            if varies[columns].any():
                part = standard[:, columns]
                exponents = part @ vectors - squares - self.gamma * np.vecdot(part, part)[:, None]
                np.exp(exponents).mean(axis=0, out=kernel)
            else:
                row = standard[0, columns]
                np.exp(row.dot(vectors) - squares - self.gamma * row.dot(row), out=kernel)
        return kernels


def _product_of_others(rows: Array) -> Array:
    """For each row, the product of all the rest."""
    return np.array([np.delete(rows, place, axis=0).prod(axis=0) for place in range(len(rows))])


def top_probability(decisions: Array, sharpness: float) -> float:
    """A softmax keeps the order of the decision values, so it never contradicts the pick."""
    return float(1 / np.exp(sharpness * (decisions - decisions.max())).sum())
