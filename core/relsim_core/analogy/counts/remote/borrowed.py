"""The default preset on a server: the pair's own wordings from there, and the rest borrowed.

Borrowing asks about a hundred pairs for each, so it is done in the bundled pack. A pattern is
either the pair's own or borrowed, and takes all its counts from that one source.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from relsim_core.analogy.counts.borrowed import BorrowedCounts
from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.analogy.counts.remote.sample import ContextSample, Spellings
from relsim_core.analogy.counts.substitutes import Substitutes, borrowing_rate
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Lender,
    Occurrence,
    PairSummary,
)
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.opening import bundled_pack
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair


class RemoteBorrowedCounts(SearchedCounts):
    def __init__(
        self,
        pair: Pair,
        forms: Spellings,
        sides: tuple[Substitutes, Substitutes],
        searches: Searches,
        settings: Settings,
        bridge_patterns: frozenset[str] = frozenset(),
    ) -> None:
        assert searches.remote
        self.budget = searches.remote.budget
        self._sample = ContextSample(forms, searches)
        self._own = self._sample.wordings
        everything = replace(settings, threshold=0, min_support=0, top_patterns=0)
        in_pack = Searches(bundled_pack(), searches.progress)
        self._pack = BorrowedCounts(pair, sides, in_pack, everything, bridge_patterns)
        seen = self._sample.together
        self._failed = seen.value is None
        self._rate = float(borrowing_rate(seen.value or 0.0))
        lending = self._pack.summary
        borrowed = {text: self._rate * part for text, (_, part) in lending.frequencies.items()}
        self._counts = borrowed | self._own
        patterns = [] if self._failed else self._choose_patterns(settings)
        total = lending.cooccurrences.value or 0.0
        self.summary = PairSummary(
            pair,
            forms,
            {p: (self._counts[p], 0.0 if p in self._own else borrowed[p]) for p in patterns},
            seen if self._own or self._failed or not total else HitCount(total, total),
            {
                p: tuple(map(self._reweighted, lending.lenders[p]))
                for p in borrowed.keys() - self._own
            },
            borrowed_cooccurrences=HitCount(total, total),
        )

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        is_own = self._is_own(patterns)
        values = np.array([self._counts.get(pattern, 0.0) for pattern in patterns], float)
        is_borrowed = ~is_own & (values > 0)
        estimated = self._sample.is_estimated & ~is_borrowed
        values *= np.nan if self._failed else 1.0
        return HitCounts(values, np.where(is_borrowed, values, 0.0), ~estimated, estimated)

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        is_own = self._is_own(patterns)
        in_pack = self._pack.slot_hits(patterns, kept)
        asked = self._sample.slot_hits([each for each in patterns if each in self._own], kept)
        return replace(in_pack, borrowed=in_pack.values).with_places(np.flatnonzero(is_own), asked)

    def slot_queries(self, patterns: Sequence[str], kept: Side) -> list[Query]:
        return self._sample.slot_queries([each for each in patterns if each in self._own], kept)

    def occurrences(self, pattern: str, enough: int | None = None) -> list[Occurrence]:
        if pattern in self._own:
            seen = self._sample.seen(pattern)
            return [Occurrence(self.summary.pair, context) for context, _ in seen]
        lent = self._pack.occurrences(pattern, enough)
        return [replace(each, lender=self._reweighted(each.lender)) for each in lent if each.lender]

    def _is_own(self, patterns: Sequence[str]) -> Array:
        return np.array([pattern in self._own for pattern in patterns], bool)

    def _reweighted(self, lender: Lender) -> Lender:
        return replace(lender, weight=self._rate * lender.weight)

    def _choose_patterns(self, settings: Settings) -> list[str]:
        counts = self._counts
        chosen = [
            pattern
            for pattern in sorted(counts, key=lambda text: (-counts[text], text))
            if counts[pattern] > settings.threshold
            and counts[pattern] >= settings.min_support
            and pattern.count(" ") < settings.max_length
        ]
        return settings.without_off(chosen[: settings.top_patterns or None])
