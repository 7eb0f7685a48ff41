"""Asking a server for all that some scores need in a few batches, rather than query by query."""

from collections.abc import Iterator, Sequence

from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side

ScoreInputs = tuple[SearchedCounts, SearchedCounts, Side]
"""The given pair, the target, and the word that the target keeps."""


def prefetch_counts(scores: Sequence[ScoreInputs], searches: Searches) -> None:
    """The numerators come first, because they decide which denominators are needed."""
    own = [query for given, _, _ in scores for query in given.hit_queries(given.summary.patterns)]
    if searches.counter:
        searches.prefetch_counts(own)
        searches.prefetch_counts(list(_numerator_queries(scores)), by=searches.counter)
    else:
        searches.prefetch_counts([*own, *_numerator_queries(scores)])
    searches.prefetch_counts(list(_denominator_queries(scores)), by=searches.counter)


def _numerator_queries(scores: Sequence[ScoreInputs]) -> Iterator[Query]:
    for given, target, _ in scores:
        patterns = given.summary.patterns
        if target.budget.patterns:
            patterns = [patterns[n] for n in target.numerators_needed(given.hits(patterns))]
        yield from target.target_queries(patterns)


def _denominator_queries(scores: Sequence[ScoreInputs]) -> Iterator[Query]:
    for given, target, kept in scores:
        patterns = given.summary.patterns
        given_hits = given.hits(patterns)
        places = target.denominators_needed(given_hits, target.numerators(patterns, given_hits))
        yield from target.slot_queries([patterns[place] for place in places], kept)
