"""What equation 5 needs to know of one ordered pair, whichever preset counted it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from relsim_core.evidence.remote.base import QueryBudget
from relsim_core.evidence.searches import Searches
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
        digits = f"{self.value:.2g}" if self.value < 10 else f"{self.value:,.0f}"
        return ("≈ " if self.borrowed or self.estimated else "" if self.exact else "≥ ") + digits


@dataclass(frozen=True)
class HitCounts:
    """An amount for each of some patterns. A failed one has NaN for its value."""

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
        """A copy, with the other's amounts in these places."""
        columns = [column.copy() for column in self._columns()]
        for column, new in zip(columns, other._columns(), strict=True):
            column[places] = new
        return HitCounts(*columns)

    def __getitem__(self, place: int) -> HitCount:
        return HitCount(
            None if np.isnan(self.values[place]) else float(self.values[place]),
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


class PairCounts(Protocol):
    """Made, and asked for hits, on the solving thread. After that it may be read from any."""

    pair: Pair
    forms: tuple[list[str], list[str]]
    """The spellings of each word whose counts are taken for the pair's own."""
    patterns: list[str]
    """P(A, B), the commonest first."""
    cooccurrences: HitCount
    """h(A * * * B). Its value is None when the search for the patterns failed too."""
    budget: QueryBudget = QueryBudget()
    """What a score may ask when it tries another pair's patterns on this one."""

    def hits(self, patterns: Sequence[str]) -> HitCounts:
        """h(p(A, B))."""
        ...

    def target_hits(self, patterns: Sequence[str]) -> HitCounts:
        """h(p(A, B)) from the same source as `slot_hits`."""
        return self.hits(patterns)

    def together(self, pattern: str) -> HitCount:
        """h(A * * * B) from the same source as the pattern's `hits`."""
        return self.cooccurrences

    def slot_hits(self, patterns: Sequence[str], kept: Side) -> HitCounts:
        """h(p(A, *)) when the first word is kept, and h(p(*, B)) when the second is."""
        ...

    def pair_patterns(self) -> list[PairPattern]: ...

    def lenders(self, pattern: str) -> tuple[Lender, ...]: ...

    def occurrences(self, pattern: str, searches: Searches) -> list[Occurrence]:
        """Searches for the text behind a count."""
        ...
