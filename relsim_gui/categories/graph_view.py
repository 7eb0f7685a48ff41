"""The words on their graph, coloured by label, with lines from the selected word's voters."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from relsim_gui import theme
from relsim_gui.categories import wording
from relsim_gui.widgets.labels import tooltip

if TYPE_CHECKING:
    from relsim_core.symmetric.categories.layout import WordMap
    from relsim_core.symmetric.categories.sorting import Standing, Vote

_CELL_WIDTH, _CELL_HEIGHT = 100, 32
_PILL_HEIGHT = 22
_THICKEST_VOTE = 4.5
_VOTES_DRAWN = 8
_DEEPEST_HEAT = 0.45


class GraphView(QWidget):
    chosen = Signal(str)
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The graph of words")
        self.setMouseTracking(True)
        self.map: WordMap | None = None
        self.standings: dict[str, Standing] = {}
        self._round = 0
        self._top_score = 1.0
        self._selected = ""
        self._votes: Sequence[Vote] = ()

    def show_round(
        self, standings: Sequence["Standing"], round_: int, top_score: float = 1.0
    ) -> None:
        """A member that scores `top_score` gets the deepest blue."""
        self._top_score = top_score
        self.standings, self._round = {each.word: each for each in standings}, round_
        self.update()

    def show_votes(self, word: str, votes: Sequence["Vote"]) -> None:
        self._selected, self._votes = word, votes
        self.update()

    def pill(self, word: str) -> QRectF:
        assert self.map
        text = QFontMetrics(theme.font(theme.NOTE, self.standings[word].is_seed))
        width = min(
            text.horizontalAdvance(f"✓ {word}") + 14, self.width() / self.map.grid.columns - 3
        )
        pill = QRectF(0, 0, width, _PILL_HEIGHT)
        pill.moveCenter(self._centre(word))
        return pill

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.map:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.LINE), 1))
            for one, other in self.map.edges:
                painter.drawLine(self._centre(one), self._centre(other))
            if self._selected in self.standings:
                self._paint_votes(painter)
            for standing in self.standings.values():
                self._paint_word(painter, standing)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if word := self._word_at(event.position()):
            self.chosen.emit(word)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        word = self._word_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if word else Qt.CursorShape.ArrowCursor)
        self.setToolTip(tooltip(word and f"{word}: click to see its votes"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def _paint_votes(self, painter: QPainter) -> None:
        strongest = max((abs(vote.pull) for vote in self._votes), default=0)
        for vote in reversed(self._votes[:_VOTES_DRAWN]):
            if vote.voter in self.standings and vote.pull:
                share = abs(vote.pull) / strongest
                colour = QColor(wording.STRONG[vote.pull > 0])
                colour.setAlphaF(0.45 + 0.45 * share)
                painter.setPen(QPen(colour, 1 + (_THICKEST_VOTE - 1) * share))
                painter.drawLine(self._centre(vote.voter), self._centre(self._selected))

    def _paint_word(self, painter: QPainter, standing: "Standing") -> None:
        pill, member, is_seed = self.pill(standing.word), standing.member, standing.is_seed
        fill = (wording.INK if is_seed else wording.TINT)[member]
        if member and standing.score and not is_seed:
            fill, _ = theme.heat(_DEEPEST_HEAT * min(standing.score / self._top_score, 1) ** 2)
        if standing.word == self._selected:
            outline = QPen(QColor(theme.INK), 2.2)
        elif standing.round == self._round and not is_seed:
            outline = QPen(QColor(wording.STRONG[member]), 1.6)
        else:
            outline = QPen(QColor(theme.EDGE if member is None else fill).darker(108), 1)
        painter.setPen(outline)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(pill, _PILL_HEIGHT / 2, _PILL_HEIGHT / 2)
        painter.setFont(theme.font(theme.NOTE, is_seed))
        painter.setPen(QColor(theme.SURFACE if is_seed else wording.INK[member]))
        text = standing.word if member is None else f"{wording.SIGN[member]} {standing.word}"
        room = int(pill.width()) - 6
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)

    def _centre(self, word: str) -> QPointF:
        assert self.map
        x, y = self.map.places[word]
        return QPointF(x * self.width(), y * self.height())

    def _word_at(self, point: QPointF) -> str:
        return next((word for word in self.standings if self.pill(word).contains(point)), "")


def room_in(widget: QWidget) -> tuple[int, int]:
    """How many columns and rows of words fit."""
    return max(2, widget.width() // _CELL_WIDTH), max(2, widget.height() // _CELL_HEIGHT)
