"""A row for each choice: its SVM decision bar, and its cells of the symmetry heat map."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent

from relsim_core import Verdict
from relsim_core.analogy.method.symmetries import SYMMETRIES, score_text
from relsim_core.documents import figures
from relsim_core.documents.heat_scale import HeatScale
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.heat import HeatLegend, heat_colours
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import CENTRE, Cell, Column
from relsim_gui.widgets.table import Table

FIRST_SYMMETRY_COLUMN = 2
_ROW_HEIGHTS = 22, 56
_ALWAYS_IN_VIEW = 5
_GUIDE = (
    "Each symmetry hides one of the four words, and scores how well the other pair's patterns "
    "recall it: in A:B::C:?, the patterns of A:B are tried on C. A true analogy scores well in "
    "all eight. The SVM weighs the scores, with any other features, into the decision value."
)
_MOST_CHOICES_WITH_GUIDE = 2
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


def decision_bar(value: float | None, among: Sequence[float | None], is_pick: bool) -> Cell:
    if value is None:
        return Cell(figures.FAILED, ink=theme.ERROR)
    values = [0.0, *(each or 0.0 for each in among)]
    if len(set(among)) == 1:  # A lone bar is measured against the SVM's margins.
        values += [-1.0, 1.0]
    low, width = min(values), max(values) - min(values) or 1.0
    favourable = theme.ACCENT if is_pick else theme.ACCENT_SOFT
    return Cell(
        figures.signed(value),
        tip=f"Decision value {value:+.4f}",
        bold=is_pick,
        size=theme.NOTE,
        fill=favourable if value > 0 else theme.AGAINST,
        bar=(-low / width, (value - low) / width),
        value=value,
    )


class ScoreTable(Table[int]):
    cell_selected = Signal(int, int)
    """With the places of the choice and of the symmetry."""

    _verdict: Verdict

    def __init__(self) -> None:
        super().__init__("Decisions and symmetry scores", self._columns())
        self.scale = HeatScale()
        self.selected_symmetry = 0
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.verticalHeader().setMinimumSectionSize(_ROW_HEIGHTS[0])
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.scale = HeatScale.of(verdict)
        self.show_rows(range(len(verdict.choices)))
        rows = min(len(verdict.choices), _ALWAYS_IN_VIEW)
        self.setMinimumHeight(
            theme.TALL_ROW_HEIGHT + rows * _ROW_HEIGHTS[0] + 2 * self.frameWidth()
        )
        self._share_height()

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_height()

    def _share_height(self) -> None:
        height = self.viewport().height() // max(1, len(self.rows.rows))
        least, most = _ROW_HEIGHTS
        self.verticalHeader().setDefaultSectionSize(min(max(height, least), most))

    def _columns(self) -> list[Column[int]]:
        decision_tip = "The SVM's decision value. Above 0, it takes the two pairs for analogous."
        mean_tip = "The mean of the eight scores: the paper's baseline, which needs no SVM."
        return [
            Column(self._name, "Choice", "C:D, for the stem A:B", share=30),
            Column(self._bar, "SVM decision", "above 0 is analogous", decision_tip, 23, CENTRE),
            *(
                Column(
                    partial(self._score, place),
                    each.name,
                    each.form.replace(" ", ""),
                    f"{each.form}\nHow well the left pair's patterns recall the hidden word.",
                    10,
                    CENTRE,
                )
                for place, each in enumerate(SYMMETRIES)
            ),
            Column(self._mean, "Mean", "of eight", mean_tip, 10, CENTRE),
        ]

    def _name(self, place: int) -> Cell:
        verdict = self._verdict
        has_rivals = len(verdict.choices) > 1
        is_pick = has_rivals and place == verdict.pick
        is_key = has_rivals and place == verdict.question.answer
        name = f"{choice_letter(place)}  {'✓' if is_key else ''} {verdict.choices[place].pair}"
        tip = [name]
        if is_pick:
            tip.append("The pick.")
        if is_key:
            tip.append("✓ The key's answer.")
        return Cell(
            name,
            tip="\n".join(tip),
            ink=theme.ACCENT_DARK if is_pick else theme.INK,
            bold=is_pick,
        )

    def _bar(self, place: int) -> Cell:
        values = [choice.decision for choice in self._verdict.choices]
        return decision_bar(values[place], values, place == self._verdict.pick)

    def _score(self, symmetry: int, place: int) -> Cell:
        choice = self._verdict.choices[place]
        score = choice.scores[symmetry]

        def tip() -> str:
            asked = score.symmetry.describe(self._verdict.question.stem, choice.pair)
            return f"{score.symmetry.name}   {asked}\n" + (
                "A search failed, so there is no score."
                if score.value is None
                else f"Score {score.value:.4g}, of which {score.borrowed_share:.0%} is borrowed."
            )

        fill, ink = heat_colours(self.scale, score.value)
        return Cell(str(score), tip=tip, ink=ink, fill=fill, size=theme.SMALL, value=score.value)

    def _mean(self, place: int) -> Cell:
        mean = self._verdict.choices[place].mean
        fill, ink = heat_colours(self.scale, mean)
        return Cell(score_text(mean), ink=ink, fill=fill, bold=True, size=theme.SMALL, value=mean)


class Scores(Card):
    def __init__(self) -> None:
        self.table = ScoreTable()
        self.state = EmptyState(self.table)
        self._legend = HeatLegend()
        self._hint = ElidedLabel(size=theme.SMALL, tone="muted")
        self._guide = Paragraph(size=theme.NOTE, tone="neutral")
        heading = row(
            Label("Decisions and the eight symmetries", bold=True), self._hint, self._legend
        )
        heading.setStretch(1, 1)
        super().__init__(heading, self.state, self._guide)

    def show_verdict(self, verdict: Verdict) -> None:
        self.state.say("")
        self.table.show_verdict(verdict)
        self._legend.show_scale(self.table.scale)
        self._legend.setVisible(any(any(choice.symmetries) for choice in verdict.choices))
        hints = ["Click a cell"]
        if verdict.settings.extended:
            hints.append("≈ mostly borrowed")
        if any(score.is_estimated for choice in verdict.choices for score in choice.scores):
            hints.append("≈ estimated")
        if len(verdict.choices) > 1 and verdict.question.answer is not None:
            hints.append("✓ the key")
        self._hint.setText("  ·  ".join(hints))
        self._guide.say(_GUIDE if len(verdict.choices) <= _MOST_CHOICES_WITH_GUIDE else "")

    def say(self, message: str) -> None:
        self.state.say(message)
        self._legend.hide()
        self._hint.setText("")
        self._guide.say("")
