"""The paper's evidence for a pair: its own contexts, and literal queries for every count."""

from collections.abc import Sequence
from dataclasses import replace

from relsim_core.analogy.contexts import SNIPPET_LIMIT, gather_contexts, substitute
from relsim_core.analogy.counts import Amount, Amounts, Lender, PairPattern, Sighting
from relsim_core.analogy.patterns import MinedPattern, fill, mine_patterns
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side
from relsim_core.text.pairs import Pair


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


class LiteralEvidence:
    def __init__(self, pair: Pair, searches: Searches, settings: Settings) -> None:
        self.pair = pair
        self.forms = [pair.first], [pair.second]
        self._searches = searches
        self._settings = settings
        contexts = gather_contexts(pair, searches)
        self._contexts = [(context, substitute(context, pair)) for context in contexts or ()]
        chosen = self._choose_patterns()
        self._frequencies = {pattern.text: pattern.frequency for pattern in chosen or ()}
        self.patterns = settings.without_off(self._frequencies)
        together = searches.count(Query.contextual(*pair.terms))
        failed = contexts is None or chosen is None
        self.cooccurrences = Amount(None) if failed else Amounts.of([together])[0]

    def hits(self, patterns: Sequence[str]) -> Amounts:
        return Amounts.of([self._searches.count(fill(p, *self.pair.terms)) for p in patterns])

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> Amounts:
        terms: list[str | Wildcard] = [Wildcard.OPTIONAL, Wildcard.OPTIONAL]
        terms[kept] = self.pair.terms[kept]
        return Amounts.of([self._searches.count(fill(p, terms[0], terms[1])) for p in patterns])

    def pair_patterns(self) -> list[PairPattern]:
        return [PairPattern(pattern, self._frequencies[pattern]) for pattern in self.patterns]

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return ()

    def sightings(self, pattern: str, searches: Searches) -> list[Sighting]:
        """Literal matches, or for a pattern made only by skipping, the contexts that yield it."""
        contexts = searches.contexts(fill(pattern, *self.pair.terms), SNIPPET_LIMIT)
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
        return [Sighting(self.pair, context, None, by_skipping) for context in contexts or ()]

    def _choose_patterns(self) -> list[MinedPattern] | None:
        settings, chosen = self._settings, []
        contexts = [(tokens, context.times) for context, tokens in self._contexts]
        for pattern in mine_patterns(contexts, settings, self._searches.progress):
            passes = is_common(pattern.text, settings, self._searches)
            if passes is None:
                return None
            if passes:
                chosen.append(pattern)
                if len(chosen) == settings.top_patterns:
                    break
        return chosen
