"""The paper's counts for a pair: its own contexts, and literal queries for every count."""

from collections.abc import Sequence
from dataclasses import replace

from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.analogy.method.contexts import SNIPPET_LIMIT, gather_contexts, substitute
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Occurrence,
    PairSummary,
)
from relsim_core.analogy.method.patterns import MinedPattern, fill, fill_one, mine_patterns
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context, Side
from relsim_core.text.pairs import Pair

_TESTED_AT_ONCE = 30


def is_common(pattern: str, settings: Settings, searches: Searches) -> bool | None:
    """Step 3, for a question with no data set around it: whether the pattern occurs more than T
    times with any two words. None if the search failed."""
    threshold = settings.threshold
    if not threshold:
        return True
    if settings.common_patterns is not None:
        return pattern in settings.common_patterns
    count = searches.count(_with_any_words(pattern), enough=threshold + 1)
    return None if count is None else count.value > threshold


def _with_any_words(pattern: str) -> Query:
    return fill(pattern, Wildcard.WORD, Wildcard.WORD)


class LiteralCounts(SearchedCounts):
    def __init__(self, pair: Pair, searches: Searches, settings: Settings) -> None:
        self._pair = pair
        self._searches = searches
        self._settings = settings
        if searches.remote:
            self.budget = searches.remote.budget
        contexts = self._gather()
        self._contexts = [(context, substitute(context, pair)) for context in contexts or ()]
        chosen = self._choose_patterns()
        found = {pattern.text: pattern.frequency for pattern in chosen or ()}
        together = self._count_together()
        self.summary = PairSummary(
            pair,
            ([pair.first], [pair.second]),
            {pattern: (found[pattern], 0.0) for pattern in settings.without_off(found)},
            HitCount(None) if contexts is None or chosen is None else together,
        )

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return HitCounts.of(self._searches.counts(self.hit_queries(patterns)))

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return HitCounts.of(self._searches.counts(self.slot_queries(patterns, kept)))

    def hit_queries(self, patterns: Sequence[str]) -> list[Query]:
        return [fill(pattern, *self._pair.terms) for pattern in patterns]

    def slot_queries(self, patterns: Sequence[str], kept: Side) -> list[Query]:
        return [fill_one(pattern, self._pair.terms[kept], kept) for pattern in patterns]

    def occurrences(self, pattern: str, enough: int | None = None) -> list[Occurrence]:
        """Literal matches, or for a pattern made only by skipping, the contexts that yield it."""
        contexts = self._matches(pattern)
        by_skipping = not contexts and pattern in self.summary.frequencies
        if by_skipping:
            settings = replace(self._settings, min_support=1)
            contexts = [
                context
                for context, tokens in self._contexts
                if any(
                    mined.text == pattern
                    for mined in mine_patterns([(tokens, 1)], settings, self._searches.progress)
                )
            ]
        return [Occurrence(self._pair, context, None, by_skipping) for context in contexts or ()]

    def _gather(self) -> list[Context] | None:
        return gather_contexts(self._pair, self._searches)

    def _count_together(self) -> HitCount:
        return HitCounts.of([self._searches.count(Query.contextual(*self._pair.terms))])[0]

    def _matches(self, pattern: str) -> list[Context] | None:
        return self._searches.contexts(fill(pattern, *self._pair.terms), SNIPPET_LIMIT)

    def _is_common(self, mined: Sequence[MinedPattern], place: int) -> bool | None:
        threshold = self._settings.threshold
        needs_counts = threshold and self._settings.common_patterns is None
        if needs_counts and self._searches.remote and place % _TESTED_AT_ONCE == 0:
            queries = [_with_any_words(each.text) for each in mined[place:][:_TESTED_AT_ONCE]]
            self._searches.prefetch_counts(queries, enough=threshold + 1)
        return is_common(mined[place].text, self._settings, self._searches)

    def _choose_patterns(self) -> list[MinedPattern] | None:
        settings, chosen = self._settings, []
        contexts = [(tokens, context.times) for context, tokens in self._contexts]
        mined = mine_patterns(contexts, settings, self._searches.progress)
        for place, pattern in enumerate(mined):
            passes = self._is_common(mined, place)
            if passes is None:
                return None
            if passes:
                chosen.append(pattern)
                if len(chosen) == settings.top_patterns:
                    break
        return chosen
