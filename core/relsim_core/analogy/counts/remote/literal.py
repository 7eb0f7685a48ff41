"""The paper's counts from a search engine that allows few requests."""

from collections.abc import Sequence

from relsim_core.analogy.counts.literal import LiteralCounts, is_common
from relsim_core.analogy.counts.remote.sample import ContextSample
from relsim_core.analogy.method.pair_counts import HitCount, HitCounts
from relsim_core.analogy.method.patterns import MinedPattern
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Context, Side
from relsim_core.text.pairs import Pair


class SnippetCounts(LiteralCounts):
    """One search gives the contexts and the pair's own counts. Only totals are asked for."""

    def __init__(self, pair: Pair, searches: Searches, settings: Settings) -> None:
        self._sample = ContextSample(([pair.first], [pair.second]), searches)
        super().__init__(pair, searches, settings)

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._sample.hits(patterns)

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return self._sample.slot_hits(patterns, kept)

    def hit_queries(self, patterns: Sequence[str]) -> list[Query]:
        return []

    def _gather(self) -> list[Context] | None:
        contexts = self._sample.contexts
        return contexts and list({context.tokens: context for context in contexts}.values())

    def _count_together(self) -> HitCount:
        return self._sample.together

    def _matches(self, pattern: str) -> list[Context] | None:
        return [context for context, _ in self._sample.seen(pattern)]

    def _is_common(self, mined: Sequence[MinedPattern], place: int) -> bool | None:
        if self._settings.common_patterns is not None:
            return is_common(mined[place].text, self._settings, self._searches)
        return mined[place].frequency > self._settings.threshold
