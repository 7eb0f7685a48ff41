"""What every way of counting shares: choosing which of equation 5's counts are worth asking for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from relsim_core.analogy.method.pair_counts import HitCounts, Occurrence, PairSummary
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote.base import QueryBudget
from relsim_core.evidence.source import Side
from relsim_core.storage.formats import Array


class SearchedCounts(ABC):
    """A `PairCounts` that gets its counts from searches. For one thread at a time."""

    summary: PairSummary
    budget = QueryBudget()

    @abstractmethod
    def hits(self, patterns: Sequence[str]) -> HitCounts:
        """h(p(A, B))."""

    @abstractmethod
    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        """h(p(A, *)) when the first word is kept, and h(p(*, B)) when the second is."""

    @abstractmethod
    def occurrences(self, pattern: str, enough: int | None = None) -> list[Occurrence]:
        """The text behind a count. The search may stop once it has found `enough`."""

    def target_hits(self, patterns: Sequence[str]) -> HitCounts:
        """h(p(A, B)) from the same source as `slot_hits`."""
        return self.hits(patterns)

    def hit_queries(self, patterns: Sequence[str]) -> list[Query]:
        """What `hits` will ask of a server. This and the next two let it be asked in batches."""
        return []

    def target_queries(self, patterns: Sequence[str]) -> list[Query]:
        return self.hit_queries(patterns)

    def slot_queries(self, patterns: Sequence[str], kept: Side) -> list[Query]:
        return []

    def first_ratio_counts(
        self, patterns: Sequence[str], given_hits: HitCounts, kept: Side
    ) -> tuple[HitCounts, HitCounts]:
        numerators = self.numerators(patterns, given_hits)
        places = self.denominators_needed(given_hits, numerators)
        denominators = self.slot_hits([patterns[place] for place in places.tolist()], kept)
        return numerators, denominators.spread(places, len(patterns))

    def numerators(self, patterns: Sequence[str], given_hits: HitCounts) -> HitCounts:
        if not self.budget.patterns:
            return self.target_hits(patterns)
        places = self.numerators_needed(given_hits)
        return self.target_hits([patterns[n] for n in places]).spread(places, len(patterns))

    def numerators_needed(self, given_hits: HitCounts) -> Array:
        """Under a budget: the places of the patterns that the given pair has most often."""
        ranked = np.argsort(-given_hits.values, kind="stable")[: self.budget.patterns]
        return ranked[given_hits.values[ranked] > 0]

    def denominators_needed(self, given_hits: HitCounts, numerators: HitCounts) -> Array:
        """The places of the patterns that both pairs have; under a budget, of the commonest."""
        products = numerators.values * given_hits.values
        is_needed = products > 0
        if self.budget.totals:
            # A borrowed pattern's denominator costs no request.
            costly = np.flatnonzero(is_needed & (numerators.borrowed == 0))
            ranked = costly[np.argsort(-products[costly], kind="stable")]
            is_needed[ranked[self.budget.totals :]] = False
        return np.flatnonzero(is_needed)
