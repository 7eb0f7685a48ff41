"""Accuracies with their intervals, and the reliability plot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from relsim_core.evaluation.benchmark.scorecard import ConfidenceBin
from relsim_gui import theme
from relsim_gui.widgets.plot import Plot

# isort: split
import pyqtgraph as pg

_DOT, _LARGEST_DOT = 9, 22
_PERCENTS = [(n / 100, f"{n}%") for n in range(0, 101, 25)]


@dataclass(frozen=True)
class Mark:
    name: str
    value: float
    interval: tuple[float, float] | None
    series: int = 0


class IntervalPlot(Plot):
    """A row for each mark. Published figures are hollow diamonds, and measured ones solid dots."""

    def __init__(self, name: str, *, is_published: bool = False) -> None:
        super().__init__(name)
        self.marks: Sequence[Mark] = ()
        self._is_published = is_published
        self.showAxis("right")
        self.getAxis("bottom").setTicks([_PERCENTS])
        self.setXRange(-0.08, 1.16, padding=0)  # Room for the end labels.
        self.invertY()

    def show_marks(self, marks: Sequence[Mark], reference: float | None = None) -> None:
        """A dashed line stands at `reference`."""
        self.marks = marks
        self.setAccessibleDescription("; ".join(f"{each.name} {each.value:.1%}" for each in marks))
        self.setYRange(-0.6, len(marks) - 0.4, padding=0)
        self.draw(lambda: self._add_marks(reference))

    def _add_marks(self, reference: float | None) -> None:
        marks = self.marks
        self._label("left", [each.name for each in marks])
        self._label("right", [f"{each.value:.1%}" for each in marks])
        rules = [(x, row) for row in range(len(marks)) for x in (0, 1)]
        self.addItem(pg.PlotCurveItem(*np.array(rules).T, pen=theme.LINE, connect="pairs"))
        if reference is not None:
            self.addItem(pg.InfiniteLine(reference, pen=_dashed()))
        for series in {each.series for each in marks}:
            colour = theme.MUTED if self._is_published else theme.SERIES[series]
            rows = [(row, each) for row, each in enumerate(marks) if each.series == series]
            if ends := [(end, row) for row, each in rows for end in each.interval or ()]:
                pen = pg.mkPen(colour, width=2)
                self.addItem(pg.PlotCurveItem(*np.array(ends).T, pen=pen, connect="pairs"))
            dots = pg.ScatterPlotItem(
                pos=[(each.value, row) for row, each in rows],
                symbol="d" if self._is_published else "o",
                size=_DOT + 3 * self._is_published,
                pen=pg.mkPen(colour, width=1.5),
                brush=theme.SURFACE if self._is_published else colour,
                useCache=False,
            )
            self.addItem(dots)

    def _label(self, side: str, texts: list[str]) -> None:
        axis, font = self.getAxis(side), theme.font(theme.NOTE)
        axis.setPen(pg.mkPen(None))
        axis.setTextPen(theme.INK)
        axis.setStyle(tickFont=font, tickLength=0, hideOverlappingLabels=False)
        axis.setWidth(max(map(QFontMetrics(font).horizontalAdvance, texts)) + theme.GAP)
        axis.setTicks([list(enumerate(texts))])


class ReliabilityPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Reliability", "Stated confidence", "Picks that were right")
        self.bins: Sequence[ConfidenceBin] = ()
        for side in ("left", "bottom"):
            self.getAxis(side).setTicks([_PERCENTS])
            self.getAxis(side).enableAutoSIPrefix(False)
        self.setRange(xRange=(0, 1), yRange=(0, 1), padding=0.07)

    def show_bins(self, bins: Sequence[ConfidenceBin]) -> None:
        self.bins = bins
        self.draw(self._add_bins)

    def _add_bins(self) -> None:
        self.addItem(pg.PlotCurveItem([0, 1], [0, 1], pen=_dashed()))
        if not (bins := self.bins):
            return
        ends = np.array([(each.stated, end) for each in bins for end in each.right.ci95])
        pen = pg.mkPen(theme.ACCENT_SOFT, width=2)
        self.addItem(pg.PlotCurveItem(*ends.T, pen=pen, connect="pairs"))
        most = max(1, *(each.picks for each in bins))
        dots = pg.ScatterPlotItem(
            pos=[(each.stated, each.right.value) for each in bins],
            size=[max(_DOT / 2, _LARGEST_DOT * abs(each.picks / most) ** 0.5) for each in bins],
            pen=theme.SURFACE,
            brush=theme.ACCENT,
            useCache=False,
        )
        self.addItem(dots)


def _dashed() -> object:
    return pg.mkPen(theme.MUTED, style=Qt.PenStyle.DashLine)
