"""The offline relation model: a small neural network that gives a pair a vector, as an encoder
does, from bundled word vectors and wordings. PyTorch trains it; it runs from stored arrays."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relsim_core.relations.offline_inputs import PairInputs
from relsim_core.storage.arrays import from_bytes, to_bytes, unit_rows
from relsim_core.storage.formats import Array, Format, load_model, require, save_model

OFFLINE_FORMAT = Format("RelSim offline relation model", 1)
OFFLINE_FILE = "offline.npz"
_LARGEST_MULTIPLE = 31


@dataclass(frozen=True)
class OfflineModel:
    weights: dict[str, Array]
    """By the names that `building/bridges/offline_training.py` gives them."""

    @staticmethod
    def load(path: Path) -> "OfflineModel":
        with load_model(path, OFFLINE_FORMAT) as (fields, arrays):
            weights = {
                name: from_bytes(arrays[name], arrays[f"{name}.steps"]) for name in fields["names"]
            }
            require(weights["output.weight"].shape[1:] == weights["hidden.bias"].shape)
            return OfflineModel(weights)

    def save(self, path: Path) -> None:
        arrays = {}
        for name, weight in self.weights.items():
            arrays[name], arrays[f"{name}.steps"] = to_bytes(weight, _LARGEST_MULTIPLE)
        save_model(path, OFFLINE_FORMAT, {"names": list(self.weights)}, arrays)

    def encode(self, words: Array, inputs: PairInputs) -> Array:
        """A unit vector for each order of the pair. `words` has a row for each of its words."""
        table = self.weights["cues.weight"]
        cues = np.array(
            [np.array([*each.values()], "f4") @ table[list(each)] for each in inputs.cues]
        )
        own = self._layer("word", words)
        left, right = np.hsplit(self._layer("sides", words), 2)
        products = np.tile(words[0] * words[1], (2, 1))
        parts = own, own[::-1], left * right[::-1], products, cues, cues[::-1], inputs.measures
        hidden = np.maximum(self._layer("hidden", np.hstack(parts)), 0)
        hidden += np.maximum(self._layer("deeper", hidden), 0)
        return unit_rows(self._layer("output", hidden))

    def _layer(self, name: str, rows: Array) -> Array:
        # For two rows, a product each is twice as fast as one for both.
        weight = self.weights[f"{name}.weight"]
        return np.array([weight @ row for row in rows]) + self.weights[f"{name}.bias"]
