"""Similarity as the cosine of the vectors in a user's file."""

from collections.abc import Sequence

import numpy as np

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.similarity import ScoredWord, best
from relsim_core.symmetric.vector_files import VectorFile
from relsim_core.text.pairs import Pair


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
