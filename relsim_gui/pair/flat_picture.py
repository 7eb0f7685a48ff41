"""What the map and the parallelogram share: points on one scale, labels that keep apart, hover and
click, and a caption that an export keeps."""

from collections.abc import Sequence
from itertools import islice, product

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from relsim_gui import theme
from relsim_gui.widgets.labels import tooltip
from relsim_gui.widgets.pictures import mark_as_picture

_REACH = 10
_LINES_AWAY = 0, -1, 1, -2, 2, -3, 3, -4, 4
_MARGIN_X, _MARGIN_Y = 70, 28
_WRAPPED = Qt.TextFlag.TextWordWrap


class FlatPicture(QWidget):
    """A subclass paints, and says what a point's tooltip and click are."""

    key_width = 0
    """Room kept on the right."""

    def __init__(self, name: str) -> None:
        super().__init__()
        mark_as_picture(self, name)
        self.setMouseTracking(True)
        self.caption = ""
        self.hovered: int | None = None
        self._places: Sequence[tuple[float, float]] = ()
        self._labels: dict[int, QRectF] = {}

    def paint_points(self, painter: QPainter, points: list[QPointF]) -> None:
        raise NotImplementedError

    def tip_for(self, place: int) -> str:
        raise NotImplementedError

    def choose(self, place: int) -> None:
        raise NotImplementedError

    def show_places(self, places: Sequence[tuple[float, float]], caption: str) -> None:
        self._places, self.caption, self.hovered, self._labels = places, caption, None, {}
        self.setAccessibleDescription(caption)
        self.update()

    def area(self) -> QRectF:
        return QRectF(0, 0, self.width() - self.key_width, self._caption_area().top() - theme.GAP)

    def points(self) -> list[QPointF]:
        """Both axes have one scale, so that distances and angles can be trusted."""
        if not self._places:
            return []
        xs, ys = zip(*self._places, strict=True)
        room = self.area().adjusted(_MARGIN_X, _MARGIN_Y, -_MARGIN_X, -_MARGIN_Y)
        width, height = (max(max(each) - min(each), 1e-6) for each in (xs, ys))
        scale = max(min(room.width() / width, room.height() / height), 0)
        middle = QPointF(max(xs) + min(xs), max(ys) + min(ys)) / 2
        return [room.center() + (QPointF(x, y) - middle) * scale for x, y in self._places]

    def label_area(
        self, place: int, point: QPointF, text: str, font: QFont, tries: int | None = None
    ) -> QRectF | None:
        """Takes a free spot beside the point, if there is one. The first try is on its right."""
        metrics, area = QFontMetricsF(font), self.area()
        width, height = metrics.horizontalAdvance(text) + theme.GAP, metrics.height() + 2
        lefts = point.x() + theme.GAP, point.x() - theme.GAP - width
        for lines, left in islice(product(_LINES_AWAY, lefts), tries):
            spot = QRectF(left, point.y() + (lines - 0.5) * height, width, height)
            if area.contains(spot) and not any(map(spot.intersects, self._labels.values())):
                self._labels[place] = spot
                return spot
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(theme.NOTE))
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(self._caption_area(), _WRAPPED, self.caption)
            self._labels = {}
            if points := self.points():
                self.paint_points(painter, points)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QHelpEvent)
            and (place := self._place_at(QPointF(event.pos()))) is not None
        ):
            QToolTip.showText(event.globalPos(), tooltip(self.tip_for(place)), self)
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (place := self._place_at(event.position())) != self.hovered:
            self.hovered, shapes = place, Qt.CursorShape
            self.setCursor(shapes.ArrowCursor if place is None else shapes.PointingHandCursor)
            QToolTip.hideText()
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position())
        if place is not None and event.button() == Qt.MouseButton.LeftButton:
            self.choose(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put another point under the pointer."""

    def _place_at(self, position: QPointF) -> int | None:
        distances = [QLineF(position, point).length() for point in self.points()]
        if distances and min(distances) <= _REACH:
            return distances.index(min(distances))
        return next(
            (place for place, spot in self._labels.items() if spot.contains(position)), None
        )

    def _caption_area(self) -> QRectF:
        metrics = QFontMetricsF(theme.font(theme.NOTE))
        height = metrics.boundingRect(QRectF(self.rect()), _WRAPPED, self.caption).height()
        return QRectF(0, self.height() - height, self.width(), height)
