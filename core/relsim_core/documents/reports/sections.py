"""What a report shows of one verdict."""

from collections.abc import Callable, Sequence

from relsim_core.analogy.explain.bridge_wordings import bridge_wordings
from relsim_core.analogy.explain.contrast import Contrast, marking, ranking, rivals
from relsim_core.analogy.explain.stem_pattern import best_stem_pattern, why_no_stem_pattern
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.pair_counts import Occurrence
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.analogy.verdict import Verdict
from relsim_core.documents.bar_charts import decision_chart, margin_waterfall
from relsim_core.documents.heat_scale import HeatScale
from relsim_core.documents.verdict_text import VerdictText

FindOccurrences = Callable[[SymmetryScore, str], Sequence[Occurrence] | None]
"""Finds the text behind one pattern of a score."""

_SHADES = 5
_SHOWN_TERMS = 5
_SHOWN_CONTEXTS = 2


class Section:
    def __init__(self, verdict: Verdict, occurrences: FindOccurrences | None = None) -> None:
        self.verdict, self._find_occurrences = verdict, occurrences
        self.heading = str(verdict.question.stem)
        self.text = VerdictText.of(verdict)
        self.wordings = bridge_wordings(verdict, verdict.bridges[0]) if verdict.bridges else []
        self.stem_pattern = best_stem_pattern(verdict)
        self.opening = (
            self.stem_pattern.opening if self.stem_pattern else why_no_stem_pattern(verdict)
        )
        self.marking = marking(verdict)
        choices = verdict.choices
        self.decisions = decision_chart(verdict)
        self.contrast = None
        if len(choices) > 1:
            self.contrast = Contrast.of(*(choices[place] for place in rivals(verdict)))
        self.waterfall = self.contrast and margin_waterfall(self.contrast)
        self.leader = choices[ranking(verdict)[0]]
        self.strongest = max(self.leader.scores, key=lambda score: score.value or 0.0)
        self.not_asked = sum(score.not_asked for choice in choices for score in choice.scores)
        self.scale = HeatScale.of(verdict)

    @property
    def terms(self) -> list[Term]:
        return [term for term in self.strongest.terms(_SHOWN_TERMS) if term.value]

    @property
    def contexts(self) -> list[Occurrence]:
        """For the largest term: a few of each pair."""
        if not (self._find_occurrences and self.terms):
            return []
        found = self._find_occurrences(self.strongest, self.terms[0].pattern) or ()
        return [
            occurrence
            for pair in dict.fromkeys(each.pair for each in found)
            for occurrence in [each for each in found if each.pair == pair][:_SHOWN_CONTEXTS]
        ]

    def shade(self, score: float | None) -> int:
        """The style sheet's: 0 for no score, and else from 1 upwards."""
        if not score:
            return 0
        return 1 + round((_SHADES - 1) * self.scale.level(score))
