"""A small neural network that spreads a pair over the relations it was trained on, and guesses
what the encoder would make of it.

Two pairs are alike when their spreads and guesses are. scikit-learn fits it; like the SVM, it runs
from stored arrays.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relsim_core.errors import InputError
from relsim_core.storage.arrays import from_bytes, to_bytes, unit_rows
from relsim_core.storage.formats import Array, Format, load_model, require, save_model

READER_FORMAT = Format("RelSim relation reader", 1)
READER_FILE = "relations.npz"
_TEMPERATURE = 2.0
"""Softens the spread, so that pairs of neighbouring relations still overlap."""
_LAYERS = ("hidden", "spread", "distilled")
_LARGEST_MULTIPLE = 31


@dataclass(frozen=True)
class Layer:
    weights: Array
    bias: Array

    def __call__(self, inputs: Array) -> Array:
        # For the two rows of one pair, a product each is twice as fast as one for both.
        return (inputs[..., None, :] @ self.weights)[..., 0, :] + self.bias


@dataclass(frozen=True)
class RelationReader:
    hidden: Layer
    spread: Layer
    """An output for each relation. One that has a direction is there in both."""
    distilled: Layer

    @staticmethod
    def load(path: Path) -> "RelationReader":
        with load_model(path, READER_FORMAT) as (_, arrays):
            reader = RelationReader(
                *(
                    Layer(from_bytes(arrays[name], arrays[f"{name}.steps"]), arrays[f"{name}.bias"])
                    for name in _LAYERS
                )
            )
            for layer in reader.hidden, reader.spread, reader.distilled:
                require(layer.weights.ndim == 2 and layer.bias.shape == layer.weights.shape[1:])
            units = len(reader.hidden.bias)
            require(len(reader.spread.weights) == len(reader.distilled.weights) == units)
            return reader

    def save(self, path: Path) -> None:
        arrays = {}
        for name in _LAYERS:
            layer = getattr(self, name)
            arrays[name], arrays[f"{name}.steps"] = to_bytes(layer.weights, _LARGEST_MULTIPLE)
            arrays[f"{name}.bias"] = layer.bias.astype(np.float32)
        save_model(path, READER_FORMAT, {}, arrays)

    def read(self, inputs: Array) -> Array:
        """A unit vector for each row of inputs: the spread and the guess, equally long."""
        if inputs.shape[-1] != len(self.hidden.weights):
            raise InputError(f"The SVM's {READER_FILE} is for another release. Train it again.")
        hidden = np.maximum(self.hidden(inputs), 0)
        logits = self.spread(hidden).astype(float)
        spread = np.exp((logits - logits.max(axis=-1, keepdims=True)) / _TEMPERATURE)
        return np.hstack([unit_rows(spread), unit_rows(self.distilled(hidden))]) / np.sqrt(2)

    def halves(self, vectors: Array) -> list[Array]:
        """What `read` gave, as the spreads and the guesses, each of unit length."""
        return np.split(vectors * np.sqrt(2), [len(self.spread.bias)], axis=-1)
