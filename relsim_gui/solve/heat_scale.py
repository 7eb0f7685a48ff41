"""The heat map's colour scale, and its legend."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, log10

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from relsim_core import Verdict
from relsim_core.analogy.method.symmetries import score_text
from relsim_gui import theme
from relsim_gui.widgets.labels import Label
from relsim_gui.widgets.layouts import row

_FEWEST_POWERS, _MOST_POWERS = 2, 4


@dataclass(frozen=True)
class HeatScale:
    """Logarithmic, between two powers of ten."""

    low: int = -_FEWEST_POWERS
    high: int = 0

    @staticmethod
    def of(verdict: Verdict) -> "HeatScale":
        return HeatScale.spanning(value for each in verdict.choices for value in each.symmetries)

    @staticmethod
    def spanning(values: Iterable[float | None]) -> "HeatScale":
        powers = [log10(value) for value in values if value] or [0.0]
        high = ceil(max(powers))
        return HeatScale(
            min(max(floor(min(powers)), high - _MOST_POWERS), high - _FEWEST_POWERS), high
        )

    def colours(self, value: float | None) -> tuple[str, str]:
        """A cell's fill and ink."""
        if value is None:
            return theme.ERROR_TINT, theme.ERROR
        if not value:
            return theme.FAINT, theme.MUTED
        return theme.heat((log10(value) - self.low) / (self.high - self.low))


class HeatLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._low, self._high = (Label(size=theme.SMALL, tone="muted") for _ in range(2))
        self.setLayout(row(self._low, _Ramp(), self._high, gap=theme.GAP // 2))

    def show_scale(self, scale: HeatScale) -> None:
        self._low.setText(f"log scale  ≤ {score_text(10.0**scale.low)}")
        self._high.setText(score_text(10.0**scale.high))


class _Ramp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(70, theme.GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        ramp = QLinearGradient(0, 0, self.width(), 0)
        for place, colour in enumerate(theme.HEAT):
            ramp.setColorAt(place / (len(theme.HEAT) - 1), QColor(colour))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), ramp)
