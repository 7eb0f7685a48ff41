"""Opening a pair from wherever it is shown."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from relsim_core import Pair
from relsim_gui import theme
from relsim_gui.widgets.definition_tips import with_definitions
from relsim_gui.widgets.labels import ElidedLabel, tooltip


def open_pair(widget: QWidget | None, pair: Pair) -> None:
    """Tells the nearest widget around this one that has a `pair_chosen` signal. On a slide there
    may be none."""
    while widget and not hasattr(widget, "pair_chosen"):
        widget = widget.parentWidget()
    if widget:
        widget.pair_chosen.emit(pair)  # type: ignore[attr-defined]


class PairsLabel(ElidedLabel):
    """One line, in which each pair is a link and defines its words."""

    _pairs: Sequence[Pair] = ()

    def show_pairs(self, text: str, pairs: Sequence[Pair]) -> None:
        """The text holds each of the pairs as `str` writes it."""
        self.setText(text)
        self.setMouseTracking(True)
        self._pairs = pairs

    def area_of(self, pair: Pair) -> QRect:
        width, text = self.fontMetrics().horizontalAdvance, self.text()
        start = text.find(str(pair)) if pair == self._pairs[0] else text.rfind(str(pair))
        return QRect(width(text[:start]), 0, width(str(pair)), self.height())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (pair := self._pair_at(event.pos())):
            tip = with_definitions(f"Click to explore {pair}.", pair)
            QToolTip.showText(event.globalPos(), tooltip(tip), self, self.area_of(pair))
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes, pair = Qt.CursorShape, self._pair_at(event.position().toPoint())
        self.setCursor(shapes.PointingHandCursor if pair else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pair = self._pair_at(event.position().toPoint())
        if pair and event.button() == Qt.MouseButton.LeftButton:
            open_pair(self, pair)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        below = (self.height() + self.fontMetrics().height()) // 2 - 1
        with QPainter(self) as painter:
            for area in map(self.area_of, self._pairs):
                painter.fillRect(area.left(), below, area.width(), 1, QColor(theme.ACCENT_SOFT))

    def _pair_at(self, point: QPoint) -> Pair | None:
        return next((pair for pair in self._pairs if self.area_of(pair).contains(point)), None)
