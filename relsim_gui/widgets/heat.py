"""The heat map's colours, and their legend."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from relsim_core.analogy.method.symmetries import score_text
from relsim_core.documents.heat_scale import HeatScale
from relsim_gui import theme
from relsim_gui.widgets.labels import Label
from relsim_gui.widgets.layouts import row


def heat_colours(scale: HeatScale, score: float | None) -> tuple[str, str]:
    """A cell's fill and ink."""
    if score is None:
        return theme.ERROR_TINT, theme.ERROR
    return theme.heat(scale.level(score)) if score else (theme.FAINT, theme.MUTED)


class HeatLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        low, high = (Label(text, theme.SMALL, tone="muted") for text in ("weak", "strong"))
        self.setLayout(row(low, _Ramp(), high, gap=theme.GAP // 2))

    def show_scale(self, scale: HeatScale) -> None:
        ends = f"{score_text(scale.low)} or less to {score_text(scale.high)}"
        self.setToolTip(f"A log scale, from {ends}. Point at a cell for its figure.")


class _Ramp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(26, theme.GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        ramp = QLinearGradient(0, 0, self.width(), 0)
        for place, colour in enumerate(theme.HEAT):
            ramp.setColorAt(place / (len(theme.HEAT) - 1), QColor(colour))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), ramp)
