"""A user's file of vectors as a model: finding a word's row, and similarity as the cosine."""

import unicodedata
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.symmetric.similarity import ScoredWord, best
from relsim_core.symmetric.vector_files import VectorFile, read_vectors
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair


class ImportedModel:
    """A word takes the row that is spelt as it was typed, so `China` is not `china`. Failing that,
    it takes the one in lower case, and then the first in any case. With `ignore_case` it always
    takes that last, as gensim's evaluations do. No inflection is folded."""

    def __init__(self, file: VectorFile, name: str = "", *, ignore_case: bool = False) -> None:
        self.name, self.words, self._ignore_case = name, file.words, ignore_case
        lengths = np.sqrt(np.vecdot(file.vectors, file.vectors))
        self.zero_rows = np.flatnonzero(lengths == 0)
        """Their words count as unknown."""
        # In place, since a file may take gigabytes.
        self.vectors = np.divide(
            file.vectors, np.maximum(lengths, 1e-30)[:, None], out=file.vectors
        )
        self._first: dict[str, int] = {}
        self._later: dict[str, list[int]] = {}
        for row in np.flatnonzero(lengths).tolist():
            if self._first.setdefault(key := _spelling(self.words[row]).lower(), row) != row:
                self._later.setdefault(key, []).append(row)

    @staticmethod
    def read(
        path: Path,
        progress: Progress | None = None,
        limit: int | None = None,
        *,
        ignore_case: bool = False,
    ) -> "ImportedModel":
        file = read_vectors(path, progress, limit)
        return ImportedModel(file, path.name, ignore_case=ignore_case)

    def rows_in_any_case(self, term: str) -> list[int]:
        key = term.lower()
        return [self._first[key], *self._later.get(key, ())] if key in self._first else []

    def row(self, term: str) -> int | None:
        if (key := term.lower()) in self._later and not self._ignore_case:
            for wanted, row in product((term, key), self.rows_in_any_case(key)):
                if _spelling(self.words[row]) == wanted:
                    return row
        return self._first.get(key)

    def pair_vectors(self, pair: Pair) -> Array | None:
        """Shape (2, dimensions), or None if a word is unknown."""
        first, second = map(self.row, pair.cased)
        return None if first is None or second is None else self.vectors[[first, second]]

    def similarities(self, pairs: Sequence[Pair]) -> Array:
        found = map(self.pair_vectors, pairs)
        return np.array([np.nan if each is None else each[0] @ each[1] for each in found], float)

    def neighbours(self, term: str, top: int) -> list[ScoredWord]:
        if (own := self.row(term)) is None:
            return []
        scores = self.vectors @ self.vectors[own]
        scores[own] = scores[self.zero_rows] = -np.inf
        return self.highest(scores, top)

    def highest(self, scores: Array, top: int) -> list[ScoredWord]:
        """From a score for each row. One of minus infinity leaves the row out."""
        rows = [row for row in best(scores, top).tolist() if scores[row] > -np.inf]
        return [ScoredWord(self.words[row], float(scores[row])) for row in rows]


def _spelling(word: str) -> str:
    """As a typed term would have it."""
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).replace("’", "'")
    return word
