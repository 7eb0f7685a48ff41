"""A waterfall chart: a start, the steps that add to it, and their total."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics, QHelpEvent
from PySide6.QtWidgets import QToolTip

# isort: split
# Imported after PySide6, pyqtgraph takes it over any other binding that is installed.
import pyqtgraph as pg

from relsim_gui import theme
from relsim_gui.widgets.figures import signed
from relsim_gui.widgets.labels import tooltip

_BAR_THICKNESS = 0.62


@dataclass(frozen=True)
class Stage:
    name: str
    value: float
    explanation: str


class Waterfall(pg.GraphicsView):  # type: ignore[misc]
    stages: Sequence[Stage] = ()

    def __init__(self) -> None:
        super().__init__(background=theme.SURFACE)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # A bare view box and two axes start much faster than a PlotItem with its menus.
        self._box = pg.ViewBox(enableMenu=False, enableMouse=False, invertY=True)
        self._names, self._values = (self._axis(side) for side in ("left", "right"))
        layout = pg.GraphicsLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for item in (self._names, self._box, self._values):
            layout.addItem(item)
        self.setCentralItem(layout)
        self._bars = pg.BarGraphItem(x0=[0], x1=[0], y=[0], height=0, pen=pg.mkPen(None))
        self._links = pg.PlotCurveItem(pen=theme.EDGE, connect="pairs")
        zero = pg.InfiniteLine(0, pen=pg.mkPen(theme.EDGE, style=Qt.PenStyle.DotLine))
        for item in (zero, self._links, self._bars):
            self._box.addItem(item, ignoreBounds=True)

    def show_stages(self, start: Stage, steps: Sequence[Stage], total: Stage) -> None:
        self.stages = stages = [start, *steps, total]
        reached = list(accumulate(stage.value for stage in stages[:-1]))
        colours = [theme.ACCENT if step.value > 0 else theme.AGAINST for step in steps]
        self._bars.setOpts(
            x0=[0, *reached[:-1], 0],
            x1=[*reached, total.value],
            y=list(range(len(stages))),
            height=_BAR_THICKNESS,
            brushes=[theme.EDGE, *colours, theme.NIGHT],
        )
        self._links.setData(
            [value for value in reached for _ in range(2)],
            [place + end for place in range(len(reached)) for end in range(2)],
        )
        self._label(self._names, [stage.name for stage in stages])
        self._label(self._values, [signed(stage.value) for stage in stages])
        low, high = min(0, *reached), max(0, *reached)
        margin = (high - low or 1) * 0.03
        self._box.setRange(
            xRange=(low - margin, high + margin), yRange=(-0.5, len(stages) - 0.5), padding=0
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.stages:
            place = round(self._box.mapSceneToView(self.mapToScene(event.pos())).y())
            stage = self.stages[min(max(place, 0), len(self.stages) - 1)]
            QToolTip.showText(event.globalPos(), tooltip(stage.explanation), self)
            return True
        return super().viewportEvent(event)

    def _axis(self, side: str) -> pg.AxisItem:
        axis = pg.AxisItem(side, pen=pg.mkPen(None), textPen=theme.INK, linkView=self._box)
        font = theme.font(theme.NOTE)
        axis.setStyle(tickFont=font, tickLength=0, hideOverlappingLabels=False)
        return axis

    def _label(self, axis: pg.AxisItem, texts: list[str]) -> None:
        metrics = QFontMetrics(axis.style["tickFont"])
        axis.setWidth(max(map(metrics.horizontalAdvance, texts)) + theme.GAP)
        axis.setTicks([list(enumerate(texts))])
