"""A pair's counts and contexts as they were found, which equation 5 can run on again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.pair_counts import HitCount, HitCounts, Occurrence, PairSummary
from relsim_core.errors import UnanswerableError
from relsim_core.evidence.remote.base import QueryBudget
from relsim_core.evidence.source import Side
from relsim_core.text.pairs import Pair

_TERMS_WITH_CONTEXTS = 2
_PATTERNS_WITH_CONTEXTS = 4
_CONTEXTS_A_PATTERN = 12

CountsByPattern = dict[str, HitCount]


@dataclass
class RecordedCounts(SearchedCounts):
    """What was not recorded is unanswerable, never zero."""

    summary: PairSummary
    budget: QueryBudget = field(default_factory=QueryBudget)
    pair_hits: CountsByPattern = field(default_factory=dict)
    slot_hit_tables: tuple[CountsByPattern, CountsByPattern] = field(
        default_factory=lambda: ({}, {})
    )
    """With the first word kept, and with the second."""
    second_source_hits: CountsByPattern = field(default_factory=dict)
    seen: dict[str, list[Occurrence]] = field(default_factory=dict)

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return _look_up(self.pair_hits, patterns)

    def target_hits(self, patterns: Sequence[str]) -> HitCounts:
        return _look_up(
            self.second_source_hits if self.budget.patterns else self.pair_hits, patterns
        )

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return _look_up(self.slot_hit_tables[kept], patterns)

    def occurrences(self, pattern: str, enough: int | None = None) -> list[Occurrence]:
        if pattern not in self.seen:
            raise UnanswerableError(f"The deck did not keep the contexts of “{pattern}”.")
        return self.seen[pattern]


def _look_up(table: CountsByPattern, patterns: Sequence[str]) -> HitCounts:
    try:
        counts = np.array([[*vars(table[pattern]).values()] for pattern in patterns], float)
    except KeyError as pattern:
        raise UnanswerableError(f"The deck has no count of {pattern}.") from None
    values, borrowed, *marks = counts.reshape(-1, 5).T
    return HitCounts(values, borrowed, *(mark > 0 for mark in marks))


def record_counts(scores: Iterable[Score], lookup: PairLookup) -> list[RecordedCounts]:
    """Every count of the scores, none of which may have failed, and the contexts of each pair's
    commonest patterns and of each score's largest terms."""
    kept: dict[Pair, RecordedCounts] = {}
    for score in scores:
        lookup.searches.progress.check()
        for summary in score.given, score.target:
            if summary.pair not in kept:
                kept[summary.pair] = _without_hits(summary, lookup.counts(summary.pair).budget)
        _record_terms(score, kept[score.given.pair], kept[score.target.pair])
    for pair, counts in kept.items():
        for pattern in counts.seen:
            found = lookup.counts(pair).occurrences(pattern, _CONTEXTS_A_PATTERN)
            counts.seen[pattern] = found[:_CONTEXTS_A_PATTERN]
    lookup.searches.raise_failure()
    return list(kept.values())


def _record_terms(score: Score, given: RecordedCounts, target: RecordedCounts) -> None:
    for rank, term in enumerate(score.terms()):
        given.pair_hits[term.pattern] = term.given_hits
        if not target.budget.patterns:
            target.pair_hits[term.pattern] = term.target_hits
        elif term.target_hits.asked:
            target.second_source_hits[term.pattern] = term.target_hits
        if term.slot_hits:
            target.slot_hit_tables[score.kept][term.pattern] = term.slot_hits
        if term.value and rank < _TERMS_WITH_CONTEXTS:
            given.seen[term.pattern], target.seen[term.pattern] = [], []


def _without_hits(summary: PairSummary, budget: QueryBudget) -> RecordedCounts:
    counts = summary.frequencies
    lenders = {text: found for text in counts if (found := summary.lenders.get(text))}
    # The pair's own patterns come before those that it borrowed, and the readable first.
    ranked = sorted(counts, key=lambda p: (counts[p][1] >= counts[p][0], not readability(p)))
    seen: dict[str, list[Occurrence]] = {text: [] for text in ranked[:_PATTERNS_WITH_CONTEXTS]}
    phrases = {text: words for text in counts if (words := summary.phrases.get(text))}
    return RecordedCounts(replace(summary, lenders=lenders, phrases=phrases), budget, seen=seen)
