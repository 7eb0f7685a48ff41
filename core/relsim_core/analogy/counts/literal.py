"""The paper's evidence for a pair: its own contexts, and literal queries for every count."""

from collections.abc import Sequence
from dataclasses import replace

from relsim_core.analogy.method.contexts import SNIPPET_LIMIT, gather_contexts, substitute
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Lender,
    Occurrence,
    PairCounts,
    PairPattern,
)
from relsim_core.analogy.method.patterns import MinedPattern, fill, mine_patterns
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context, Side
from relsim_core.text.pairs import Pair

_TESTED_AT_ONCE = 30


def fill_one(pattern: str, term: str, kept: Side) -> Query:
    """The query p(C, *) or p(*, D)."""
    any_word = Wildcard.OPTIONAL
    return fill(pattern, term, any_word) if kept is Side.FIRST else fill(pattern, any_word, term)


def is_common(pattern: str, settings: Settings, searches: Searches) -> bool | None:
    """Step 3, for a question with no data set around it: whether the pattern occurs more than T
    times with any two words. None if the search failed."""
    threshold = settings.threshold
    if not threshold:
        return True
    if settings.common_patterns is not None:
        return pattern in settings.common_patterns
    count = searches.count(fill(pattern, Wildcard.WORD, Wildcard.WORD), enough=threshold + 1)
    return None if count is None else count.value > threshold


class LiteralCounts(PairCounts):
    def __init__(self, pair: Pair, searches: Searches, settings: Settings) -> None:
        self.pair = pair
        self.forms = [pair.first], [pair.second]
        self._searches = searches
        self._settings = settings
        if searches.remote:
            self.budget = searches.remote.budget
        contexts = self._gather()
        self._contexts = [(context, substitute(context, pair)) for context in contexts or ()]
        chosen = self._choose_patterns()
        self._frequencies = {pattern.text: pattern.frequency for pattern in chosen or ()}
        self.patterns = settings.without_off(self._frequencies)
        together = self._count_together()
        failed = contexts is None or chosen is None
        self.cooccurrences = HitCount(None) if failed else together

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return HitCounts.of(self._searches.counts([fill(p, *self.pair.terms) for p in patterns]))

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        term = self.pair.terms[kept]
        return HitCounts.of(self._searches.counts([fill_one(p, term, kept) for p in patterns]))

    def pair_patterns(self) -> list[PairPattern]:
        return [PairPattern(pattern, self._frequencies[pattern]) for pattern in self.patterns]

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return ()

    def occurrences(self, pattern: str, searches: Searches) -> list[Occurrence]:
        """Literal matches, or for a pattern made only by skipping, the contexts that yield it."""
        contexts = self._matches(pattern, searches)
        by_skipping = not contexts and pattern in self.patterns
        if by_skipping:
            settings = replace(self._settings, min_support=1)
            contexts = [
                context
                for context, tokens in self._contexts
                if any(
                    mined.text == pattern
                    for mined in mine_patterns([(tokens, 1)], settings, searches.progress)
                )
            ]
        return [Occurrence(self.pair, context, None, by_skipping) for context in contexts or ()]

    def _gather(self) -> list[Context] | None:
        return gather_contexts(self.pair, self._searches)

    def _count_together(self) -> HitCount:
        return HitCounts.of([self._searches.count(Query.contextual(*self.pair.terms))])[0]

    def _matches(self, pattern: str, searches: Searches) -> list[Context] | None:
        return searches.contexts(fill(pattern, *self.pair.terms), SNIPPET_LIMIT)

    def _is_common(self, mined: Sequence[MinedPattern], place: int) -> bool | None:
        if self._searches.remote and place % _TESTED_AT_ONCE == 0:
            with self._searches.planning():
                for pattern in mined[place : place + _TESTED_AT_ONCE]:
                    is_common(pattern.text, self._settings, self._searches)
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
