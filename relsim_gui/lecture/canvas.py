"""Drawing on a slide, in units that scale with the screen. All text is drawn as plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from relsim_gui import theme
from relsim_gui.lecture.rectangles import inset

LEAST_WIDTH, LEAST_HEIGHT = 1280, 800
MARGIN = 56
SMALL, BODY, LARGE, TITLE, HUGE = 24, 32, 40, 52, 92
LEFT, CENTRE, RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter
    for side in (
        Qt.AlignmentFlag.AlignLeft,
        Qt.AlignmentFlag.AlignHCenter,
        Qt.AlignmentFlag.AlignRight,
    )
)
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_ELIDE = Qt.TextElideMode.ElideRight
_LEAST_SIZE = 18
_CHIP_HEIGHT = 1.6


@dataclass(frozen=True)
class Run:
    text: str
    ink: str = ""
    bold: bool = False


Line = str | Sequence[Run]
StateChange = dict[str, int]
"""The fields of the state that a click sets."""


def side_ink(side: int) -> str:
    """A pair's first word, and X, always have one colour, and its second word the other."""
    return (theme.ACCENT, theme.ERROR)[side]


class Canvas:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        self.texts: list[str] = []
        """All that was written, for screen readers."""
        self.targets: list[tuple[QRectF, StateChange]] = []

    def width(self, line: Line, size: float, bold: bool = False) -> float:
        return sum(_advance(run.text, int(size), run.bold) for run in _runs(line, "", bold))

    def text(
        self,
        rect: QRectF,
        line: Line,
        size: float = BODY,
        ink: str = "",
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
    ) -> None:
        """One line. It shrinks to fit, and only then is cut short."""
        runs = _runs(line, ink, bold)
        self.texts.append("".join(run.text for run in runs))
        size = min(size, rect.height() / 1.15)
        needed = self.width(runs, size)
        if needed > rect.width():
            size = max(size * rect.width() / needed - 1, min(size, _LEAST_SIZE))
        spare = max(rect.width() - self.width(runs, size), 0)
        left = rect.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
        baseline = rect.center().y() + _metrics(size, False).capHeight() / 2
        for run in runs:
            fitted, room = run.text, rect.right() - left + 2
            if (advance := _advance(fitted, int(size), run.bold)) > room:
                fitted = _metrics(size, run.bold).elidedText(fitted, _ELIDE, room)
            if fitted.strip():
                self._set_style(size, run.bold, run.ink or ink)
                self.painter.drawText(QPointF(left, baseline), fitted)
            left += advance

    def paragraph(
        self,
        rect: QRectF,
        text: str,
        size: float = BODY,
        ink: str = "",
        align: Qt.AlignmentFlag = TOP,
        bold: bool = False,
    ) -> float:
        """Wraps, shrinks to fit, and gives the height that it took."""
        self.texts.append(text)
        text = text.replace(" : ", "\xa0:\xa0")  # A pair stays on one line.
        flags = align | Qt.TextFlag.TextWordWrap
        while True:
            taken = _metrics(size, bold).boundingRect(rect, flags, text)
            fits = taken.height() <= rect.height() and taken.width() <= rect.width()
            if fits or size <= _LEAST_SIZE:
                break
            size -= 2
        self._set_style(size, bold, ink)
        self.painter.drawText(rect, flags, text)
        return min(taken.height(), rect.height())

    def paragraph_height(self, rect: QRectF, text: str, size: float) -> float:
        return _metrics(size, False).boundingRect(rect, Qt.TextFlag.TextWordWrap, text).height()

    def tile(self, rect: QRectF, fill: str = "", edge: str = "", radius: float = 12) -> None:
        self.painter.setPen(QPen(QColor(edge), 4) if edge else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(rect, radius, radius)

    def rule(self, rect: QRectF) -> None:
        """Along the top of the rectangle."""
        self.painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 2), QColor(theme.LINE))

    def chips(
        self, rect: QRectF, lines: Sequence[Line], size: float = BODY, fill: str = ""
    ) -> list[QRectF]:
        """As many as fit, from left to right and then down. Gives where each went."""
        size = min(size, rect.height() / _CHIP_HEIGHT)
        placed = [
            chip for chip in self._flow(rect, lines, size) if chip.bottom() <= rect.bottom() + 1
        ]
        for chip, line in zip(placed, lines, strict=False):
            self.tile(chip, fill or theme.CANVAS, radius=size / 3)
            self.text(inset(chip, size / 2), line, size, align=CENTRE)
        return placed

    def chips_height(self, rect: QRectF, lines: Sequence[Line], size: float) -> float:
        return self._flow(rect, lines, size)[-1].bottom() - rect.top()

    def _flow(self, rect: QRectF, lines: Sequence[Line], size: float) -> list[QRectF]:
        height, gap = size * _CHIP_HEIGHT, size / 3
        left, top, placed = rect.left(), rect.top(), []
        for line in lines:
            width = min(self.width(line, size) + size + 2, rect.width())
            if left + width > rect.right() + 1:
                left, top = rect.left(), top + height + gap
            placed.append(QRectF(left, top, width, height))
            left += width + gap
        return placed

    def _set_style(self, size: float, bold: bool, ink: str) -> None:
        self.painter.setFont(_font(max(int(size), 1), bold))
        self.painter.setPen(QColor(ink or theme.INK))


def _runs(line: Line, ink: str, bold: bool) -> Sequence[Run]:
    return [Run(line, ink, bold)] if isinstance(line, str) else line


def _metrics(size: float, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(max(int(size), 1), bold))


@lru_cache(4096)
def _advance(text: str, size: int, bold: bool) -> float:
    return _metrics(size, bold).horizontalAdvance(text)


@cache
def _font(size: int, bold: bool) -> QFont:
    """Hinting fits letters to pixels, which spoils their spacing once they are scaled."""
    font = QFont(theme.font(size, bold))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
