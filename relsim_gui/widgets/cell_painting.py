"""How a `Cell` is drawn: one or two lines of text, perhaps on a tile or beside a bar."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from relsim_gui import theme
from relsim_gui.widgets.rows import Cell

_BAR_LABEL_WIDTH = 50
_BAR_HEIGHT = 14
_TEXT_MARGIN = 5
_SMALLEST_NUMBER = 8


def paint_cell(painter: QPainter, rect: QRect, cell: Cell, align: Qt.AlignmentFlag) -> None:
    if cell.bar:
        _paint_bar(painter, rect.adjusted(_BAR_LABEL_WIDTH, 0, -theme.GAP, 0), cell.bar, cell.fill)
        rect = QRect(rect.left(), rect.top(), _BAR_LABEL_WIDTH, rect.height())
        align = Qt.AlignmentFlag.AlignRight
    elif cell.fill:
        paint_tile(painter, QRectF(rect).adjusted(1, 1, -1, -1), cell.fill)
    if align == Qt.AlignmentFlag.AlignLeft:
        rect = rect.adjusted(_TEXT_MARGIN, 0, 0, 0)
    elif align == Qt.AlignmentFlag.AlignRight:
        rect = rect.adjusted(0, 0, -_TEXT_MARGIN, 0)
    shown = cell.text if cell.mark is None else cell.mark
    lines = [(shown, _fitting_font(cell, shown, rect.width() - 2), cell.ink)]
    if cell.detail:
        lines.append((cell.detail, theme.font(theme.SMALL), cell.detail_ink))
        rect = rect.translated(0, -theme.LINE_HEIGHT // 2)
    for text, font, ink in lines:
        painter.setFont(font)
        painter.setPen(QColor(ink))
        fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, fitted)
        rect = rect.translated(0, theme.LINE_HEIGHT)


def _fitting_font(cell: Cell, text: str, width: int) -> QFont:
    """A number shrinks before it is cut, since a cut one misleads."""
    smallest = _SMALLEST_NUMBER if isinstance(cell.value, float) else cell.size
    for size in range(cell.size, smallest, -1):
        if QFontMetrics(theme.font(size, cell.bold)).horizontalAdvance(text) <= width:
            return theme.font(size, cell.bold)
    return theme.font(smallest, cell.bold)


def paint_tile(painter: QPainter, rect: QRectF, fill: str, radius: int = theme.RADIUS) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def _paint_bar(painter: QPainter, rect: QRect, bar: tuple[float, float], fill: str) -> None:
    start, end = (rect.left() + round(place * rect.width()) for place in bar)
    top = rect.top() + (rect.height() - _BAR_HEIGHT) / 2
    paint_tile(painter, QRectF(min(start, end), top, abs(end - start), _BAR_HEIGHT), fill, 2)
    painter.fillRect(start, rect.top(), 1, rect.height(), QColor(theme.EDGE))
