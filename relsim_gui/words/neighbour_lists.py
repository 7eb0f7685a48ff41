"""The models' neighbours side by side, and under them each model's score for the compared words."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import isnan

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from relsim_core.documents.figures import signed
from relsim_core.symmetric.similarity import ScoredWord
from relsim_gui import theme
from relsim_gui.widgets.cell_painting import paint_cell, paint_tile
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel
from relsim_gui.widgets.layouts import column, holder, row
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.words.lookup import LookupResult, ModelNeighbours

_ROW_HEIGHT = 23
_SCORE_WIDTH = 32
_OPPOSITE = "↔"
_SUBTITLES = {
    "default": "our best model",
    "first-order": "share a pattern",
    "second-order": "share partners",
    "antonym": "less opposites",
    "third-order": "smoothed",
    "bag-of-words": "share a topic",
    "skip-gram": "share a topic",
    "joint": "SPs + skip-gram",
}
_HINT = (
    f"Click a neighbour to compare it; double-click to go to it.  {_OPPOSITE} marks an opposite."
)
_COLOURS = "Blue: symmetric patterns.  Orange: nearby words.  Grey: blends and imports."
_MEANING_SHARE = 2


class WordTable(Table[int]):
    """A column for each model. A cell's `detail` is its score."""

    picked = Signal(str)
    opened = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name, [Column(lambda _: Cell(""))], _ROW_HEIGHT)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setMouseTracking(True)
        self._hovered = ""
        self._contents: Sequence[object] = [None]

    def refill(
        self, length: int, columns: Sequence[Column[int]], contents: Sequence[object]
    ) -> None:
        """A slider refills it many times a second, so only a column whose `contents` is another
        object is repainted, and the scroll position is kept."""
        old, self._contents = self._contents, contents
        titles = [[(c.title, c.subtitle) for c in side] for side in (columns, self.rows.columns)]
        if not length or length != len(self.rows.rows) or titles[0] != titles[1]:
            self.show_rows(range(length), columns)
            return
        for place, each in enumerate(columns):
            if contents[place] is not old[place]:
                self.rows.replace_column(place, each)

    def paint_index(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        cell, rect = self.rows.cell(row, column), rect.adjusted(1, 1, -theme.GAP // 2, -1)
        if cell.bar:
            bar = QRectF(rect)
            paint_tile(painter, bar, theme.FAINT)
            bar.setWidth(bar.width() * cell.bar[1])
            paint_tile(painter, bar, cell.fill)
        is_current = self.hasFocus() and self.currentIndex() == self.rows.index(row, column)
        if is_current or (cell.bar and cell.value == self._hovered):
            painter.setPen(QColor(theme.ACCENT))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(rect), theme.RADIUS, theme.RADIUS)
        word = Cell(cell.text, ink=cell.ink, bold=cell.bold, size=cell.size)
        paint_cell(painter, rect, word, Qt.AlignmentFlag.AlignLeft)
        # In a narrow column the word comes first; the bar and the tooltip still give its score.
        width = QFontMetrics(theme.font(cell.size, cell.bold)).horizontalAdvance(cell.text)
        if width + _SCORE_WIDTH + theme.GAP // 2 <= rect.width():
            score = Cell(cell.detail, ink=theme.MUTED, size=theme.SMALL)
            paint_cell(painter, rect, score, Qt.AlignmentFlag.AlignRight)

    # Qt's own click signals forget the first of two clicks once the model has been reset.
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if word := self._word(self.indexAt(event.position().toPoint())):
            self.picked.emit(word)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if word := self._word(self.indexAt(event.position().toPoint())):
            self.opened.emit(word)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._word(self.indexAt(event.position().toPoint())))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        word = self._word(self.currentIndex())
        if word and event.key() == Qt.Key.Key_Space:
            self.picked.emit(word)
        elif word and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(word)
        else:
            super().keyPressEvent(event)

    def _word(self, index: QModelIndex) -> str:
        cell = self.rows.cell(index.row(), index.column()) if index.isValid() else Cell("")
        return str(cell.value) if cell.bar else ""

    def _hover(self, word: str) -> None:
        if word != self._hovered:
            self._hovered = word
            shape = Qt.CursorShape.PointingHandCursor if word else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            self.viewport().update()


class NeighbourLists(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.neighbours, self.compared = WordTable("Neighbours"), WordTable("Compared words")
        self.neighbours.horizontalHeader().show()
        self.neighbours.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.compared.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._word = ""
        self._caption = ElidedLabel(size=theme.SMALL, bold=True)
        self._caption.setContentsMargins(5, 2, 0, 0)
        compared = row(self.compared, theme.SCROLL_BAR, gap=0)
        self._below = holder(column(self._caption, compared, gap=2))
        self._legend = ElidedLabel(size=theme.SMALL, tone="muted")
        layout = column(self.neighbours, self._below, self._legend)
        layout.setStretch(0, 1)
        self.state = EmptyState(holder(layout))
        self.setLayout(column(self.state))

    def show_result(self, result: LookupResult, explanations: Mapping[str, str]) -> None:
        by_model, selection = result.by_model, result.request.selection
        if not by_model:
            self.state.say("Every model is hidden. Tick one under Models, on the left.")
            return
        if not any(each.neighbours for each in by_model) and result.details.is_unknown(
            selection.word
        ):
            self.state.say("Neighbours are listed here for a known word. Try another spelling.")
            return
        columns = [
            Column(
                partial(_neighbour_cell, each),
                each.model,
                _SUBTITLES.get(each.model, "imported"),
                explanations[each.model],
            )
            for each in by_model
        ]
        longest = max(1, *(len(each.neighbours) for each in by_model))
        scores = [Column(partial(_compared_cell, each), each.model) for each in by_model]
        contents = by_model
        if result.meanings:
            columns.append(_meaning_column(by_model[0].neighbours, result))
            scores.append(_meaning_column(by_model[0].compared, result))
            contents = [by_model[0], by_model[0]]
        self.neighbours.refill(longest, columns, contents)
        self.compared.refill(len(selection.others), scores, contents)
        self._legend.setText(_HINT if len(by_model) == 1 else f"{_HINT}  {_COLOURS}")
        if selection.word != self._word:
            self._word = selection.word
            self.neighbours.scrollToTop()
        self.compared.setFixedHeight(_ROW_HEIGHT * len(selection.others))
        which = "the" if len(by_model) == 1 else "each"
        self._caption.setText(f"How near {which} model puts {' and '.join(selection.others)}")
        self._below.setVisible(bool(selection.others))
        self.state.say("")


def _meaning_column(words: Sequence[ScoredWord], result: LookupResult) -> Column[int]:
    def cell(place: int) -> Cell:
        meaning = result.meanings.get(words[place].word, "") if place < len(words) else ""
        return Cell(meaning, ink=theme.MUTED, size=theme.NOTE)

    subtitle = f"WordNet's likeliest sense beside “{result.request.selection.word}”"
    return Column(cell, "Meaning", subtitle, share=_MEANING_SHARE)


def _neighbour_cell(ranking: ModelNeighbours, place: int) -> Cell:
    if place < len(ranking.neighbours):
        return _cell(ranking, ranking.neighbours[place])
    if place:
        return Cell("")
    why = f"{ranking.model} has too little evidence about this word to list any neighbour."
    return Cell("no neighbours", tip=why, ink=theme.MUTED, size=theme.NOTE)


def _compared_cell(ranking: ModelNeighbours, place: int) -> Cell:
    scored = ranking.compared[place]
    if isnan(scored.score):
        why = f"{ranking.model} has no evidence about one of the two words."
        return Cell("no score", tip=why, ink=theme.MUTED, size=theme.NOTE)
    return _cell(ranking, scored)


def _fill(model: str) -> str:
    if model in ("first-order", "second-order", "antonym", "third-order"):
        return theme.SIMILAR_BAR
    return theme.RELATED_BAR if model in ("bag-of-words", "skip-gram") else theme.MIXED_BAR


def _cell(ranking: ModelNeighbours, scored: ScoredWord) -> Cell:
    best = max(each.score for each in (scored, *ranking.neighbours[:1]))
    return Cell(
        f"{_OPPOSITE} {scored.word}" if scored.opposite else scored.word,
        signed(scored.score).removeprefix("+"),
        f"{scored.word}: {scored.score:.3f} by {ranking.model}\n"
        + ("It is an opposite.\n" if scored.opposite else "")
        + "Click to compare it; double-click to go to it.",
        value=scored.word,
        about=scored.word,
        bold=any(each.word.lower() == scored.word.lower() for each in ranking.compared),
        size=theme.NOTE,
        fill=_fill(ranking.model),
        bar=(0, scored.score / best if scored.score > 0 else 0),
    )
