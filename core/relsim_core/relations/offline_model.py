"""The offline relation model: a small neural network that gives a pair a vector, as an encoder
does, from bundled word vectors and wordings. PyTorch trains it; it runs from stored arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relsim_core.relations.offline_inputs import PairInputs
from relsim_core.storage.arrays import from_bytes, to_bytes, unit_rows
from relsim_core.storage.formats import Array, Format, load_model, require, save_model

OFFLINE_FORMAT = Format("RelSim offline relation model", 1)
OFFLINE_FILE = "offline.npz"
_LARGEST_MULTIPLE = 31
_BLOCK_ROWS = 64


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

    def encode(self, words: Array, inputs: Sequence[PairInputs]) -> Array:
        """A unit vector for each order of each pair, whatever the other pairs. `words` has two rows
        for each pair, and so has the result."""
        table, other = self.weights["cues.weight"], np.arange(len(words)) ^ 1
        bags = (bag for each in inputs for bag in each.cues)
        cues = np.array([np.array([*bag.values()], "f4") @ table[list(bag)] for bag in bags])
        own = self._layer("word", words)
        left, right = np.hsplit(self._layer("sides", words), 2)
        measures = np.vstack([each.measures for each in inputs])
        parts = (
            own,
            own[other],
            left * right[other],
            words * words[other],
            cues,
            cues[other],
            measures,
        )
        hidden = np.maximum(self._layer("hidden", np.hstack(parts)), 0)
        hidden += np.maximum(self._layer("deeper", hidden), 0)
        return unit_rows(self._layer("output", hidden))

    def _layer(self, name: str, rows: Array) -> Array:
        # Row by row, so that sums round the same in any batch; block by block, so that the weights
        # stay in the processor's cache meanwhile.
        weight = self.weights[f"{name}.weight"]
        blocks = (weight[at : at + _BLOCK_ROWS] for at in range(0, len(weight), _BLOCK_ROWS))
        products = np.hstack([(block @ rows[..., None])[..., 0] for block in blocks])
        return products + self.weights[f"{name}.bias"]
