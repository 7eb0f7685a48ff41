"""Equation 5's first ratio from a second source, such as infini-gram. The patterns and the second
ratio stay with the source of the contexts, because the second cannot count `A * * * B`."""

from collections.abc import Sequence
from dataclasses import replace

from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.analogy.method.pair_counts import HitCounts, Occurrence
from relsim_core.analogy.method.patterns import fill, fill_one
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side


class SecondSourceCounts(SearchedCounts):
    def __init__(self, first: SearchedCounts, searches: Searches) -> None:
        assert searches.counter
        self._first, self._searches = first, searches
        self.budget = searches.counter.budget
        self.summary = replace(first.summary, has_second_source=True)

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._first.hits(patterns)

    def target_hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._count(self.target_queries(patterns))

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return self._count(self.slot_queries(patterns, kept))

    def occurrences(self, pattern: str, enough: int | None = None) -> list[Occurrence]:
        return self._first.occurrences(pattern, enough)

    def hit_queries(self, patterns: Sequence[str]) -> list[Query]:
        return self._first.hit_queries(patterns)

    def target_queries(self, patterns: Sequence[str]) -> list[Query]:
        return [fill(pattern, *self.summary.pair.terms) for pattern in patterns]

    def slot_queries(self, patterns: Sequence[str], kept: Side) -> list[Query]:
        return [fill_one(pattern, self.summary.pair.terms[kept], kept) for pattern in patterns]

    def _count(self, queries: list[Query]) -> HitCounts:
        return HitCounts.of(self._searches.counts(queries, by=self._searches.counter))
