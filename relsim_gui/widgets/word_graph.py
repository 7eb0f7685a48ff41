"""Words as pills on a `WordMap`, to be clicked or chosen by keys. A subclass says how they look."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from relsim_core.symmetric.categories.layout import WordMap
from relsim_gui import theme
from relsim_gui.widgets.definition_tips import with_definitions
from relsim_gui.widgets.labels import tooltip

_CELL_WIDTH, _CELL_HEIGHT = 100, 32
_PILL_HEIGHT = 22
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}


class WordGraph(QWidget):
    chosen = Signal(str)
    resized = Signal()

    def __init__(self, name: str, on_click: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._turn = 0
        self.map: WordMap | None = None
        self._on_click = on_click

    def text_width(self, word: str) -> int:
        raise NotImplementedError

    def pill(self, word: str) -> QRectF:
        """Never wider than its cell, so no two overlap."""
        assert self.map
        width = min(self.text_width(word) + 14, self.width() / self.map.grid.columns - 3)
        pill = QRectF(0, 0, width, _PILL_HEIGHT)
        pill.moveCenter(self.centre(word))
        return pill

    def centre(self, word: str) -> QPointF:
        assert self.map
        x, y = self.map.places[word]
        return QPointF(x * self.width(), y * self.height())

    def paint_edges(self, painter: QPainter, colour: str) -> None:
        assert self.map
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), 1))
        for one, other in self.map.edges:
            painter.drawLine(self.centre(one), self.centre(other))

    def paint_pill(self, painter: QPainter, word: str, text: str, font: QFont, ink: str) -> None:
        """With the painter's pen as its outline, and the brush as its fill."""
        pill = self.pill(word)
        painter.drawRoundedRect(pill, _PILL_HEIGHT / 2, _PILL_HEIGHT / 2)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        room = int(pill.width()) - 6
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
        if self.hasFocus() and word == self._current:
            painter.setPen(QPen(QColor(theme.RING), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(pill.adjusted(-2, -2, 2, 2), _PILL_HEIGHT / 2, _PILL_HEIGHT / 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self._turn += _STEPS[key]
            self.update()
        elif self._current and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit(self._current)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if word := self._word_at(event.position()):
            self.chosen.emit(word)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put another word under the pointer."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        word = self._word_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if word else Qt.CursorShape.ArrowCursor)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            word = self._word_at(QPointF(event.pos()))
            tip = word and with_definitions(f"{word}: click to {self._on_click}", word)
            self.setToolTip(tooltip(tip))
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    @property
    def _current(self) -> str:
        """Where the arrow keys have led."""
        words = list(self.map.places) if self.map else []
        return words[self._turn % len(words)] if words else ""

    def _word_at(self, point: QPointF) -> str:
        words = self.map.places if self.map else ()
        return next((word for word in words if self.pill(word).contains(point)), "")


def room_in(widget: QWidget) -> tuple[int, int]:
    """How many columns and rows of words fit."""
    return max(2, widget.width() // _CELL_WIDTH), max(2, widget.height() // _CELL_HEIGHT)
