"""A pair's counts and contexts as they were found, which equation 5 can run on again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Lender,
    Occurrence,
    PairCounts,
    PairPattern,
)
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.errors import UnanswerableError
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote.base import QueryBudget
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context, EvidenceSource, Side
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_SIGHTED_TERMS = 2
_SIGHTED_PATTERNS = 4
_SIGHTINGS_A_PATTERN = 12


class _Count(Struct, frozen=True, array_like=True, omit_defaults=True):
    """An `Amount`, in less room."""

    value: float
    borrowed: float
    exact: bool
    estimated: bool = False
    asked: bool = True


class _Sighting(Struct, frozen=True, omit_defaults=True):
    context: Context
    lender: Lender | None = None
    by_skipping: bool = False


class RecordedCounts(Struct, dict=True):
    """A `PairEvidence`. What was not recorded is unanswerable, never zero."""

    pair: Pair
    forms: tuple[list[str], list[str]]
    cooccurrences: HitCount
    frequencies: dict[str, tuple[float, float]]
    """The pair's patterns, the commonest first, with the part of each count that was borrowed."""
    pair_hits: dict[str, _Count] = {}
    first_hits: dict[str, _Count] = {}
    second_hits: dict[str, _Count] = {}
    lent_by: dict[str, list[tuple[str, str, float, float]]] = {}
    seen: dict[str, list[_Sighting]] = {}
    budget: QueryBudget = QueryBudget()
    recounted: dict[str, _Count] = {}
    """h(p(A, B)) by a second source, which rations its patterns."""
    lent_together: HitCount | None = None
    """h(A * * * B) for the borrowed patterns, where they come from another source than its own."""

    @cached_property
    def patterns(self) -> list[str]:
        return list(self.frequencies)

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._amounts(self.pair_hits, patterns)

    def target_hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._amounts(self.recounted if self.budget.patterns else self.pair_hits, patterns)

    def together(self, pattern: str) -> HitCount:
        is_lent = self.frequencies.get(pattern, (0, 0))[1]
        return self.lent_together if self.lent_together and is_lent else self.cooccurrences

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return self._amounts((self.first_hits, self.second_hits)[kept], patterns)

    def pair_patterns(self) -> list[PairPattern]:
        return [
            PairPattern(pattern, *counts, self.lenders(pattern))
            for pattern, counts in self.frequencies.items()
        ]

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return tuple(Lender(*lender) for lender in self.lent_by.get(pattern, ()))

    def occurrences(self, pattern: str, searches: Searches | None = None) -> list[Occurrence]:
        if pattern not in self.seen:
            raise UnanswerableError(f"The deck did not keep the contexts of “{pattern}”.")
        return [
            Occurrence(self.pair, s.context, s.lender, s.by_skipping) for s in self.seen[pattern]
        ]

    def _amounts(self, table: dict[str, _Count], patterns: Sequence[str]) -> HitCounts:
        try:
            counts = np.array([astuple(table[pattern]) for pattern in patterns], float)
        except KeyError as pattern:
            raise UnanswerableError(f"The deck has no count of {pattern}.") from None
        values, borrowed, *marks = counts.reshape(-1, 5).T
        return HitCounts(values, borrowed, *(mark > 0 for mark in marks))


class _SparingSearches(Searches):
    """Stops once it has enough contexts, where a pattern might have a hundred lenders."""

    wanted = 0

    def contexts(self, query: Query, limit: int) -> list[Context] | None:
        found = super().contexts(query, min(limit, self.wanted)) if self.wanted > 0 else []
        self.wanted -= len(found or ())
        return found


def record_evidence(
    scores: Iterable[SymmetryScore], source: EvidenceSource, progress: Progress | None
) -> list[RecordedCounts]:
    """Every count of the scores, none of which may have failed, and the contexts of each pair's
    commonest patterns and of each score's largest terms."""
    searches = _SparingSearches(source, progress)
    live: dict[Pair, PairCounts] = {}
    kept: dict[Pair, RecordedCounts] = {}
    sighted: defaultdict[Pair, dict[str, None]] = defaultdict(dict)
    for score in scores:
        searches.progress.check()
        for evidence in score.given, score.target:
            if evidence.pair not in kept:
                live[evidence.pair], kept[evidence.pair] = evidence, _outline(evidence)
                sighted[evidence.pair] |= dict.fromkeys(_commonest(kept[evidence.pair]))
        given, target = kept[score.given.pair], kept[score.target.pair]
        slots = (target.first_hits, target.second_hits)[score.symmetry.kept]
        for rank, term in enumerate(score.terms()):
            given.pair_hits[term.pattern] = _count(term.given_hits)
            if term.cooccurrences != given.cooccurrences:
                given.lent_together = term.cooccurrences
            if not target.budget.patterns:
                target.pair_hits[term.pattern] = _count(term.target_hits)
            elif term.target_hits.asked or term.pattern not in target.recounted:
                target.recounted[term.pattern] = _count(term.target_hits)
            if term.slot_hits:
                slots[term.pattern] = _count(term.slot_hits)
            if term.value and rank < _SIGHTED_TERMS:
                sighted[given.pair][term.pattern] = sighted[target.pair][term.pattern] = None
    for pair, patterns in sighted.items():
        for pattern in patterns:
            searches.wanted = _SIGHTINGS_A_PATTERN
            found = live[pair].occurrences(pattern, searches)[:_SIGHTINGS_A_PATTERN]
            kept[pair].seen[pattern] = [
                _Sighting(each.context, each.lender, each.by_skipping) for each in found
            ]
    searches.raise_failure()
    return list(kept.values())


def _outline(evidence: PairCounts) -> RecordedCounts:
    patterns = evidence.pair_patterns()
    return RecordedCounts(
        evidence.pair,
        evidence.forms,
        evidence.cooccurrences,
        {each.pattern: (each.count, each.borrowed_count) for each in patterns},
        lent_by={
            each.pattern: [(by.first, by.second, by.weight, by.count) for by in each.lenders]
            for each in patterns
            if each.lenders
        },
        budget=evidence.budget,
    )


def _commonest(evidence: RecordedCounts) -> list[str]:
    """The pair's own come before those that it borrowed, and the readable first."""
    counts = evidence.frequencies
    ranked = sorted(counts, key=lambda p: (counts[p][1] >= counts[p][0], not readability(p)))
    return ranked[:_SIGHTED_PATTERNS]


def _count(amount: HitCount) -> _Count:
    assert amount.value is not None
    return _Count(amount.value, amount.borrowed, amount.exact, amount.estimated, amount.asked)
