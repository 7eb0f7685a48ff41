"""Equation 5's first ratio from a second source, such as infini-gram. The patterns and the second
ratio stay with the source of the contexts, because the counter cannot count `A * * * B`."""

from collections.abc import Sequence

from relsim_core.analogy.counts import (
    Amount,
    Amounts,
    Lender,
    PairEvidence,
    PairPattern,
    Sighting,
)
from relsim_core.analogy.literal import fill_one
from relsim_core.analogy.patterns import fill
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side


class RecountedEvidence(PairEvidence):
    def __init__(self, found: PairEvidence, searches: Searches) -> None:
        assert searches.counter
        self._found, self._searches, self.ration = found, searches, searches.counter.ration
        self.pair, self.forms = found.pair, found.forms
        self.patterns, self.cooccurrences = found.patterns, found.cooccurrences

    def tried_hits(self, patterns: Sequence[str]) -> Amounts:
        return self._count([fill(pattern, *self.pair.terms) for pattern in patterns])

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> Amounts:
        return self._count([fill_one(pattern, self.pair.terms[kept], kept) for pattern in patterns])

    def hits(self, patterns: Sequence[str]) -> Amounts:
        return self._found.hits(patterns)

    def together(self, pattern: str) -> Amount:
        return self._found.together(pattern)

    def pair_patterns(self) -> list[PairPattern]:
        return self._found.pair_patterns()

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return self._found.lenders(pattern)

    def sightings(self, pattern: str, searches: Searches) -> list[Sighting]:
        return self._found.sightings(pattern, searches)

    def _count(self, queries: list[Query]) -> Amounts:
        return Amounts.of(self._searches.counts(queries, by=self._searches.counter))
