"""Which words symmetric patterns link (first order), and which share such links (second order)."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from relsim_core.arrays import look_up, tally, unit_rows
from relsim_core.evidence.pack.table import CountTable
from relsim_core.stored import Array, map_array
from relsim_core.symmetric.ppmi import context_shares, ppmi
from relsim_core.symmetric.published import ANTONYM_PATTERNS

if TYPE_CHECKING:
    from scipy.sparse import csr_array

ORDERS = 2
"""A cell's kind is `ORDERS * pattern`, plus 1 when its row's word filled Y."""


class PatternGraph:
    def __init__(self, folder: Path, patterns: list[str]) -> None:
        self.patterns = patterns
        self._instances = CountTable(folder, "instances")
        self.totals = map_array(folder / "instance-totals.npy")
        self._shares = context_shares(self.totals)
        self._marks_antonyms = np.repeat([p in ANTONYM_PATTERNS for p in patterns], ORDERS)
        self._vector = lru_cache(512)(self._second_order_vector)

    def links(self, word: int, other: int) -> int:
        """S_XY: how often the two words share a symmetric pattern, in either order."""
        cells = self._instances.row(word)
        return int(cells.counts[cells.column == other].sum())

    def antonym_links(self, word: int, other: int) -> int:
        cells = self._instances.row(word)
        return int(cells.counts[(cells.column == other) & self._marks_antonyms[cells.kind]].sum())

    def cosine(self, word: int, other: int) -> float:
        """Between the two words' PPMI vectors over the words they are linked to."""
        columns, weights = self._vector(min(word, other))
        return float(weights @ look_up(*self._vector(max(word, other)), columns))

    @cached_property
    def directed(self) -> "csr_array":
        """How often each word fills X while each other fills Y, shape (words, words)."""
        from scipy.sparse import csr_array  # Solving does without the import.

        cells, size = self._instances.everything(), len(self.totals)
        first = cells.kind % ORDERS == 0
        places = cells.row[first], cells.column[first]
        return csr_array((cells.counts[first].astype(np.float32), places), (size, size))

    def _second_order_vector(self, word: int) -> tuple[Array, Array]:
        cells = self._instances.row(word)
        columns, counts = tally(cells.column, cells.counts)
        return columns, unit_rows(ppmi(counts, counts.sum(), self._shares[columns]))
