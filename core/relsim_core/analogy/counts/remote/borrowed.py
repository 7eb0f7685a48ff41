"""The default preset on a server: the pair's own wordings from there, and the rest borrowed.

Borrowing asks about a hundred pairs for each, so it is done in the bundled pack. A pattern is
either the pair's own or borrowed, and takes all its counts from that one source.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from relsim_core.analogy.counts.borrowed import HALF_BORROWING_COUNT, BorrowedCounts, Substitutes
from relsim_core.analogy.counts.remote.sample import ContextSample, Spellings
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Lender,
    Occurrence,
    PairCounts,
    PairPattern,
)
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.opening import bundled_pack
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Side
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair


class RemoteBorrowedCounts(PairCounts):
    def __init__(
        self,
        pair: Pair,
        forms: Spellings,
        sides: tuple[Substitutes, Substitutes],
        searches: Searches,
        settings: Settings,
    ) -> None:
        assert searches.remote
        self.pair, self.forms, self.budget = pair, forms, searches.remote.budget
        self._sample = ContextSample(forms, searches)
        self._own = self._sample.wordings
        everything = replace(settings, threshold=0, min_support=0, top_patterns=0)
        self._pack = BorrowedCounts(
            pair, sides, Searches(bundled_pack(), searches.progress), everything
        )
        seen = self._sample.together
        self._failed = seen.value is None
        self._need = HALF_BORROWING_COUNT / (HALF_BORROWING_COUNT + (seen.value or 0.0))
        lent = self._need * self._pack.hits(self._pack.patterns).borrowed
        self._counts = dict(zip(self._pack.patterns, lent.tolist(), strict=True)) | self._own
        self.patterns = [] if self._failed else self._choose_patterns(settings)
        in_pack = self._pack.cooccurrences.value or 0.0
        self._in_pack = HitCount(in_pack, in_pack)
        self.cooccurrences = seen if self._own or self._failed or not in_pack else self._in_pack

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

    def together(self, pattern: str) -> HitCount:
        return self._sample.together if self._failed or pattern in self._own else self._in_pack

    def pair_patterns(self) -> list[PairPattern]:
        return [
            PairPattern(p, self._counts[p], self._counts[p] * (p not in self._own), self.lenders(p))
            for p in self.patterns
        ]

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return () if pattern in self._own else tuple(map(self._less, self._pack.lenders(pattern)))

    def occurrences(self, pattern: str, searches: Searches) -> list[Occurrence]:
        if pattern in self._own:
            return [Occurrence(self.pair, context) for context, _ in self._sample.seen(pattern)]
        lent = self._pack.occurrences(pattern, Searches(bundled_pack(), searches.progress))
        return [replace(each, lender=self._less(each.lender)) for each in lent if each.lender]

    def _is_own(self, patterns: Sequence[str]) -> Array:
        return np.array([pattern in self._own for pattern in patterns], bool)

    def _less(self, lender: Lender) -> Lender:
        return replace(lender, weight=self._need * lender.weight)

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
