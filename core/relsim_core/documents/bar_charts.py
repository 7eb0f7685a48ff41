"""The bars that the window, lectures and reports draw: decision values, and waterfalls."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from relsim_core.analogy.explain.contrast import Contrast
from relsim_core.analogy.features.rows import GROUP_EXPLANATIONS
from relsim_core.analogy.verdict import ChoiceVerdict, Verdict
from relsim_core.documents.glossary import GLOSSARY

_BASELINE = "The decision value with every group of features at its training mean."
_DECISION = "The baseline plus all the contributions. Above 0, the pairs look analogous."


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    explanation: str = ""
    kind: Literal["baseline", "part", "total"] = "part"
    start: float = 0.0

    @property
    def end(self) -> float:
        return self.start + self.value

    @property
    def label(self) -> str:
        return f"= {self.name}" if self.kind == "total" else self.name


@dataclass(frozen=True)
class BarChart:
    bars: tuple[Bar, ...]

    def position(self, value: float) -> float:
        """From 0 to 1, along an axis that just holds zero and every bar."""
        ends = [0.0, *(bar.end for bar in self.bars)]
        return (value - min(ends)) / (max(ends) - min(ends) or 1.0)

    def extent(self, bar: Bar) -> tuple[float, float]:
        """The position of its left edge, and its width."""
        start, end = self.position(bar.start), self.position(bar.end)
        return min(start, end), abs(end - start)


def decision_chart(verdict: Verdict) -> BarChart:
    return BarChart(tuple(Bar(str(each.pair), each.decision or 0.0) for each in verdict.choices))


def decision_waterfall(verdict: Verdict, choice: ChoiceVerdict) -> BarChart:
    baseline = Bar("baseline", verdict.baseline, _BASELINE, "baseline")
    total = Bar("decision", choice.decision or 0.0, _DECISION, "total")
    return BarChart((baseline, *_end_to_end(choice.contributions, baseline.end), total))


def margin_waterfall(contrast: Contrast) -> BarChart:
    total = Bar("margin", contrast.margin, GLOSSARY["margin"], "total")
    return BarChart((*_end_to_end(contrast.gains, 0.0), total))


def _end_to_end(groups: Mapping[str, float | None], start: float) -> list[Bar]:
    bars = []
    for group, value in groups.items():
        bars.append(Bar(group, value or 0.0, GROUP_EXPLANATIONS.get(group, group), start=start))
        start = bars[-1].end
    return bars
