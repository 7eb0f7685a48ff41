"""The default preset's counts for a pair: its own counts plus those its neighbours lend.

Turney's Latent Relational Analysis did the like with a thesaurus. Nothing here depends on the
pair that this one will be compared with.
"""

from collections.abc import Sequence
from itertools import count, product, repeat

import numpy as np

from relsim_core.analogy.counts.literal import is_common
from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.analogy.counts.pattern_lenders import LenderTable, PhraseTable
from relsim_core.analogy.counts.substitutes import (
    OFF_BRIDGE_FACTOR,
    Substitutes,
    borrowing_rate,
    lender_weights,
)
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Occurrence,
    PairSummary,
)
from relsim_core.analogy.method.patterns import fill, pattern_of
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Joins, Side
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair

_OCCURRENCES_A_LENDER = 20
_OWN_OCCURRENCES = 500


class BorrowedCounts(SearchedCounts):
    def __init__(
        self,
        pair: Pair,
        sides: tuple[Substitutes, Substitutes],
        searches: Searches,
        settings: Settings,
        bridge_patterns: frozenset[str] = frozenset(),
    ) -> None:
        """`bridge_patterns` go with the pair's bridges, and guide which neighbours lend."""
        self._sides = sides
        self._searches = searches
        self._exact = searches.source.info.has_sentences
        found = searches.joins(sides[0].forms, sides[1].forms)
        joins = self._joins = found or Joins.empty(len(sides[0].words), len(sides[1].words))
        self._places = dict(zip(map(pattern_of, joins.wordings), count()))

        together = joins.cooccurrences
        self._rate = borrowing_rate(together[0, 0])
        weights = lender_weights(self._rate, np.outer(sides[0].weights, sides[1].weights), together)
        # "Cats and cats" says nothing of two different words.
        for word in set(sides[0].words).intersection(sides[1].words):
            weights[sides[0].words.index(word), sides[1].words.index(word)] = 0.0
        weights[0, 0] = 0.0
        if bridge_patterns:
            weights *= self._bridge_factors(bridge_patterns)
        lent = joins.count * weights[joins.first, joins.second]
        is_own = (joins.first == 0) & (joins.second == 0)
        # A last, empty place stands for every pattern that was not seen.
        size = len(joins.wordings) + 1
        self._borrowed = np.bincount(joins.wording, lent, size).astype(float)
        self._counts = self._borrowed + np.bincount(joins.wording, joins.count * is_own, size)
        self._totals: dict[Side, tuple[Array, Array]] = {}
        self._hits: dict[tuple[str, ...], tuple[Array, HitCounts]] = {}

        chosen = self._choose_patterns(settings)
        self._failed = found is None or chosen is None
        patterns = settings.without_off(chosen or ())
        hits = self.hits(patterns)
        frequencies = zip(hits.values.tolist(), hits.borrowed.tolist(), strict=True)
        own, borrowed = float(together[0, 0]), float((weights * together).sum())
        self.summary = PairSummary(
            pair,
            (sides[0].forms[0], sides[1].forms[0]),
            dict(zip(patterns, frequencies, strict=True)),
            HitCount(None if self._failed else own + borrowed, borrowed, self._exact or own > 0),
            LenderTable(sides, weights, joins, self._places),
            phrases=PhraseTable(sides, weights, joins, self._places),
        )

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._places_and_hits(patterns)[1]

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        return self._counts_at(self._places_and_hits(patterns)[0], *self._slot_totals(kept))

    def first_ratio_counts(
        self, patterns: Sequence[str], given_hits: HitCounts, kept: Side
    ) -> tuple[HitCounts, HitCounts]:
        """One search gives every denominator, so the needed ones are picked out afterwards. If
        none is needed, it is not made."""
        numerators = self.hits(patterns)
        is_needed = numerators.values * given_hits.values > 0
        denominators = self.slot_hits(patterns, kept) if is_needed.any() else numerators
        return numerators, denominators.only(is_needed)

    def occurrences(self, pattern: str, enough: int | None = None) -> list[Occurrence]:
        pair, found = self.summary.pair, []
        firsts, seconds = (dict(zip(side.words, side.forms, strict=True)) for side in self._sides)
        for lender in (None, *self.summary.lenders.get(pattern, ())):
            words, limit = (lender, _OCCURRENCES_A_LENDER) if lender else (pair, _OWN_OCCURRENCES)
            for forms in product(firsts[words.first], seconds[words.second]):
                contexts = self._searches.contexts(fill(pattern, *forms), enough or limit) or []
                found += [Occurrence(pair, context, lender) for context in contexts]
            if enough and len(found) >= enough:
                break
        return found

    def _bridge_factors(self, patterns: frozenset[str]) -> Array:
        """A lender that was never seen in these patterns may be related in some other way."""
        joins = self._joins
        is_telling = np.zeros(len(joins.wordings), bool)
        is_telling[[self._places[text] for text in patterns & self._places.keys()]] = True
        rows = is_telling[joins.wording]
        factors = np.full(joins.cooccurrences.shape, OFF_BRIDGE_FACTOR)
        factors[joins.first[rows], joins.second[rows]] = 1.0
        return factors

    def _places_and_hits(self, patterns: Sequence[str]) -> tuple[Array, HitCounts]:
        """They are kept, because several of the eight scores ask for the same patterns."""
        if (key := tuple(patterns)) not in self._hits:
            places = np.fromiter(map(self._places.get, key, repeat(-1)), np.int64, len(key))
            self._hits[key] = places, self._counts_at(places, self._counts, self._borrowed)
        return self._hits[key]

    def _slot_totals(self, kept: Side) -> tuple[Array, Array]:
        """The kept word's totals plus its substitutes' at the weight they lend at, and the part
        that is theirs."""
        if kept not in self._totals:
            side, wordings = self._sides[kept], self._joins.wordings
            totals = self._searches.slot_totals(side.forms, kept, wordings)
            if totals is None:
                totals = np.full((len(side.words), len(wordings)), np.nan)
            own, lent = np.zeros((2, len(wordings) + 1))
            own[:-1], lent[:-1] = totals[0], self._rate * side.weights[1:] @ totals[1:]
            self._totals[kept] = own + lent, lent
        return self._totals[kept]

    def _counts_at(self, places: Array, values: Array, borrowed: Array) -> HitCounts:
        found = np.full(len(places), np.nan) if self._failed else values[places]
        return HitCounts(found, borrowed[places], (found > 0) | self._exact)

    def _choose_patterns(self, settings: Settings) -> list[str] | None:
        counts = dict(zip(self._places, self._counts.tolist(), strict=False))
        chosen = []
        for pattern in sorted(sorted(counts), key=counts.__getitem__, reverse=True):
            if not counts[pattern] or counts[pattern] < settings.min_support:
                break
            if pattern.count(" ") >= settings.max_length:
                continue
            passes = is_common(pattern, settings, self._searches)
            if passes is None:
                return None
            if passes:
                chosen.append(pattern)
                if len(chosen) == settings.top_patterns:
                    break
        return chosen
