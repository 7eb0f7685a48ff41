"""A symmetry drawn as its four words: the giving pair over the tried pair, one word hidden."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from relsim_core.analogy.method.symmetries import Place
from relsim_gui import theme


def paint_symmetry(
    painter: QPainter, rect: QRectF, places: Sequence[Place], size: int = theme.NOTE
) -> None:
    """Fills `rect`, with type of `size` pixels. The hidden word has a dashed outline and a “?”."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(theme.font(size))
    arrow, gap = 1.3 * size, size / 4
    width, height = (rect.width() - arrow) / 2, (rect.height() - gap) / 2
    for number, place in enumerate(places):
        row, column = divmod(number, 2)
        corner = rect.topLeft() + QPointF(column * (width + arrow), row * (height + gap))
        box = QRectF(corner.x(), corner.y(), width, height)
        _paint_word(painter, box, place, gives=not row)
        if not column:
            _paint_arrow(painter, QPointF(box.right() + arrow / 2, box.center().y()), size / 3)
    painter.restore()


def _paint_word(painter: QPainter, box: QRectF, place: Place, gives: bool) -> None:
    if place.is_hidden:
        painter.setPen(QPen(QColor(theme.AGAINST), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(QColor(theme.SURFACE))
    else:
        painter.setPen(QColor(theme.ACCENT_SOFT if gives else theme.EDGE))
        painter.setBrush(QColor(theme.ACCENT_TINT if gives else theme.FAINT))
    painter.drawRoundedRect(box, theme.RADIUS, theme.RADIUS)
    mark = "?" if place.is_hidden else ""
    metrics = painter.fontMetrics()
    room = int(box.width()) - theme.GAP - metrics.horizontalAdvance(mark)
    word = metrics.elidedText(place.word, Qt.TextElideMode.ElideRight, room)
    painter.setPen(QColor(theme.ERROR if place.is_hidden else theme.INK))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, word + mark)


def _paint_arrow(painter: QPainter, centre: QPointF, half: float) -> None:
    tip = centre + QPointF(half, 0)
    painter.setPen(QPen(QColor(theme.MUTED), max(1.0, half / 4)))
    for back in (QPointF(2 * half, 0), QPointF(half, half * 0.7), QPointF(half, -half * 0.7)):
        painter.drawLine(QLineF(tip - back, tip))
