"""Whether two words are related at all.

The relation models were taught only related pairs, so they find a bridge for almost any two words.
This logistic regression was fitted to tell the inventory's pairs from their words paired by chance.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.relations.definitions import definitions
from relsim_core.relations.offline_inputs import InputReader
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

RELATEDNESS_FORMAT = Format("RelSim relatedness model", 1)
RELATEDNESS_FILE = "relatedness.npz"
_SENSES = 5
_COMMON_ENTRIES = 100
"""The lexicon's commonest words, which any definition may hold."""


@dataclass(frozen=True)
class RelatednessModel:
    bias: float
    weights: Array

    @staticmethod
    def load(path: Path) -> "RelatednessModel":
        with load_model(path, RELATEDNESS_FORMAT) as (fields, arrays):
            require(arrays["weights"].ndim == 1)
            return RelatednessModel(**typed(fields, RelatednessModel), weights=arrays["weights"])

    def save(self, path: Path) -> None:
        save_model(path, RELATEDNESS_FORMAT, {"bias": self.bias}, {"weights": self.weights})

    def score(self, pair: Pair, reader: InputReader) -> float | None:
        """From 0 to 1, the same in either order. None when the lexicon lacks a word."""
        features = relatedness_features(pair, reader)
        if features is None:
            return None
        return float(1 / (1 + np.exp(-self.bias - self.weights @ features)))


def relatedness_features(pair: Pair, reader: InputReader) -> Array | None:
    """The offline model's measures (how common the words are, how often they occur together, their
    cosines, SP links and dictionary links), and how near each is to the other's definitions."""
    if not (inputs := reader.read(pair)):
        return None
    nearness = [
        _nearness_to_definitions(term, entry, reader.lexicon)
        for term, entry in zip(pair.terms, inputs.entries[::-1], strict=True)
    ]
    return np.array([*inputs.measures.mean(axis=0), *(4 * np.sort(nearness, axis=0).ravel())])


def _nearness_to_definitions(term: str, other: int, lexicon: Lexicon) -> list[float]:
    """The highest cosine between the other word and a word in the term's commonest senses."""
    text = " ".join(each.text for each in definitions(term)[:_SENSES]).lower()
    forms = lexicon.pack.forms
    numbers = [forms.numbers[word] for word in re.findall("[a-z]+", text) if word in forms.numbers]
    entries = forms.entries[numbers]
    entries = np.append(entries[entries >= _COMMON_ENTRIES], lexicon.entry(term) or 0)
    spaces = lexicon.window, lexicon.vectors("meaning")
    return [float((space[entries] @ space[other]).max()) for space in spaces]


@cache
def bundled_relatedness() -> RelatednessModel:
    return RelatednessModel.load(relsim_data.MODELS / RELATEDNESS_FILE)
