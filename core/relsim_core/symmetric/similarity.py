"""The one interface behind which every similarity model stands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from relsim_core.errors import InputError
from relsim_core.storage.formats import Array
from relsim_core.symmetric.graph import PATTERN_SETS
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

_BLOCKS_A_PLACE = 3


@dataclass(frozen=True)
class Tuning:
    """The talk's parameters. The defaults suit the bundled corpus, on model-rated pairs."""

    alpha: float = 0.03
    """How much of its first-order neighbours' vectors a word takes on."""
    beta: float = 2.0
    """How much of the antonym patterns' vector is taken away."""
    gamma: float = 0.8
    """The SP model's share in the joint one."""
    n: int = 50
    """How many first-order neighbours smooth a word."""
    patterns: str = PATTERN_SETS[0]

    @staticmethod
    def field(name: str) -> str:
        """The field that a parameter's name stands for."""
        return _NUMBERS[name][0] if name in _NUMBERS else name

    def changed(self, values: Mapping[str, str]) -> "Tuning":
        tuning = self
        for name, text in values.items():
            if name == "patterns":
                if text not in PATTERN_SETS:
                    raise InputError(f"patterns is {' or '.join(PATTERN_SETS)}, not “{text}”.")
                tuning = replace(tuning, patterns=text)
            elif name in _NUMBERS:
                field, kind, most = _NUMBERS[name]
                try:
                    value = kind(text)
                except ValueError:
                    value = -1
                if not 0 <= value <= most:
                    raise InputError(f"{name} must be a number from 0 to {most}, not “{text}”.")
                tuning = replace(tuning, **{field: value})
            else:
                raise InputError(f"“{name}” is not one of alpha, beta, gamma, N and patterns.")
        return tuning


_NUMBERS = {
    **dict.fromkeys(("alpha", "α"), ("alpha", float, 100)),
    **dict.fromkeys(("beta", "β"), ("beta", float, 100)),
    **dict.fromkeys(("gamma", "γ"), ("gamma", float, 1)),
    "N": ("n", int, 1000),
}


@dataclass(frozen=True)
class ScoredWord:
    word: str
    score: float
    opposite: bool = False
    """Set by `WordModels.with_opposites`."""


class SimilarityModel(Protocol):
    def similarities(self, pairs: Sequence[Pair]) -> Array:
        """A score for each pair; NaN where the model does not know a word."""
        ...

    def neighbours(self, term: str, top: int) -> list[ScoredWord]:
        """The best first; none for a word that the model does not know."""
        ...


class LexiconModel(ABC):
    """A model over a lexicon's entries. Neighbours are well-attested words, and names neighbour
    only names."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def peers(self, entry: int) -> Array:
        """The entries among which its neighbours are sought."""
        return self.lexicon.peers(entry)

    @abstractmethod
    def score(self, first: Array, second: Array) -> Array:
        """For two equally long arrays of entries."""

    @abstractmethod
    def scan(self, entry: int, top: int) -> Array:
        """The entry's score with each of its peers. Only the `top` best need be exact."""

    def similarities(self, pairs: Sequence[Pair]) -> Array:
        return self.lexicon.score_pairs(pairs, self.score)

    def neighbours(self, term: str, top: int) -> list[ScoredWord]:
        entry = self.lexicon.entry(term)
        if entry is None:
            return []
        peers, scores = self.peers(entry), self.scan(entry, top + 1)
        places, words = best(scores, top + 1), self.lexicon.words
        found = zip(peers[places].tolist(), scores[places].tolist(), strict=True)
        return [ScoredWord(words[n], score) for n, score in found if n != entry and score > 0][:top]


def best(scores: Array, top: int) -> Array:
    """The places of the highest scores, in falling order. NaN comes last."""
    floor = np.nan
    if size := len(scores) // (_BLOCKS_A_PLACE * max(top, 1)):
        # At least `top` scores reach the top-th highest of some blocks' maxima, and few others do.
        blocks = scores[: len(scores) // size * size].reshape(-1, size)
        floor = -np.sort(-blocks.max(axis=1))[top - 1]
    places = np.arange(len(scores)) if np.isnan(floor) else np.flatnonzero(scores >= floor)
    return places[np.argsort(-scores[places], kind="stable")[:top]]
