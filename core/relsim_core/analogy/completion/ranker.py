"""A small network that scores each candidate from its features, run from stored arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed

RANKER_FILE = "completion.npz"
_FORMAT = Format("RelSim completion ranker", 1)


@dataclass(frozen=True)
class Ranker:
    features: list[str]
    mean: Array
    scale: Array
    hidden: Array
    """Shape (features, units)."""
    bias: Array
    output: Array

    def standardised(self, table: Array) -> Array:
        """A missing feature takes its training mean."""
        return np.nan_to_num((table - self.mean) / self.scale)

    def scores(self, features: Mapping[str, Array]) -> Array:
        """Logits: their softmax is each candidate's share."""
        table = self.standardised(np.column_stack([features[name] for name in self.features]))
        return np.maximum(table @ self.hidden + self.bias, 0) @ self.output

    def save(self, path: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if name != "features"}
        save_model(path, _FORMAT, {"features": self.features}, arrays)

    @staticmethod
    def load(path: Path) -> "Ranker":
        with load_model(path, _FORMAT) as (fields, arrays):
            ranker = Ranker(**{**typed(fields, Ranker), **arrays})
            size, units = ranker.hidden.shape
            require(ranker.mean.shape == ranker.scale.shape == (size,) == (len(ranker.features),))
            require(ranker.bias.shape == ranker.output.shape == (units,))
            return ranker


@cache
def bundled_ranker() -> Ranker:
    return Ranker.load(relsim_data.MODELS / RANKER_FILE)


def softmax(logits: Array) -> Array:
    powers = np.exp(logits - logits.max())
    return powers / powers.sum()
