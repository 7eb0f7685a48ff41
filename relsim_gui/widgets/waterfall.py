"""A waterfall chart: a start, the steps that add to it, and their total."""

from PySide6.QtCore import QEvent, QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from relsim_core.documents.bar_charts import Bar, BarChart
from relsim_core.documents.figures import signed
from relsim_gui import theme
from relsim_gui.widgets.cell_painting import paint_tile
from relsim_gui.widgets.labels import tooltip
from relsim_gui.widgets.pictures import mark_as_picture

_BAR_THICKNESS = 0.62
_TALLEST_ROW = 3.4
"""In heights of the type."""
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def bar_colour(bar: Bar) -> str:
    if bar.kind == "total":
        return theme.INK
    if bar.kind == "baseline":
        return theme.EDGE
    return theme.ACCENT if bar.value > 0 else theme.AGAINST


class Waterfall(QWidget):
    """Painted by hand, as it is on the first page and pyqtgraph is slow to load."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._chart = BarChart(())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        mark_as_picture(self, name)

    @property
    def bars(self) -> tuple[Bar, ...]:
        return self._chart.bars

    def show_chart(self, chart: BarChart) -> None:
        self._chart = chart
        self.setAccessibleDescription(
            ", ".join(f"{bar.label} {signed(bar.value)}" for bar in self.bars)
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(14 * theme.NOTE, 8 * theme.NOTE)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.bars:
            place = min(int(event.pos().y() / self._row_height), len(self.bars) - 1)
            QToolTip.showText(event.globalPos(), tooltip(self.bars[place].explanation), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        metrics, height = QFontMetrics(theme.font(theme.NOTE, True)), self._row_height
        left = max(metrics.horizontalAdvance(bar.label) for bar in self.bars) + theme.GAP
        right = self.width() - metrics.horizontalAdvance("−00.00")
        inset = height * (1 - _BAR_THICKNESS) / 2

        def x(value: float) -> float:
            return left + self._chart.position(value) * (right - left)

        with QPainter(self) as painter:
            painter.setPen(QPen(QColor(theme.EDGE), 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(x(0), 0, x(0), height * len(self.bars)))
            for place, bar in enumerate(self.bars):
                top, start, end = place * height, x(bar.start), x(bar.end)
                if bar.kind != "total":
                    painter.setPen(QColor(theme.EDGE))
                    painter.drawLine(QLineF(end, top + height / 2, end, top + height * 1.5))
                tile = QRectF(start, top + inset, end - start, height - 2 * inset)
                paint_tile(painter, tile.normalized(), bar_colour(bar), 2)
                painter.setFont(theme.font(theme.NOTE, bar.kind == "total"))
                painter.setPen(QColor(theme.INK if round(bar.value, 2) else theme.MUTED))
                painter.drawText(QRectF(0, top, left - theme.GAP, height), _RIGHT, bar.label)
                painter.drawText(QRectF(0, top, self.width(), height), _RIGHT, signed(bar.value))

    @property
    def _row_height(self) -> float:
        return min(self.height() / len(self.bars), _TALLEST_ROW * theme.NOTE)
