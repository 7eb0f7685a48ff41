"""Similarity as the cosine of dense vectors that have a row for each word of a lexicon."""

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.similarity import LexiconModel, best
from relsim_core.symmetric.vectors import Vectors

_ROUNDING = 1e-5


class _CosineSearch:
    """Finds the nearest unit rows exactly while reading only half of most rows.

    Along the principal axes, the second half adds at most the product of its lengths
    (Cauchy–Schwarz). That bounds each cosine, and few bounds are high enough to need a look.
    """

    def __init__(self, rows: Array) -> None:
        self.rows = rows
        self._axes = np.linalg.eigh(rows.T @ rows)[1][:, rows.shape[1] // 2 :].copy()
        self._projections = np.asfortranarray(
            self._projection(rows)
        )  # Quicker to multiply by columns.

    def scan(self, vector: Array, top: int) -> Array:
        scores = self._projections @ self._projection(vector)
        floor = (self.rows[best(scores, top)] @ vector).min(initial=np.inf)
        close = np.flatnonzero(scores >= floor - _ROUNDING)
        scores[close] = self.rows[close] @ vector
        return scores

    def _projection(self, vectors: Array) -> Array:
        main = vectors @ self._axes
        rest = np.vecdot(vectors, vectors) - np.vecdot(main, main)
        return np.concatenate([main, np.sqrt(rest + _ROUNDING)[..., None]], axis=-1)


class DenseModel(LexiconModel):
    def __init__(self, lexicon: Lexicon, vectors: Vectors) -> None:
        super().__init__(lexicon)
        self.vectors = vectors
        self._searches: dict[int, _CosineSearch] = {}

    def score(self, first: Array, second: Array) -> Array:
        left, right = self.vectors[first], self.vectors[second]
        return np.where(left.any(axis=1) & right.any(axis=1), (left * right).sum(axis=1), np.nan)

    def scan(self, entry: int, top: int) -> Array:
        return self._search(entry).scan(self.vectors[entry], top)

    def cosines(self, entry: int) -> Array:
        """With each of the entry's peers, all exact."""
        return self._search(entry).rows @ self.vectors[entry]

    def _peer_group(self, entry: int) -> int:
        """Entries of one group have the same peers."""
        return self.lexicon.is_name(entry)

    def _search(self, entry: int) -> _CosineSearch:
        if (group := self._peer_group(entry)) not in self._searches:
            self._searches[group] = _CosineSearch(self.vectors[self.peers(entry)])
        return self._searches[group]
