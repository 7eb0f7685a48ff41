"""The scale by which the window, lectures and reports colour symmetry scores."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, log10

from relsim_core.analogy.verdict import Verdict

_FEWEST_POWERS, _MOST_POWERS = 2, 4


@dataclass(frozen=True)
class HeatScale:
    """Logarithmic, between two powers of ten."""

    low: float = 10.0**-_FEWEST_POWERS
    high: float = 1.0

    @staticmethod
    def of(verdict: Verdict) -> "HeatScale":
        return HeatScale.spanning(value for each in verdict.choices for value in each.symmetries)

    @staticmethod
    def spanning(values: Iterable[float | None]) -> "HeatScale":
        powers = [log10(value) for value in values if value] or [0.0]
        high = ceil(max(powers))
        low = min(max(floor(min(powers)), high - _MOST_POWERS), high - _FEWEST_POWERS)
        return HeatScale(10.0**low, 10.0**high)

    def level(self, score: float) -> float:
        """From 0 to 1, for a score above 0."""
        low, high = log10(self.low), log10(self.high)
        return min(max((log10(score) - low) / (high - low), 0.0), 1.0)
