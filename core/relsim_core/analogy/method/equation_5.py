"""Section 3.3, equation 5: how well the patterns of A:B recall D from C.

    score = Σ over p in P(A, B) of  h(p(C, D)) / h(p(C, *))  ×  h(p(A, B)) / h(A * * * B)

A:B is called the given pair and C:D the target. h is a query's count: the paper counts
web pages, and a corpus counts occurrences. `term_values` has the product and `Score.value` the sum.
What `Score` says of borrowing and estimates is ours; the paper has neither.
"""

from dataclasses import dataclass
from functools import cached_property
from math import isnan

import numpy as np

from relsim_core.analogy.method.pair_counts import HitCount, HitCounts, PairCounts, PairSummary
from relsim_core.evidence.source import Side
from relsim_core.storage.formats import Array


def term_values(
    target_hits: Array, slot_hits: Array, given_hits: Array, cooccurrences: Array | float
) -> Array:
    """Each pattern's term. One whose denominator is zero adds nothing."""
    is_zero = (slot_hits == 0) | (cooccurrences == 0)
    return target_hits * given_hits / np.where(is_zero, np.inf, slot_hits * cooccurrences)


def equation_5(given: PairCounts, target: PairCounts, kept: Side) -> "Score":
    """The target keeps one word, and the patterns must recall the other. This gathers the four
    counts of each term."""
    patterns = given.summary.patterns
    given_hits = given.hits(patterns)
    target_hits, slot_hits = target.first_ratio_counts(patterns, given_hits, kept)
    return Score(given.summary, target.summary, kept, given_hits, target_hits, slot_hits)


@dataclass(frozen=True)
class Term:
    """One pattern's term: target_hits / slot_hits × given_hits / cooccurrences."""

    pattern: str
    target_hits: HitCount
    slot_hits: HitCount | None
    """None when it was not asked, because another count of the term is zero or to save requests."""
    given_hits: HitCount
    cooccurrences: HitCount
    value: float | None
    asked: bool = True
    """False when it might have added something, but a count was not asked. Its value is 0."""


@dataclass(frozen=True)
class Score:
    """The sum, with all that it was worked out from: a count for each of the given patterns."""

    given: PairSummary
    target: PairSummary
    kept: Side
    given_hits: HitCounts
    target_hits: HitCounts
    slot_hits: HitCounts

    @cached_property
    def value(self) -> float | None:
        """None when a query that it depends on failed."""
        total = float(self._values.sum())
        return None if self.given.cooccurrences.value is None or isnan(total) else total

    @property
    def hidden_word(self) -> str:
        return self.target.pair.second if self.kept is Side.FIRST else self.target.pair.first

    @property
    def not_asked(self) -> int:
        """How many terms were left out for want of a count."""
        return int(np.count_nonzero(self._left_out))

    @property
    def is_estimated(self) -> bool:
        counts = self.given_hits, self.target_hits, self.slot_hits
        if all(each.estimated is None for each in counts):
            return False
        numerators = self.given_hits.is_estimated | self.target_hits.is_estimated
        return bool((numerators & self.slot_hits.is_asked | self.slot_hits.is_estimated).any())

    @property
    def borrowed_share(self) -> float:
        """How much of the score would go if both numerators lost what was borrowed."""
        if not self.value:
            return 0.0
        adding = self._values > 0
        own = self._values[adding]
        for hits in (self.given_hits, self.target_hits):
            own = own * (1 - hits.borrowed[adding] / hits.values[adding])
        return max(0.0, 1 - float(own.sum()) / self.value)

    @property
    def mostly_borrowed(self) -> bool:
        return self.borrowed_share > 0.5

    def terms(self, limit: int | None = None) -> list[Term]:
        """The largest first. All together they add up to `value`."""
        ranked = np.argsort(-self._values, kind="stable")[:limit]
        return [self._term(place) for place in ranked.tolist()]

    def shared_terms(self, least_hits: float = 0.0) -> list[Term]:
        """The terms of the patterns in which both pairs were seen, the largest first."""
        hits = np.minimum(self.given_hits.values, self.target_hits.values)
        (places,) = ((self._values > 0) & (hits >= least_hits)).nonzero()
        ranked = places[(-self._values[places]).argsort(kind="stable")]
        return [self._term(place) for place in ranked.tolist()]

    def _term(self, place: int) -> Term:
        pattern, slot_hits = self.given.patterns[place], self.slot_hits[place]
        return Term(
            pattern,
            self.target_hits[place],
            slot_hits if slot_hits.asked or slot_hits.value else None,
            self.given_hits[place],
            self.given.cooccurrences_for(pattern),
            None if isnan(self._values[place]) else float(self._values[place]),
            not self._left_out[place],
        )

    @cached_property
    def _values(self) -> Array:
        return term_values(
            self.target_hits.values,
            self.slot_hits.values,
            self.given_hits.values,
            self.given.denominators,
        )

    @cached_property
    def _left_out(self) -> Array:
        lacks_slot_hits = (self.target_hits.values > 0) & ~self.slot_hits.is_asked
        return (self.given_hits.values > 0) & (~self.target_hits.is_asked | lacks_slot_hits)
