"""The SVM's decision value over two features, with the choices marked on it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from relsim_core.analogy.explain.decision_surface import Surface
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.widgets.pictures import mark_as_picture

_LEFT, _BOTTOM = 54, 36
_RADIUS = 10
_MOST_TICKS = 6
_BAND = 0.25
"""Of decision value, for each step of colour."""
_STRONGEST, _DEEPEST_TINT = 2.0, 0.65
_ALIGN = Qt.AlignmentFlag


@dataclass(frozen=True)
class Slice:
    surface: Surface
    places: list[list[float]]
    """Each choice's, now."""
    decisions: list[float]
    selected: int
    pinned_place: list[float]
    """The selected choice's."""


class SurfacePicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.slice: Slice | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        mark_as_picture(self, "Decision surface")

    def show_slice(self, shown: Slice) -> None:
        self.slice = shown
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (shown := self.slice):
            return
        surface, area = shown.surface, QRectF(self.rect()).adjusted(_LEFT, 4, -4, -_BOTTOM)

        def point(place: list[float]) -> QPointF:
            x = np.interp(place[0], surface.across[[0, -1]], (area.left(), area.right()))
            y = np.interp(place[1], surface.up[[0, -1]], (area.bottom(), area.top()))
            return QPointF(x, y)

        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(area, _image(surface.decisions[::-1]))
            self._paint_axes(painter, area, surface)
            was, now = point(shown.pinned_place), point(shown.places[shown.selected])
            painter.setPen(QPen(QColor(theme.INK), 1.2, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(was, now))
            painter.drawEllipse(was, _RADIUS, _RADIUS)
            painter.setFont(theme.font(theme.SMALL, True))
            for place in sorted(range(len(shown.places)), key=lambda each: each == shown.selected):
                is_selected, centre = place == shown.selected, point(shown.places[place])
                painter.setPen(QPen(QColor(theme.INK if is_selected else theme.SURFACE), 2))
                painter.setBrush(
                    QColor(theme.ACCENT if shown.decisions[place] > 0 else theme.AGAINST)
                )
                disc = QRectF(centre.x() - _RADIUS, centre.y() - _RADIUS, 2 * _RADIUS, 2 * _RADIUS)
                painter.drawEllipse(disc)
                painter.setPen(QColor(theme.SURFACE))
                painter.drawText(disc, _ALIGN.AlignCenter, choice_letter(place))

    def _paint_axes(self, painter: QPainter, area: QRectF, surface: Surface) -> None:
        painter.setFont(theme.font(theme.SMALL))
        painter.setPen(QColor(theme.MUTED))
        line = theme.LINE_HEIGHT
        for share, text in _ticks(surface.across):
            left = area.left() + share * area.width()
            painter.drawLine(QLineF(left, area.bottom(), left, area.bottom() + 3))
            painter.drawText(
                QRectF(left - 30, area.bottom() + 3, 60, line), _ALIGN.AlignCenter, text
            )
        for share, text in _ticks(surface.up):
            top = area.bottom() - share * area.height()
            painter.drawLine(QLineF(area.left() - 3, top, area.left(), top))
            painter.drawText(QRectF(0, top - line / 2, _LEFT - 5, line), _ALIGN.AlignRight, text)
        painter.setPen(QColor(theme.INK))
        under = QRectF(area.left(), self.height() - line, area.width(), line)
        painter.drawText(under, _ALIGN.AlignCenter, surface.features[0])
        painter.save()
        painter.rotate(-90)
        beside = QRectF(-area.bottom(), 0, area.height(), line)
        painter.drawText(beside, _ALIGN.AlignCenter, surface.features[1])
        painter.restore()


def _ticks(axis: Array) -> list[tuple[float, str]]:
    """A few round values, each with how far along the axis it is."""
    low, span = axis[0], np.ptp(axis)
    power = 10 ** np.floor(np.log10(span / _MOST_TICKS))
    step = next(power * each for each in (1, 2, 5, 10) if span <= _MOST_TICKS * power * each)
    values = step * np.arange(np.ceil(low / step), axis[-1] / step) + 0.0
    return [((value - low) / span, f"{value:g}".replace("-", "−")) for value in values]


def _image(decisions: Array) -> QImage:
    """Blue above 0 and orange below, in bands, with a line where the sign changes."""
    ground, ink, above, below = (
        np.array(list(bytes.fromhex(colour[1:])), float)
        for colour in (theme.SURFACE, theme.INK, theme.ACCENT, theme.AGAINST)
    )
    strength = np.minimum(np.ceil(abs(decisions) / _BAND) * _BAND / _STRONGEST, 1) * _DEEPEST_TINT
    hues = np.where(decisions[..., None] > 0, above, below)
    colours = ground + strength[..., None] * (hues - ground)
    cells_from_zero = abs(decisions) / (np.hypot(*np.gradient(decisions)) + np.finfo(float).eps)
    colours += np.clip(1 - cells_from_zero, 0, 1)[..., None] * (ink - colours)
    height, width = decisions.shape
    pixels = colours.astype(np.uint8).tobytes()
    return QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
