"""What an exported figure needs to stand alone: its title, its subject and its scale."""

from dataclasses import dataclass
from math import log10

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QWidget

from relsim_core.analogy.method.symmetries import score_text
from relsim_core.documents.heat_scale import HeatScale
from relsim_core.text.pairs import Question, choice_letter
from relsim_gui import theme

_NOTE, _SCALE = "figure-note", "figure-scale"
_LEAST_WIDTH = 380
_SCALE_HEIGHT, _RAMP_HEIGHT, _RAMP_WIDTH, _RAMP_STEPS = 54, 12, 280, 56
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def describe_figure(widget: QWidget, note: str = "", scale: HeatScale | None = None) -> None:
    """Gives its exports what the window says beside it: whose numbers, and what the colours are."""
    widget.setProperty(_NOTE, note)
    widget.setProperty(_SCALE, scale)


def choices_in_words(question: Question) -> str:
    pairs = enumerate(question.choices)
    return ", ".join(f"{choice_letter(place)} is {pair}" for place, pair in pairs) + "."


@dataclass(frozen=True)
class FigureCaption:
    title: str
    text: str
    scale: HeatScale | None
    figure: QSize

    @staticmethod
    def of(widget: QWidget, subject: str) -> "FigureCaption":
        text = "\n".join(filter(None, (subject, widget.property(_NOTE))))
        return FigureCaption(widget.accessibleName(), text, widget.property(_SCALE), widget.size())

    @property
    def size(self) -> QSize:
        """Of the figure with its caption."""
        below = _SCALE_HEIGHT if self.scale else 0
        height = self.corner.y() + self.figure.height() + below + theme.PADDING
        return QSize(self._width + 2 * theme.PADDING, height)

    @property
    def corner(self) -> QPoint:
        """Where the figure goes."""
        return QPoint(theme.PADDING, self._boxes()[1].bottom() + theme.GAP)

    def paint(self, painter: QPainter) -> None:
        title, text = self._boxes()
        painter.setPen(QColor(theme.INK))
        painter.setFont(theme.font(theme.TITLE, bold=True))
        painter.drawText(title, _WRAPPED, self.title)
        painter.setFont(theme.font(theme.NOTE))
        painter.drawText(text, _WRAPPED, self.text)
        if self.scale:
            _paint_scale(painter, self.corner.y() + self.figure.height() + theme.GAP, self.scale)

    @property
    def _width(self) -> int:
        return max(self.figure.width(), _LEAST_WIDTH)

    def _boxes(self) -> list[QRect]:
        boxes, top = [], theme.PADDING
        fonts = theme.font(theme.TITLE, bold=True), theme.font(theme.NOTE)
        for text, font in zip((self.title, self.text), fonts, strict=True):
            box = QRect(theme.PADDING, top, self._width, 0)
            box.setHeight(QFontMetrics(font).boundingRect(box, _WRAPPED, text).height() + 2)
            boxes.append(box)
            top += box.height()
        return boxes


def _paint_scale(painter: QPainter, top: int, scale: HeatScale) -> None:
    line, left, step = theme.LINE_HEIGHT, 4 * theme.PADDING, _RAMP_WIDTH / _RAMP_STEPS
    painter.setFont(theme.font(theme.SMALL))
    painter.drawText(theme.PADDING, top + line - 4, "Symmetry score, on a log scale")
    for place in range(_RAMP_STEPS):
        fill, _ = theme.heat(place / (_RAMP_STEPS - 1))
        painter.fillRect(QRectF(left + place * step, top + line, step + 0.5, _RAMP_HEIGHT), fill)
    for power in range(round(log10(scale.low)), round(log10(scale.high)) + 1):
        middle = left + scale.level(10.0**power) * _RAMP_WIDTH
        label = QRectF(middle - left, top + line + _RAMP_HEIGHT + 2, 2 * left, line)
        bound = "≤ " if middle == left else ""
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, bound + score_text(10.0**power))
