"""Similarity as the cosine of dense vectors: the pack's own, or those of an imported file."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.similarity import LexiconModel, ScoredWord, best
from relsim_core.symmetric.vector_files import VectorFile
from relsim_core.symmetric.vectors import Vectors
from relsim_core.text.pairs import Pair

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
        self._search = cache(lambda names: _CosineSearch(vectors[lexicon.attested(names)]))

    def score(self, first: Array, second: Array) -> Array:
        left, right = self.vectors[first], self.vectors[second]
        return np.where(left.any(axis=1) & right.any(axis=1), (left * right).sum(axis=1), np.nan)

    def scan(self, entry: int, top: int) -> Array:
        return self._search(self.lexicon.is_name(entry)).scan(self.vectors[entry], top)

    def cosines(self, entry: int) -> Array:
        """With each of the entry's peers, all exact."""
        return self._search(self.lexicon.is_name(entry)).rows @ self.vectors[entry]


class ImportedModel:
    """Words are looked up as typed, with no folding. Of `Apple` and `apple`, the latter is used."""

    def __init__(self, file: VectorFile) -> None:
        self.words, self.vectors = file.words, unit_rows(file.vectors)
        self._rows: dict[str, int] = {}
        for row in sorted(range(len(file.words)), key=lambda row: not file.words[row].islower()):
            if file.vectors[row].any():
                self._rows.setdefault(file.words[row].lower(), row)

    def similarities(self, pairs: Sequence[Pair]) -> Array:
        scores = np.full(len(pairs), np.nan)
        for place, pair in enumerate(pairs):
            if pair.first in self._rows and pair.second in self._rows:
                first, second = (self.vectors[self._rows[term]] for term in pair.terms)
                scores[place] = first @ second
        return scores

    def neighbours(self, term: str, top: int) -> list[ScoredWord]:
        if term not in self._rows:
            return []
        scores = self.vectors @ self.vectors[self._rows[term]]
        rows = [row for row in best(scores, top + 1) if row != self._rows[term]]
        return [ScoredWord(self.words[row], float(scores[row])) for row in rows[:top]]
