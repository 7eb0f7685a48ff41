"""Who lent each pattern and in what words. Few are ever asked for, so each is worked out then."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.counts.substitutes import Substitutes
from relsim_core.analogy.method.pair_counts import Lender, Phrase
from relsim_core.evidence.source import Joins
from relsim_core.storage.formats import Array


@dataclass(frozen=True, eq=False)
class _PatternTable:
    sides: tuple[Substitutes, Substitutes]
    weights: Array
    """Of each lender, shape (firsts, seconds)."""
    joins: Joins
    places: dict[str, int]
    """Each pattern's place among the wordings of `joins`."""

    def __iter__(self) -> Iterator[str]:
        return iter(self.places)

    def __len__(self) -> int:
        return len(self.places)

    def _rows(self, pattern: str) -> Array:
        return np.flatnonzero(self.joins.wording == self.places[pattern])


class LenderTable(_PatternTable, Mapping[str, tuple[Lender, ...]]):
    def __getitem__(self, pattern: str) -> tuple[Lender, ...]:
        joins, (firsts, seconds) = self.joins, self.sides
        counts: Counter[tuple[int, int]] = Counter()
        for row in self._rows(pattern).tolist():
            counts[int(joins.first[row]), int(joins.second[row])] += int(joins.count[row])
        lenders = [
            Lender(firsts.words[a], seconds.words[b], float(self.weights[a, b]), count)
            for (a, b), count in counts.items()
            if self.weights[a, b] * count > 0
        ]
        return tuple(sorted(lenders, key=lambda lender: -lender.count * lender.weight))


class PhraseTable(_PatternTable, Mapping[str, Phrase]):
    def __getitem__(self, pattern: str) -> Phrase:
        """The pair's own commonest spelling, or else that which lends most."""
        joins, rows = self.joins, self._rows(pattern)
        own = rows[(joins.first[rows] == 0) & (joins.second[rows] == 0)]
        if len(own):
            row = own[joins.count[own].argmax()]
        else:
            lent = joins.count[rows] * self.weights[joins.first[rows], joins.second[rows]]
            row = rows[lent.argmax()]
        firsts, seconds = ([form for forms in side.forms for form in forms] for side in self.sides)
        words = firsts[joins.first_form[row]], seconds[joins.second_form[row]]
        return Phrase(*words, int(joins.count[row]), is_borrowed=not len(own))
