"""Which words symmetric patterns link (first order), and which share such links (second order)."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from relsim_core.evidence.pack.table import Cells, CountTable
from relsim_core.storage.arrays import look_up, tally, unit_rows
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, load_arrays, reading, require
from relsim_core.symmetric.ppmi import context_shares, ppmi
from relsim_core.symmetric.published import PUBLISHED_PATTERNS

PATTERN_SETS = ("discovered", "published")
ORDERS = 2
"""A cell's kind is `ORDERS * pattern`, plus 1 when its row's word filled Y."""


def counted_patterns(sets: dict[str, Sequence[str]]) -> list[str]:
    """The patterns whose instances a pack holds, in the order of their numbers."""
    return list(dict.fromkeys((*sets["published"], *sets["discovered"])))


class PatternGraph:
    """The graph of one of `PATTERN_SETS`."""

    def __init__(self, folder: Path, words: int, sets: dict[str, Sequence[str]], name: str) -> None:
        self.patterns = list(sets[name])
        self.counted = counted_patterns(sets)
        with reading(folder):
            require(len(self.counted) >= len(PUBLISHED_PATTERNS))
            shape = words, words, ORDERS * len(self.counted)
            self._instances = CountTable(folder, "instances", shape)
            self.totals = load_arrays(folder / "instance-totals.npz")[name]
            require(self.totals.shape == (words,))
        self._shares = context_shares(self.totals)
        self._in_use = self._kinds_of(self.patterns)
        self._vector = weak_lru_cache(self._second_order_vector, 512)

    def links(self, word: int, other: int) -> int:
        """S_XY: how often the two words share a symmetric pattern, in either order."""
        cells = self._instances.row(word)
        return int(cells.counts[(cells.column == other) & self._in_use[cells.kind]].sum())

    def instances(self, first: Array, second: Array) -> Array:
        """For each pair of entries, each of `counted` with the first as X and with it as Y."""
        counts = self._instances.between(first, second, ORDERS * len(self.counted))
        return counts.reshape(len(first), len(self.counted), ORDERS)

    def cosine(self, word: int, other: int) -> float:
        """Between the two words' PPMI vectors over the words they are linked to."""
        columns, weights = self._vector(min(word, other))
        return float(weights @ look_up(*self._vector(max(word, other)), columns))

    def all_instances(self, patterns: Sequence[str], *, both_orders: bool) -> Cells:
        """The cells of these patterns: those whose row's word filled X, or all of them."""
        kinds = self._kinds_of(patterns)
        if not both_orders:
            kinds[1::ORDERS] = False
        cells = self._instances.everything()
        wanted = kinds[cells.kind]
        return Cells(*(column[wanted] for column in cells))

    def _kinds_of(self, patterns: Sequence[str]) -> Array:
        return np.repeat([pattern in patterns for pattern in self.counted], ORDERS)

    def _second_order_vector(self, word: int) -> tuple[Array, Array]:
        cells = self._instances.row(word)
        used = self._in_use[cells.kind]
        columns, counts = tally(cells.column[used], cells.counts[used])
        return columns, unit_rows(ppmi(counts, counts.sum(), self._shares[columns]))
