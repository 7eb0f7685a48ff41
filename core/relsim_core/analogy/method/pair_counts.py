"""What equation 5 needs to know of one ordered pair, however it was counted.

`PairCounts`, at the end, is all that the paper's method asks for. Lenders, borrowed counts and a
second source are our additions, which `analogy/counts/` makes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import isnan
from typing import Protocol

import numpy as np

from relsim_core.evidence.source import Context, Count, Side
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair


@dataclass(frozen=True)
class HitCount:
    """One of equation 5's counts. Borrowing makes it fractional."""

    value: float | None
    """None when its query failed."""
    borrowed: float = 0.0
    """The part of `value` that neighbours lent."""
    exact: bool = True
    """False for a lower bound or an estimate."""
    estimated: bool = False
    asked: bool = True

    @property
    def only_borrowed(self) -> bool:
        return 0 < (self.value or 0) <= self.borrowed

    def __str__(self) -> str:
        if self.value is None:
            return "failed"
        if not self.asked:
            return "not asked"
        if not (self.value or self.exact or self.estimated):
            return "≈ 0"  # None was recorded. As a lower bound, 0 would say nothing.
        digits = f"{self.value:.2g}" if self.value < 10 else f"{self.value:,.0f}"
        return ("≈ " if self.borrowed or self.estimated else "" if self.exact else "≥ ") + digits


@dataclass(frozen=True, eq=False)
class HitCounts:
    """A count for each of some patterns. A failed one has NaN for its value."""

    values: Array
    borrowed: Array
    exact: Array
    estimated: Array | None = None
    asked: Array | None = None
    """None stands for none estimated, and for all asked."""

    @staticmethod
    def of(counts: Sequence[Count | None]) -> "HitCounts":
        values = np.array([np.nan if count is None else count.value for count in counts], float)
        marks = [(c.exact, c.estimated, c.asked) if c else (False, False, True) for c in counts]
        return HitCounts(values, np.zeros(len(counts)), *np.array(marks, bool).reshape(-1, 3).T)

    @property
    def is_estimated(self) -> Array:
        return np.zeros(len(self.values), bool) if self.estimated is None else self.estimated

    @property
    def is_asked(self) -> Array:
        return np.ones(len(self.values), bool) if self.asked is None else self.asked

    def plus(self, other: "HitCounts") -> "HitCounts":
        return HitCounts(
            self.values + other.values,
            self.borrowed + other.borrowed,
            self.exact & other.exact,
            self.is_estimated | other.is_estimated,
            self.is_asked & other.is_asked,
        )

    def with_places(self, places: Array, other: "HitCounts") -> "HitCounts":
        """A copy, with the other's counts in these places."""
        columns = [column.copy() for column in self._columns()]
        for column, new in zip(columns, other._columns(), strict=True):
            column[places] = new
        return HitCounts(*columns)

    def spread(self, places: Array, size: int) -> "HitCounts":
        """These counts in the given places of a longer row, the rest of which were not asked."""
        numbers, marks = np.zeros((2, size)), np.zeros((3, size), bool)
        numbers[:, places] = self.values, self.borrowed
        marks[:, places] = self.exact, self.is_estimated, self.is_asked
        return HitCounts(*numbers, *marks)

    def only(self, is_asked: Array) -> "HitCounts":
        """These counts, as if the rest had not been asked."""
        return HitCounts(
            np.where(is_asked, self.values, 0.0),
            np.where(is_asked, self.borrowed, 0.0),
            self.exact & is_asked,
            None if self.estimated is None else self.estimated & is_asked,
            is_asked if self.asked is None else self.asked & is_asked,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HitCounts) and np.array_equal(
            self._columns(), other._columns(), equal_nan=True
        )

    def __getitem__(self, place: int) -> HitCount:
        return HitCount(
            None if isnan(self.values[place]) else float(self.values[place]),
            float(self.borrowed[place]),
            bool(self.exact[place]),
            self.estimated is not None and bool(self.estimated[place]),
            self.asked is None or bool(self.asked[place]),
        )

    def _columns(self) -> tuple[Array, ...]:
        return self.values, self.borrowed, self.exact, self.is_estimated, self.is_asked


@dataclass(frozen=True)
class Lender:
    """A pair of neighbours whose counts are added to another pair's."""

    first: str
    second: str
    weight: float
    count: float = field(default=0.0, compare=False)
    """How often it was seen in the pattern that it lends."""

    def __str__(self) -> str:
        return f"{self.first} : {self.second}"


@dataclass(frozen=True)
class Phrase:
    """The very words that a pattern was seen with, where its count takes in several spellings."""

    first: str
    second: str
    count: int
    is_borrowed: bool = False


@dataclass(frozen=True)
class PairPattern:
    pattern: str
    count: float
    """Its frequency in the pair's own contexts, plus what was borrowed."""
    borrowed_count: float = 0.0
    lenders: tuple[Lender, ...] = ()
    """Who lent it, the most first."""

    @property
    def borrowed(self) -> bool:
        """True when the pair itself was never seen in this pattern."""
        return self.borrowed_count >= self.count


@dataclass(frozen=True)
class Occurrence:
    """A context in which a pattern was seen, for the pair itself or for one that lent it."""

    pair: Pair
    context: Context
    lender: Lender | None = None
    by_skipping: bool = False
    """True when it yields the pattern only with words skipped, and so adds to no count."""


@dataclass(frozen=True)
class PairSummary:
    """What was found for one ordered pair. It is plain data, so a verdict can keep it."""

    pair: Pair
    forms: tuple[list[str], list[str]]
    """The spellings of each word whose counts are taken for the pair's own."""
    frequencies: dict[str, tuple[float, float]]
    """P(A, B), the commonest first, each with its frequency and the part that was borrowed."""
    cooccurrences: HitCount
    """h(A * * * B). Its value is None when the search for the patterns failed too."""
    lenders: Mapping[str, tuple[Lender, ...]] = field(default_factory=dict)
    """Who lent each pattern, the most first."""
    borrowed_cooccurrences: HitCount | None = None
    """h(A * * * B) for the borrowed patterns, where they come from another source than its own."""
    has_second_source: bool = False
    """Whether, as a target, it is counted by another source, which borrows nothing."""
    phrases: Mapping[str, Phrase] = field(default_factory=dict)

    @cached_property
    def patterns(self) -> list[str]:
        return list(self.frequencies)

    @cached_property
    def denominators(self) -> Array:
        """h(A * * * B) for each pattern, or once for them all."""
        if self.borrowed_cooccurrences is None:
            return np.array(self.cooccurrences.value, float)
        return np.array([self.cooccurrences_for(each).value for each in self.patterns], float)

    def cooccurrences_for(self, pattern: str) -> HitCount:
        if self.borrowed_cooccurrences and self.frequencies[pattern][1]:
            return self.borrowed_cooccurrences
        return self.cooccurrences

    def pair_patterns(self) -> list[PairPattern]:
        return [
            PairPattern(pattern, *counts, self.lenders.get(pattern, ()))
            for pattern, counts in self.frequencies.items()
        ]


class PairCounts(Protocol):
    """One ordered pair's counts. `analogy/counts/` has the literal, borrowed and remote kinds."""

    @property
    def summary(self) -> PairSummary: ...

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        """h(p(A, B))."""
        ...

    def first_ratio_counts(
        self, patterns: Sequence[str], given_hits: HitCounts, kept: Side
    ) -> tuple[HitCounts, HitCounts]:
        """With this pair as C:D, h(p(C, D)) and h(p(C, *)), or h(p(*, D)) when the second word is
        kept. `given_hits` tell which of them can add to the score."""
        ...
