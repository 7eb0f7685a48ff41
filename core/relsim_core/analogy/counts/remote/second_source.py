"""Equation 5's first ratio from a second source, such as infini-gram. The patterns and the second
ratio stay with the source of the contexts, because the counter cannot count `A * * * B`."""

from collections.abc import Sequence

from relsim_core.analogy.counts.literal import fill_one
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Lender,
    Occurrence,
    PairCounts,
    PairPattern,
)
from relsim_core.analogy.method.patterns import fill
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side


class SecondSourceCounts(PairCounts):
    def __init__(self, found: PairCounts, searches: Searches) -> None:
        assert searches.counter
        self._found, self._searches, self.budget = found, searches, searches.counter.budget
        self.pair, self.forms = found.pair, found.forms
        self.patterns, self.cooccurrences = found.patterns, found.cooccurrences

    def target_hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._count([fill(pattern, *self.pair.terms) for pattern in patterns])

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return self._count([fill_one(pattern, self.pair.terms[kept], kept) for pattern in patterns])

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._found.hits(patterns)

    def together(self, pattern: str) -> HitCount:
        return self._found.together(pattern)

    def pair_patterns(self) -> list[PairPattern]:
        return self._found.pair_patterns()

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return self._found.lenders(pattern)

    def occurrences(self, pattern: str, searches: Searches) -> list[Occurrence]:
        return self._found.occurrences(pattern, searches)

    def _count(self, queries: list[Query]) -> HitCounts:
        return HitCounts.of(self._searches.counts(queries, by=self._searches.counter))
