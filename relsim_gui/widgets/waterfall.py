"""A waterfall chart: a start, the steps that add to it, and their total."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QEvent, QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from relsim_gui import theme
from relsim_gui.widgets.cell_painting import paint_tile
from relsim_gui.widgets.figures import signed
from relsim_gui.widgets.labels import tooltip
from relsim_gui.widgets.pictures import mark_as_picture

_BAR_THICKNESS = 0.62
_TALLEST_ROW = 3.4
"""In heights of the type."""
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Stage:
    name: str
    value: float
    explanation: str


class Waterfall(QWidget):
    """Painted by hand, as it is on the first page and pyqtgraph is slow to load."""

    def __init__(self, name: str = "Waterfall", type_size: int = theme.NOTE) -> None:
        super().__init__()
        self.stages: Sequence[Stage] = ()
        self.type_size = type_size
        self._has_start = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        mark_as_picture(self, name)

    def show_stages(self, start: Stage | None, steps: Sequence[Stage], total: Stage) -> None:
        self._has_start = start is not None
        self.stages = [*filter(None, [start]), *steps, total]
        self.setAccessibleDescription(
            ", ".join(f"{stage.name} {signed(stage.value)}" for stage in self.stages)
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(14 * self.type_size, 8 * self.type_size)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.stages:
            place = min(int(event.pos().y() / self._row_height), len(self.stages) - 1)
            QToolTip.showText(event.globalPos(), tooltip(self.stages[place].explanation), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.stages:
            return
        metrics, height = QFontMetrics(theme.font(self.type_size, True)), self._row_height
        left = max(metrics.horizontalAdvance(stage.name) for stage in self.stages) + theme.GAP
        right = self.width() - metrics.horizontalAdvance("−00.00")
        reached = list(accumulate(stage.value for stage in self.stages[:-1]))
        low, high = min(0, *reached), max(0, *reached)

        def x(value: float) -> float:
            return left + (value - low) / (high - low or 1) * (right - left)

        spans = zip([0, *reached[:-1], 0], [*reached, self.stages[-1].value], strict=True)
        with QPainter(self) as painter:
            painter.setPen(QPen(QColor(theme.EDGE), 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(x(0), 0, x(0), height * len(self.stages)))
            for place, (stage, (start, end)) in enumerate(zip(self.stages, spans, strict=True)):
                top, is_total = place * height, place == len(reached)
                if not is_total:
                    painter.setPen(QColor(theme.EDGE))
                    painter.drawLine(QLineF(x(end), top + height / 2, x(end), top + height * 1.5))
                inset = height * (1 - _BAR_THICKNESS) / 2
                bar = QRectF(x(start), top + inset, x(end) - x(start), height - 2 * inset)
                paint_tile(painter, bar.normalized(), self._fill(place), 2)
                painter.setFont(theme.font(self.type_size, is_total))
                painter.setPen(QColor(theme.INK if round(stage.value, 2) else theme.MUTED))
                painter.drawText(QRectF(0, top, left - theme.GAP, height), _RIGHT, stage.name)
                painter.drawText(QRectF(0, top, self.width(), height), _RIGHT, signed(stage.value))

    @property
    def _row_height(self) -> float:
        return min(self.height() / len(self.stages), _TALLEST_ROW * self.type_size)

    def _fill(self, place: int) -> str:
        if place == len(self.stages) - 1:
            return theme.INK
        if self._has_start and not place:
            return theme.EDGE
        return theme.ACCENT if self.stages[place].value > 0 else theme.AGAINST
