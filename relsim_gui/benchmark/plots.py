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

_DOT, _DIAMOND, _LARGEST_DOT = 9, 12, 22
_PERCENTS = [(n / 100, f"{n}%") for n in range(0, 101, 25)]


@dataclass(frozen=True)
class Estimate:
    name: str
    value: float
    interval: tuple[float, float] | None
    series: int = 0


class IntervalPlot(pg.GraphicsView):  # type: ignore[misc]
    """A row for each estimate. Published figures are hollow diamonds, and measured ones solid dots.

    They come two to a tab, and a bare view box starts much faster than a `Plot` with its menus.
    """

    estimates: Sequence[Estimate] = ()

    def __init__(self, name: str, *, is_published: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAntialiasing(True)
        self._is_published = is_published
        self._reference: float | None = None
        self._box = pg.ViewBox(enableMenu=False, enableMouse=False, invertY=True)
        self._names, self._values, self._scale = map(self._axis, ("left", "right", "bottom"))
        self._scale.setTicks([_PERCENTS])
        layout = pg.GraphicsLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for item in (self._names, self._box, self._values):
            layout.addItem(item)
        layout.addItem(self._scale, row=1, col=1)
        self.setCentralItem(layout)
        theme.on_change(self, self._draw)

    def show_estimates(self, estimates: Sequence[Estimate], reference: float | None = None) -> None:
        """A dashed line stands at `reference`."""
        self.estimates, self._reference = estimates, reference
        self.setAccessibleDescription(
            "; ".join(f"{each.name} {each.value:.1%}" for each in estimates)
        )
        self._box.setRange(xRange=(-0.04, 1.04), yRange=(-0.6, len(estimates) - 0.4), padding=0)
        self._label(self._names, [each.name for each in estimates])
        self._label(self._values, [f"{each.value:.1%}" for each in estimates])
        self._draw()

    def _draw(self) -> None:
        self._box.clear()
        self.setBackground(theme.SURFACE)
        for axis in (self._names, self._values, self._scale):
            axis.setTextPen(theme.MUTED if axis is self._scale else theme.INK)
        rows = list(enumerate(self.estimates))
        self._add_lines([(x, row) for row, _ in rows for x in (0, 1)], theme.LINE)
        if (x := self._reference) is not None:
            self._add_lines([(x, -1), (x, len(rows))], _dashed())
        for series in {each.series for each in self.estimates}:
            colour = theme.MUTED if self._is_published else theme.SERIES[series]
            own = [(row, each) for row, each in rows if each.series == series]
            ends = [(end, row) for row, each in own for end in each.interval or ()]
            self._add_lines(ends, pg.mkPen(colour, width=2))
            dots = pg.ScatterPlotItem(
                pos=[(each.value, row) for row, each in own],
                symbol="d" if self._is_published else "o",
                size=_DIAMOND if self._is_published else _DOT,
                pen=pg.mkPen(colour, width=1.5),
                brush=theme.SURFACE if self._is_published else colour,
                useCache=False,
            )
            self._box.addItem(dots, ignoreBounds=True)

    def _add_lines(self, ends: Sequence[tuple[float, float]], pen: object) -> None:
        x, y = np.array(ends, float).reshape(-1, 2).T
        self._box.addItem(pg.PlotCurveItem(x, y, pen=pen, connect="pairs"), ignoreBounds=True)

    def _axis(self, side: str) -> pg.AxisItem:
        axis = pg.AxisItem(side, pen=pg.mkPen(None), linkView=self._box)
        axis.setStyle(tickFont=theme.font(theme.NOTE), tickLength=0, hideOverlappingLabels=False)
        return axis

    def _label(self, axis: pg.AxisItem, texts: list[str]) -> None:
        metrics = QFontMetrics(axis.style["tickFont"])
        axis.setWidth(max(map(metrics.horizontalAdvance, texts)) + theme.GAP)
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
