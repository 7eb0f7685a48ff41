"""A small neural network that spreads a pair over the relations it was trained on.

Two pairs are alike when their spreads are. scikit-learn fits it; like the SVM, it runs from
stored arrays.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relsim_core.arrays import unit_rows
from relsim_core.stored import Array, Format, load_model, save_model

READER_FORMAT = Format("RelSim relation reader", 1)
READER_FILE = "relations.npz"
_TEMPERATURE = 2.0
"""Softens the spread, so that pairs of neighbouring relations still overlap."""
_ARRAYS = ("hidden_weights", "hidden_bias", "output_weights", "output_bias")


@dataclass(frozen=True)
class RelationReader:
    relations: list[str]
    """The name of each output. A relation that has a direction is there in both."""
    hidden_weights: Array
    hidden_bias: Array
    output_weights: Array
    output_bias: Array

    @staticmethod
    def load(path: Path) -> "RelationReader":
        with load_model(path, READER_FORMAT) as (fields, arrays):
            weights = (arrays[name].astype(np.float32) for name in _ARRAYS)
            return RelationReader(fields["relations"], *weights)

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self, name).astype(np.float16) for name in _ARRAYS}
        save_model(path, READER_FORMAT, {"relations": self.relations}, arrays)

    def read(self, inputs: Array) -> Array:
        """One pair's spread over `relations`, as a unit vector."""
        hidden = np.maximum(inputs @ self.hidden_weights + self.hidden_bias, 0)
        logits = (hidden @ self.output_weights + self.output_bias).astype(float)
        return unit_rows(np.exp((logits - logits.max()) / _TEMPERATURE))
