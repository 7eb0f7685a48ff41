"""Sections 3.3 and 3.4: equation 5, and the eight ways to apply it to A:B :: C:D."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.method.pair_counts import HitCount, HitCounts, Lender, PairCounts
from relsim_core.evidence.source import NOT_ASKED, Side
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair

_AB, _CD = Pair("a", "b"), Pair("c", "d")


@dataclass(frozen=True)
class Place:
    letter: str
    word: str
    is_hidden: bool


@dataclass(frozen=True)
class Symmetry:
    """One pair gives its patterns; the other keeps one word and must recall the hidden one."""

    name: str
    from_choice: bool
    reverse: bool
    kept: Side

    def pairs(self, stem: Pair, choice: Pair) -> tuple[Pair, Pair]:
        """The pair that gives the patterns, and the pair they are tried on."""
        given, target = (choice, stem) if self.from_choice else (stem, choice)
        return (given.reversed(), target.reversed()) if self.reverse else (given, target)

    def describe(self, stem: Pair, choice: Pair) -> str:
        given, target = self.pairs(stem, choice)
        return f"{given} :: " + (
            f"{target.first} : ?" if self.kept is Side.FIRST else f"? : {target.second}"
        )

    def places(self, stem: Pair, choice: Pair) -> tuple[Place, ...]:
        """The four words as they are read out: the giving pair's, then the tried pair's."""
        words = [word for pair in self.pairs(stem, choice) for word in pair.terms]
        letters = "".join(term for pair in self.pairs(_AB, _CD) for term in pair.terms).upper()
        return tuple(
            Place(letter, word, is_hidden=place == 3 - self.kept)
            for place, (letter, word) in enumerate(zip(letters, words, strict=True))
        )

    @property
    def form(self) -> str:
        return self.describe(_AB, _CD).upper().replace(" : ", ":")


SYMMETRIES = (
    Symmetry("T1", from_choice=False, reverse=False, kept=Side.FIRST),
    Symmetry("T2", from_choice=False, reverse=False, kept=Side.SECOND),
    Symmetry("T3", from_choice=True, reverse=False, kept=Side.FIRST),
    Symmetry("T4", from_choice=True, reverse=False, kept=Side.SECOND),
    Symmetry("T5", from_choice=False, reverse=True, kept=Side.FIRST),
    Symmetry("T6", from_choice=False, reverse=True, kept=Side.SECOND),
    Symmetry("T7", from_choice=True, reverse=True, kept=Side.FIRST),
    Symmetry("T8", from_choice=True, reverse=True, kept=Side.SECOND),
)

TABLE_4_FORMS = (
    (0, 1, 2, 3, 4, 5, 6, 7),
    (2, 3, 0, 1, 6, 7, 4, 5),
    (4, 5, 6, 7, 0, 1, 2, 3),
    (6, 7, 4, 5, 2, 3, 0, 1),
)
"""The scores' order as given, with the pairs swapped, with both reversed, and with both done."""


@dataclass(frozen=True)
class Term:
    """One pattern's term of equation 5: target_hits / slot_hits × given_hits / cooccurrences."""

    pattern: str
    target_hits: HitCount
    slot_hits: HitCount | None
    """None when it was not asked, because another count of the term is zero or to save requests."""
    given_hits: HitCount
    cooccurrences: HitCount
    value: float | None
    asked: bool = True
    """False when it might have added something, but a count was not asked. Its value is 0."""


@dataclass(frozen=True)
class SymmetryScore:
    symmetry: Symmetry
    given: PairCounts
    target: PairCounts
    value: float | None
    """None when a query that it depends on failed."""
    _given_hits: HitCounts
    _target_hits: HitCounts
    _asked: Array
    _slot_hits: HitCounts
    _values: Array
    _spared: Array

    @property
    def not_asked(self) -> int:
        """How many terms were left out for want of a count."""
        return int(self._spared.sum())

    @property
    def is_estimated(self) -> bool:
        numerators = self._given_hits.is_estimated | self._target_hits.is_estimated
        return bool(numerators[self._asked].any() or self._slot_hits.is_estimated.any())

    @property
    def hidden_word(self) -> str:
        return self.target.pair.terms[1 - self.symmetry.kept]

    @property
    def borrowed_share(self) -> float:
        """How much of the score would go if both numerators lost what was borrowed."""
        if not self.value:
            return 0.0
        own = self._values[self._asked]
        for hits in (self._given_hits, self._target_hits):
            own = own * (1 - hits.borrowed[self._asked] / hits.values[self._asked])
        return max(0.0, 1 - float(own.sum()) / self.value)

    @property
    def mostly_borrowed(self) -> bool:
        return self.borrowed_share > 0.5

    def __str__(self) -> str:
        return ("≈" if self.mostly_borrowed or self.is_estimated else "") + score_text(self.value)

    def terms(self, limit: int | None = None) -> list[Term]:
        """The largest first. All together they add up to `value`."""
        slots = {place: slot for slot, place in enumerate(self._asked.tolist())}
        return [
            Term(
                self.given.patterns[place],
                self._target_hits[place],
                self._slot_hits[slots[place]] if place in slots else None,
                self._given_hits[place],
                self.given.together(self.given.patterns[place]),
                None if np.isnan(self._values[place]) else float(self._values[place]),
                not self._spared[place],
            )
            for place in np.argsort(-self._values, kind="stable")[:limit].tolist()
        ]

    def shared_terms(self) -> list[Term]:
        """The terms of the patterns in which both pairs were seen, the largest first."""
        return self.terms(int((self._values > 0).sum()))

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        is_recounted = self.target.budget.patterns
        return self.given.lenders(pattern) + (() if is_recounted else self.target.lenders(pattern))


def score_text(value: float | None) -> str:
    """A score may be of any power of ten. A missing one is "failed", never 0."""
    if value is None:
        return "failed"
    return (f"{value:.0e}" if 0 < value < 1e-3 else f"{value:.2g}").replace("e-0", "e-")


def equation_5(symmetry: Symmetry, given: PairCounts, target: PairCounts) -> SymmetryScore:
    """Σ over p in P(A, B) of h(p(C, D)) / h(p(C, *)) × h(p(A, B)) / h(A * * * B)."""
    given_hits = given.hits(given.patterns)
    target_hits = _target_hits(given.patterns, given_hits, target)
    values = target_hits.values * given_hits.values
    spared = (given_hits.values > 0) & ~target_hits.is_asked
    if most := target.budget.totals:
        dear = np.flatnonzero((values > 0) & (target_hits.borrowed == 0))
        spared[dear[np.argsort(-values[dear], kind="stable")[most:]]] = True
        values[spared] = 0.0
    asked = np.flatnonzero(values > 0)
    patterns = [given.patterns[place] for place in asked]
    slot_hits = target.slot_hits(patterns, symmetry.kept)
    spared[asked] = ~slot_hits.is_asked
    together = np.array([given.together(pattern).value for pattern in patterns], float)
    denominators = slot_hits.values * together
    # A term whose denominator is zero adds nothing.
    values[asked] /= np.where(denominators == 0, np.inf, denominators)
    total = float(values.sum())
    value = None if given.cooccurrences.value is None or np.isnan(total) else total
    return SymmetryScore(
        symmetry, given, target, value, given_hits, target_hits, asked, slot_hits, values, spared
    )


def _target_hits(patterns: list[str], given_hits: HitCounts, target: PairCounts) -> HitCounts:
    """Under a budget, only for the most frequent patterns that the given has literally."""
    if not target.budget.patterns:
        return target.target_hits(patterns)
    ranked = np.argsort(-given_hits.values, kind="stable")[: target.budget.patterns]
    places = ranked[given_hits.values[ranked] > 0]
    found = target.target_hits([patterns[place] for place in places])
    return HitCounts.of([NOT_ASKED] * len(patterns)).with_places(places, found)


def score_symmetries(
    stem: Pair, choice: Pair, evidence: Callable[[Pair], PairCounts]
) -> tuple[SymmetryScore, ...]:
    return tuple(
        equation_5(symmetry, *map(evidence, symmetry.pairs(stem, choice)))
        for symmetry in SYMMETRIES
    )
