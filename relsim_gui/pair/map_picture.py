"""The map of relations: the pairs asked for among known pairs, coloured by family of bridge."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from relsim_core.analogy.relate.relation_map import RelationMap
from relsim_gui import theme
from relsim_gui.pair.flat_picture import FlatPicture
from relsim_gui.widgets.definition_tips import with_definitions
from relsim_gui.widgets.pair_links import open_pair

_RADIUS = 4.0
_KEY_LINE = 18
_CLEARANCE = 3


class MapPicture(FlatPicture):
    key_width = 125
    map: RelationMap

    def __init__(self) -> None:
        super().__init__("Map of relations")

    def show_map(self, found: RelationMap) -> None:
        self.map, self._all = found, (*found.asked, *found.known)
        self.show_places([(each.x, each.y) for each in self._all], found.caption)

    def tip_for(self, place: int) -> str:
        point = self._all[place]
        lines = [f"{point.sentence} (family: {point.family})" if point.family else str(point.pair)]
        if place:
            lines.append(
                f"Cosine with {self._all[0].pair}: {point.cosine:.2f}. Click to explore it."
            )
        return with_definitions("\n".join(lines), point.pair)

    def choose(self, place: int) -> None:
        open_pair(self, self._all[place].pair)

    def paint_points(self, painter: QPainter, points: list[QPointF]) -> None:
        families, asked = self.map.families, len(self.map.asked)
        self._paint_key(painter, families)
        for point, known in zip(points[asked:], self.map.known, strict=True):
            _paint_mark(painter, point, families.index(known.family))
        spots = [
            self.label_area(place, points[place], str(each.pair), theme.font(bold=True))
            for place, each in enumerate(self.map.asked)
        ]
        self._label_known(painter, points)
        for place in reversed(range(asked)):
            self._paint_asked(painter, place, points[place], spots[place])
        if self.hovered is not None:
            painter.setPen(QPen(QColor(theme.RING), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(points[self.hovered], 2.2 * _RADIUS, 2.2 * _RADIUS)

    def _label_known(self, painter: QPainter, points: list[QPointF]) -> None:
        """Those whose label would cover no point."""
        font = theme.font(theme.SMALL)
        painter.setFont(font)
        painter.setPen(QColor(theme.MUTED))
        corners, metrics = [(each.x(), each.y()) for each in points], painter.fontMetrics()
        for place in range(len(self.map.asked), len(points)):
            text, (x, y) = str(self._all[place].pair), corners[place]
            right, reach = x + metrics.horizontalAdvance(text) + 2 * theme.GAP, metrics.height() / 2
            if any(
                x + _CLEARANCE < u < right and abs(v - y) < reach + _CLEARANCE for u, v in corners
            ):
                continue
            if spot := self.label_area(place, points[place], text, font, tries=1):
                painter.drawText(spot, Qt.AlignmentFlag.AlignVCenter, text)

    def _paint_asked(
        self, painter: QPainter, place: int, point: QPointF, spot: QRectF | None
    ) -> None:
        fill, ink = (theme.SURFACE, theme.INK) if place else (theme.INK, theme.SURFACE)
        painter.setPen(QPen(QColor(theme.INK), 1.5))
        painter.setBrush(QColor(fill))
        if spot:
            painter.drawLine(
                point, QPointF(min(max(point.x(), spot.left()), spot.right()), spot.center().y())
            )
        painter.drawEllipse(point, 1.4 * _RADIUS, 1.4 * _RADIUS)
        if spot:
            painter.drawRoundedRect(spot, theme.RADIUS, theme.RADIUS)
            painter.setFont(theme.font(bold=True))
            painter.setPen(QColor(ink))
            painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, str(self._all[place].pair))

    def _paint_key(self, painter: QPainter, families: list[str]) -> None:
        left = self.area().right() + theme.GAP
        painter.setFont(theme.font(theme.NOTE, bold=True))
        painter.setPen(QColor(theme.INK))
        painter.drawText(QPointF(left, _KEY_LINE - _RADIUS), "Bridge family")
        painter.setFont(theme.font(theme.NOTE))
        for rank, family in enumerate(families):
            middle = QPointF(left + _RADIUS, (rank + 1.5) * _KEY_LINE)
            _paint_mark(painter, middle, rank)
            painter.setPen(QColor(theme.INK))
            painter.drawText(middle + QPointF(theme.PADDING, _RADIUS), family)


def _paint_mark(painter: QPainter, middle: QPointF, rank: int) -> None:
    """There are more families than colours that stay apart, so the rarer ones change shape."""
    shape, colour = divmod(rank, len(theme.SERIES))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.SERIES[colour]))
    if shape == 0:
        painter.drawEllipse(middle, _RADIUS, _RADIUS)
        return
    corners = (
        [(0, -1.3), (1.2, 1), (-1.2, 1)] if shape == 1 else [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    )
    painter.drawPolygon(QPolygonF([middle + QPointF(x, y) * _RADIUS for x, y in corners]))
