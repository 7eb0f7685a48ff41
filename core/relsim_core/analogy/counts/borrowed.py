"""The default preset's evidence for a pair: its own counts plus those its neighbours lend.

Turney's Latent Relational Analysis did the like with a thesaurus. Nothing here depends on the
pair that this one will be compared with.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product, repeat

import numpy as np

from relsim_core.analogy.counts.literal import is_common
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.pair_counts import (
    HitCount,
    HitCounts,
    Lender,
    Occurrence,
    PairCounts,
    PairPattern,
)
from relsim_core.analogy.method.patterns import fill
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Joins, Side
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.symmetric.neighbours import Neighbour
from relsim_core.text.pairs import Pair

HALF_BORROWING_COUNT = 50.0
"""A pair seen together this often borrows half as much as one never seen."""
_SIGHTINGS_A_LENDER = 20
_OWN_SIGHTINGS = 500
_NO_ROWS = np.zeros(0, np.int64)


@dataclass(frozen=True)
class Substitutes:
    """A term, and then the words that may stand in for it, each with its forms and weight."""

    words: list[str]
    forms: list[list[str]]
    weights: Array

    @staticmethod
    def of(
        term: str, partner: str, sense: Sense | None, near: Sequence[Neighbour], lexicon: Lexicon
    ) -> "Substitutes":
        """The partner never stands in: that would lend a pair its own reverse."""
        weights = {each.word: min(max(each.score, 0.0), 1.0) ** 2 for each in near}
        if near and sense and sense.is_head_word:
            weights = {sense.word: 1.0, **weights}
        words, forms = [term], [lexicon.inflections(term)]
        taken = {*forms[0], *lexicon.inflections(partner)}
        for word in weights:
            inflections = lexicon.inflections(word)
            if taken.isdisjoint(inflections):
                taken.update(inflections)
                words.append(word)
                forms.append(inflections)
        return Substitutes(words, forms, np.array([1.0, *(weights[word] for word in words[1:])]))


def pattern_of(wording: str) -> str:
    return f"{X} {wording} {Y}" if wording else f"{X} {Y}"


def wording_of(pattern: str) -> str:
    return pattern[len(X) : -len(Y)].strip()


class BorrowedCounts(PairCounts):
    def __init__(
        self,
        pair: Pair,
        sides: tuple[Substitutes, Substitutes],
        searches: Searches,
        settings: Settings,
    ) -> None:
        self.pair = pair
        self.forms = sides[0].forms[0], sides[1].forms[0]
        self._sides = sides
        self._searches = searches
        self._exact = searches.source.info.has_sentences
        found = searches.joins(sides[0].forms, sides[1].forms)
        nothing = np.zeros((len(sides[0].words), len(sides[1].words)))
        joins = self._joins = found or Joins([], _NO_ROWS, _NO_ROWS, _NO_ROWS, _NO_ROWS, nothing)

        together = joins.cooccurrences
        self._need = HALF_BORROWING_COUNT / (HALF_BORROWING_COUNT + together[0, 0])
        weights = self._need * np.outer(sides[0].weights, sides[1].weights)
        # A lender's say grows with the root of its count, or one common pair would drown the rest.
        weights /= np.sqrt(np.maximum(together, 1.0))
        # "Cats and cats" says nothing of two different words.
        weights[np.equal.outer(sides[0].words, sides[1].words)] = 0.0
        weights[0, 0] = 0.0
        self._weights = weights
        self._lent = joins.count * weights[joins.first, joins.second]
        is_own = (joins.first == 0) & (joins.second == 0)
        # A last, empty place stands for every pattern that was not seen.
        size = len(joins.wordings) + 1
        self._borrowed = np.bincount(joins.wording, self._lent, size).astype(float)
        self._counts = self._borrowed + np.bincount(joins.wording, joins.count * is_own, size)
        self._places = {pattern_of(wording): n for n, wording in enumerate(joins.wordings)}
        self._totals: dict[Side, tuple[Array, Array]] = {}

        chosen = self._choose_patterns(settings)
        self.patterns = settings.without_off(chosen or ())
        self._failed = found is None or chosen is None
        lent = float((weights * together).sum())
        own = float(together[0, 0])
        self.cooccurrences = HitCount(
            None if self._failed else own + lent, lent, self._exact or own > 0
        )

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        return self._amounts(patterns, self._counts, self._borrowed)

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        """The kept word's totals, plus its stand-ins' with the weight they lend at."""
        if kept not in self._totals:
            side = self._sides[kept]
            totals = self._searches.slot_totals(side.forms, kept, self._joins.wordings)
            if totals is None:
                totals = np.full((len(side.words), len(self._joins.wordings)), np.nan)
            lent = np.append(self._need * side.weights[1:] @ totals[1:], 0)
            self._totals[kept] = np.append(totals[0], 0) + lent, lent
        return self._amounts(patterns, *self._totals[kept])

    def pair_patterns(self) -> list[PairPattern]:
        hits = self.hits(self.patterns)
        rows = zip(self.patterns, hits.values.tolist(), hits.borrowed.tolist(), strict=True)
        return [PairPattern(text, count, lent, self.lenders(text)) for text, count, lent in rows]

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        return tuple(self._lenders(pattern).values())

    def occurrences(self, pattern: str, searches: Searches) -> list[Occurrence]:
        found = []
        for cell, lender in [((0, 0), None), *self._lenders(pattern).items()]:
            limit = _SIGHTINGS_A_LENDER if lender else _OWN_SIGHTINGS
            for forms in product(self._sides[0].forms[cell[0]], self._sides[1].forms[cell[1]]):
                contexts = searches.contexts(fill(pattern, *forms), limit) or []
                found += [Occurrence(self.pair, context, lender) for context in contexts]
        return found

    def _amounts(self, patterns: Sequence[str], values: Array, borrowed: Array) -> HitCounts:
        places = np.fromiter(map(self._places.get, patterns, repeat(-1)), np.int64, len(patterns))
        found = values[places] * (np.nan if self._failed else 1.0)
        return HitCounts(found, borrowed[places], (found > 0) | self._exact)

    def _choose_patterns(self, settings: Settings) -> list[str] | None:
        counts = dict(zip(self._places, self._counts.tolist(), strict=False))
        chosen = []
        for pattern in sorted(counts, key=lambda text: (-counts[text], text)):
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

    def _lenders(self, pattern: str) -> dict[tuple[int, int], Lender]:
        """By the places of their two words among the stand-ins; who lends most comes first."""
        joins = self._joins
        counts: Counter[tuple[int, int]] = Counter()
        rows = np.flatnonzero((joins.wording == self._places.get(pattern, -1)) & (self._lent > 0))
        for row in rows.tolist():
            counts[int(joins.first[row]), int(joins.second[row])] += int(joins.count[row])
        firsts, seconds = (side.words for side in self._sides)
        return {
            cell: Lender(
                firsts[cell[0]], seconds[cell[1]], float(self._weights[cell]), counts[cell]
            )
            for cell in sorted(counts, key=lambda cell: -counts[cell] * self._weights[cell])
        }
