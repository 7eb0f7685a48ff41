"""Equation 5 for all the candidates at once, in one order of the words.

The example borrows patterns as any pair does, and the kept word's neighbours lend it their counts.
A candidate's own neighbours lend nothing: they are candidates themselves.
"""

from functools import cached_property

import numpy as np

from relsim_core.analogy.completion.pattern_candidates import pair_with
from relsim_core.analogy.completion.result import SharedPattern
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.substitutes import Substitutes, borrowing_rate, lender_weights
from relsim_core.analogy.explain.readability import spoken
from relsim_core.analogy.method.equation_5 import term_values
from relsim_core.analogy.method.pair_counts import HitCount, Lender, PairCounts
from relsim_core.analogy.method.patterns import pattern_of, wording_of
from relsim_core.analogy.verdict import Quote
from relsim_core.evidence.source import Joins, Side
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair


class CandidateCounts:
    """`own` and `lent` are counts, shape (candidates, wordings)."""

    def __init__(
        self, given: PairCounts, kept: Substitutes, side: Side, words: list[str], lookup: PairLookup
    ) -> None:
        self.given, self._kept, self._side, self._words = given.summary, kept, side, words
        searches, lexicon = lookup.searches, lookup.knowledge.lexicon
        forms = [lexicon.inflections(word) for word in words]
        sides = (kept.forms, forms) if side is Side.FIRST else (forms, kept.forms)
        self._spellings = [[form for term in terms for form in term] for terms in sides]
        joins = searches.joins(*sides)
        searches.raise_failure()
        assert joins
        self._joins: Joins = joins
        ends = joins.first, joins.second
        self._substitute, self._word = ends[side], ends[1 - side]
        together = joins.cooccurrences if side is Side.FIRST else joins.cooccurrences.T
        rate = borrowing_rate(together[0])
        self._weights = lender_weights(rate, kept.weights[:, None], together)
        lemmas = np.array([lexicon.lemma(word) for word in words], str)
        self._weights[np.equal.outer(kept.words, lemmas)] = 0.0
        self._weights[0] = 0.0
        self.together, self.lent_together = together[0], (self._weights * together).sum(axis=0)
        self.own = self._table(self._substitute == 0)
        self.lent = self._table(self._weights[self._substitute, self._word])

        self.wordings = joins.wordings
        self.given_hits = given.hits([pattern_of(wording) for wording in joins.wordings])
        used = set(map(wording_of, self.given.patterns))
        self._asked = np.flatnonzero([wording in used for wording in joins.wordings])
        totals = searches.slot_totals(kept.forms, side, [joins.wordings[n] for n in self._asked])
        searches.raise_failure()
        assert totals is not None
        self._lent_totals = np.outer(rate, kept.weights[1:] @ totals[1:])
        self._totals = totals[0] + self._lent_totals

    @cached_property
    def terms(self) -> Array:
        """Equation 5's, shape (candidates, the wordings that the example has too)."""
        target_hits = (self.own + self.lent)[:, self._asked]
        given_hits = self.given_hits.values[self._asked]
        return term_values(
            target_hits, self._totals, given_hits, self.given.cooccurrences.value or 0
        )

    def findings(self, candidate: int) -> list[SharedPattern]:
        found, its_rows = [], np.flatnonzero(self._word == candidate)
        for term in np.flatnonzero(self.terms[candidate]).tolist():
            wording = self._asked[term]
            pattern = pattern_of(self.wordings[wording])
            own, lent = float(self.own[candidate, wording]), float(self.lent[candidate, wording])
            rows = its_rows[self._joins.wording[its_rows] == wording]
            found.append(
                SharedPattern(
                    pattern,
                    self.given.pair,
                    pair_with(self._kept.words[0], self._side, self._words[candidate]),
                    float(self.terms[candidate, term]),
                    self.given_hits[wording],
                    HitCount(own + lent, lent),
                    self.given.lenders.get(pattern, ()) + self._lenders(candidate, rows),
                    self._quote(pattern, candidate, rows),
                )
            )
        return found

    def _table(self, weights: Array) -> Array:
        shape = len(self._words), len(self._joins.wordings)
        cells = self._word * shape[1] + self._joins.wording
        return np.bincount(cells, self._joins.count * weights, shape[0] * shape[1]).reshape(shape)

    def _quote(self, pattern: str, candidate: int, rows: Array) -> Quote:
        joins, substitutes = self._joins, self._substitute[rows]
        is_borrowed = bool(substitutes.all())
        weights = self._weights[substitutes, candidate] if is_borrowed else substitutes == 0
        row = rows[(joins.count[rows] * weights).argmax()]
        firsts, seconds = self._spellings
        words = Pair(firsts[joins.first_form[row]], seconds[joins.second_form[row]])
        return Quote(spoken(pattern, words), int(joins.count[row]), is_borrowed)

    def _lenders(self, candidate: int, rows: Array) -> tuple[Lender, ...]:
        weights = self._weights[:, candidate]
        lent = np.bincount(self._substitute[rows], self._joins.count[rows], len(weights)) * weights
        return tuple(
            Lender(
                *pair_with(self._kept.words[n], self._side, self._words[candidate]).terms,
                float(weights[n]),
            )
            for n in np.argsort(-lent)[: np.count_nonzero(lent)].tolist()
        )
