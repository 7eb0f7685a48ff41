"""Two pairs as arrows between word vectors, and the corner that would make a parallelogram."""

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from relsim_core.analogy.relate.parallelogram import Parallelogram
from relsim_gui import theme
from relsim_gui.pair.flat_picture import FlatPicture
from relsim_gui.widgets.definition_tips import with_definitions

_RADIUS = 4
_HEAD_LENGTH, _HEAD_ANGLE = 14, 22
_PREDICTED = 4
"""The place of B − A + C, after the four words."""


class ParallelogramPicture(FlatPicture):
    word_chosen = Signal(str, str)

    shape: Parallelogram

    def __init__(self) -> None:
        super().__init__("Parallelogram of word vectors")

    def show_parallelogram(self, shape: Parallelogram) -> None:
        self.shape = shape
        self.show_places([*shape.places, shape.predicted], shape.caption)

    def tip_for(self, place: int) -> str:
        words = self.shape.words
        if place == _PREDICTED:
            tip = f"Where “{words[3]}” would lie if the two arrows were the same."
            return with_definitions(f"{tip} The nearest word:", self.shape.nearest)
        return with_definitions(
            "Click to open it on the Words page.", words[place], words[place ^ 1]
        )

    def choose(self, place: int) -> None:
        self.word_chosen.emit((*self.shape.words, self.shape.nearest)[place], "")

    def paint_points(self, painter: QPainter, points: list[QPointF]) -> None:
        a, b, c, d, predicted = points
        painter.setPen(QPen(QColor(theme.EDGE), 1.5, Qt.PenStyle.DashLine))
        painter.drawPolyline(QPolygonF([a, c, predicted, b]))
        _paint_arrow(painter, QLineF(a, b), theme.ACCENT)
        _paint_arrow(painter, QLineF(c, d), theme.AGAINST)
        for place, text in enumerate((*self.shape.words, self.shape.arithmetic)):
            is_word = place != _PREDICTED
            ink, font = theme.INK if is_word else theme.MUTED, theme.font(theme.TITLE, bold=True)
            painter.setPen(QPen(QColor(theme.RING if place == self.hovered else ink), 1.5))
            painter.setBrush(QColor(ink if is_word else theme.SURFACE))
            painter.drawEllipse(points[place], _RADIUS, _RADIUS)
            if spot := self.label_area(place, points[place], text, font):
                backing = QColor(theme.SURFACE)
                backing.setAlphaF(0.8)
                painter.fillRect(spot.adjusted(3, 3, -3, -3), backing)
                painter.setFont(font)
                painter.setPen(QColor(ink))
                painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, text)


def _paint_arrow(painter: QPainter, line: QLineF, colour: str) -> None:
    line.setLength(max(line.length() - _RADIUS - 2, 1))
    barbs = (
        line.p2() + QLineF.fromPolar(_HEAD_LENGTH, line.angle() + 180 + side * _HEAD_ANGLE).p2()
        for side in (-1, 1)
    )
    painter.setPen(QPen(QColor(colour), 2.5))
    painter.setBrush(QColor(colour))
    painter.drawLine(line)
    painter.drawPolygon(QPolygonF([line.p2(), *barbs]))
