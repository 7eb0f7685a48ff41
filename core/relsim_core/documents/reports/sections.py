"""What a report shows of one verdict, and where its bars lie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import log10

from relsim_core.analogy.explain.contrast import Contrast, marking, ranking, rivals
from relsim_core.analogy.explain.stem_pattern import best_stem_pattern, why_no_stem_pattern
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.pair_counts import Occurrence
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.analogy.verdict import Verdict

Sightings = Callable[[SymmetryScore, str], Sequence[Occurrence] | None]
"""Finds the text behind one pattern of a score."""

_SHADES = 5
"""Each stands for a power of ten below the highest score."""
_SHOWN_TERMS = 5
_SHOWN_SIGHTINGS = 2


@dataclass(frozen=True)
class Bar:
    """Places are in percent of the track's width."""

    value: float
    left: float
    width: float
    zero: float


class Section:
    def __init__(self, verdict: Verdict, occurrences: Sightings | None = None) -> None:
        self.verdict, self._sightings = verdict, occurrences
        self.heading = str(verdict.question.stem)
        self.lesson = best_stem_pattern(verdict)
        self.opening = self.lesson.opening if self.lesson else why_no_stem_pattern(verdict)
        self.marking = marking(verdict)
        choices = verdict.choices
        self.decision_bars = _bars([(0.0, choice.decision or 0.0) for choice in choices])
        self.contrast = None
        if len(choices) > 1:
            self.contrast = Contrast.of(*(choices[place] for place in rivals(verdict)))
        self.leader = choices[ranking(verdict)[0]]
        self.strongest = max(self.leader.scores, key=lambda score: score.value or 0.0)
        self.not_asked = sum(score.not_asked for choice in choices for score in choice.scores)
        self._top_score = max(value or 0.0 for choice in choices for value in choice.symmetries)

    @property
    def margin_bars(self) -> list[tuple[str, Bar]]:
        """A waterfall of the groups' gains, and then their sum."""
        assert self.contrast
        gains = self.contrast.gains
        steps = zip(accumulate(gains.values(), initial=0.0), gains.values(), strict=False)
        bars = _bars([*steps, (0.0, self.contrast.margin)])
        return list(zip([*gains, "= margin"], bars, strict=True))

    @property
    def terms(self) -> list[Term]:
        return [term for term in self.strongest.terms(_SHOWN_TERMS) if term.value]

    @property
    def contexts(self) -> list[Occurrence]:
        """For the largest term: a few of each pair."""
        if not (self._sightings and self.terms):
            return []
        found = self._sightings(self.strongest, self.terms[0].pattern) or ()
        return [
            occurrence
            for pair in dict.fromkeys(each.pair for each in found)
            for occurrence in [each for each in found if each.pair == pair][:_SHOWN_SIGHTINGS]
        ]

    def shade(self, score: float | None) -> int:
        """From 0, for no score, to the highest score's."""
        if not score:
            return 0
        return max(1, round(_SHADES + log10(score / self._top_score)))


def _bars(steps: Sequence[tuple[float, float]]) -> list[Bar]:
    """Each step is where it starts, and its value."""
    ends = [0.0, *(end for start, value in steps for end in (start, start + value))]
    low, scale = min(ends), 100 / (max(ends) - min(ends) or 1)
    return [
        Bar(value, (min(start, start + value) - low) * scale, abs(value) * scale, -low * scale)
        for start, value in steps
    ]
