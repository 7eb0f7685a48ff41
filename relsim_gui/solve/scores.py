"""The heat map: a row for each choice, and a column for each symmetry."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from relsim_core import Verdict
from relsim_core.analogy.method.symmetries import SYMMETRIES, score_text
from relsim_core.documents.heat_scale import HeatScale
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.choice_table import ChoiceRow
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.figure_caption import choices_in_words, describe_figure
from relsim_gui.widgets.heat import HeatLegend, heat_colours
from relsim_gui.widgets.labels import ElidedLabel, Paragraph, explained
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import CENTRE, Cell, Column
from relsim_gui.widgets.table import FillingTable

FIRST_SYMMETRY_COLUMN = 1
_ROW_HEIGHTS = 16, 44
_GUIDE = (
    "Each symmetry hides one of the four words, and scores how well the other pair's patterns "
    "recall it. A true analogy scores well in all eight."
)
_MOST_CHOICES_WITH_GUIDE = 2
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class ScoreTable(FillingTable[int]):
    cell_selected = Signal(int, int)
    """With the places of the choice and of the symmetry."""

    _verdict: Verdict

    def __init__(self) -> None:
        super().__init__("Symmetry scores", self._columns(), _ROW_HEIGHTS)
        self.scale = HeatScale()
        self.selected_symmetry = 0
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.scale = HeatScale.of(verdict)
        describe_figure(self, choices_in_words(verdict.question), self.scale)
        self.show_rows(range(len(verdict.choices)))

    def select(self, choice: int, symmetry: int | None = None) -> None:
        """Without a symmetry, the choice's strongest; among zeros, the one with most patterns."""
        if symmetry is None:
            scores = self._verdict.choices[choice].scores
            strengths = [(score.value or 0.0, len(score.given.patterns)) for score in scores]
            symmetry = strengths.index(max(strengths))
        if (choice, symmetry) != (self.selected_row, self.selected_symmetry):
            self.selected_row, self.selected_symmetry = choice, symmetry
            self.setCurrentIndex(self.rows.index(choice, FIRST_SYMMETRY_COLUMN + symmetry))
            self.viewport().update()
            self.cell_selected.emit(choice, symmetry)

    def describe(self, place: int, symmetry: int) -> str:
        """What a cell asks, and its figure."""
        choice = self._verdict.choices[place]
        score = choice.scores[symmetry]
        asked = score.symmetry.describe(self._verdict.question.stem, choice.pair)
        opening = f"{score.symmetry.name}   {asked}\n"
        if score.value is None:
            return f"{opening}A search failed, so there is no score."
        estimated = ", estimated" if score.is_estimated else ""
        share = score.borrowed_share
        borrowed = f", of which {share:.0%} is borrowed" if share else ""
        return f"{opening}Score {score_text(score.value)}{estimated}{borrowed}."

    def paint_index(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        super().paint_index(painter, rect, row, column)
        if (row, column - FIRST_SYMMETRY_COLUMN) == (self.selected_row, self.selected_symmetry):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(theme.RING), 3))
            ring = QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5)
            painter.drawRoundedRect(ring, theme.RADIUS, theme.RADIUS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index: QModelIndex = self.indexAt(event.position().toPoint())
        if index.isValid():
            symmetry = index.column() - FIRST_SYMMETRY_COLUMN
            self.select(index.row(), symmetry if 0 <= symmetry < len(SYMMETRIES) else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES and self.selected_row is not None:
            down, right = _MOVES[event.key()]
            self.select(
                (self.selected_row + down) % len(self.rows.rows),
                (self.selected_symmetry + right) % len(SYMMETRIES),
            )
        else:
            event.ignore()

    def _columns(self) -> list[Column[int]]:
        mean_tip = "The mean of the eight scores: the paper's baseline, which needs no SVM."
        return [
            Column(self._name, "Choice", share=56),
            *(
                Column(partial(self._score, place), each.name, "", each.explanation, 10, CENTRE)
                for place, each in enumerate(SYMMETRIES)
            ),
            Column(self._mean, "Mean", "", mean_tip, 22, CENTRE),
        ]

    def _name(self, place: int) -> Cell:
        is_pick = ChoiceRow(self._verdict, place).is_pick
        return Cell(
            f"{choice_letter(place)}  {self._verdict.choices[place].pair}",
            ink=theme.ACCENT_DARK if is_pick else theme.INK,
            bold=is_pick,
            size=theme.NOTE,
            about=self._verdict.choices[place].pair,
        )

    def _score(self, symmetry: int, place: int) -> Cell:
        score = self._verdict.choices[place].scores[symmetry]
        return self._tile(score.value, str(score), partial(self.describe, place, symmetry))

    def _mean(self, place: int) -> Cell:
        mean = self._verdict.choices[place].mean
        return self._tile(mean, score_text(mean), f"Mean of the eight: {score_text(mean)}")

    def _tile(self, value: float | None, text: str, tip: str | Callable[[], str]) -> Cell:
        fill, ink = heat_colours(self.scale, value)
        mark = "!" if value is None else "" if value else "0"
        return Cell(text, tip=tip, ink=ink, fill=fill, size=theme.SMALL, mark=mark, value=value)


class Scores(Card):
    def __init__(self) -> None:
        self.table = ScoreTable()
        self.state = EmptyState(self.table)
        self.selected = Paragraph(size=theme.SMALL, tone="muted")
        self._legend = HeatLegend()
        self._guide = Paragraph(size=theme.SMALL, tone="muted")
        title = explained(ElidedLabel("The eight symmetries", bold=True), "symmetry score")
        heading = row(title, self._legend)
        heading.setStretch(0, 1)
        super().__init__(heading, self._guide, self.state, self.selected)
        self.table.cell_selected.connect(self._describe)

    def show_verdict(self, verdict: Verdict) -> None:
        self.state.say("")
        self.table.show_verdict(verdict)
        self._legend.show_scale(self.table.scale)
        self._legend.setVisible(any(any(choice.symmetries) for choice in verdict.choices))
        self._guide.say(_GUIDE if len(verdict.choices) <= _MOST_CHOICES_WITH_GUIDE else "")

    def say(self, message: str) -> None:
        self.state.say(message)
        for each in (self._legend, self._guide, self.selected):
            each.hide()

    def _describe(self, choice: int, symmetry: int) -> None:
        self.selected.say(self.table.describe(choice, symmetry))
