"""The eight symmetries of one choice, each drawn as its four words beside its score."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from relsim_core import Verdict
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.documents.heat_scale import HeatScale
from relsim_gui import theme
from relsim_gui.widgets.figure_caption import describe_figure
from relsim_gui.widgets.heat import heat_colours
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.symmetry_drawing import paint_symmetry
from relsim_gui.widgets.table import Table

_ROW_HEIGHTS = 44, 90
_DRAWING_HEIGHT = 48


class SymmetryList(Table[SymmetryScore]):
    def __init__(self) -> None:
        columns = [
            Column(self._words, share=74),
            Column(self._score, share=26, align=Qt.AlignmentFlag.AlignHCenter),
        ]
        super().__init__("The eight symmetries", columns)

    def show_choice(self, verdict: Verdict, place: int) -> None:
        self._pairs = verdict.question.stem, verdict.choices[place].pair
        self._scale = HeatScale.of(verdict)
        describe_figure(self, f"For {self._pairs[1]}.", self._scale)
        self.show_rows(verdict.choices[place].scores)

    def paint_index(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        if row == self.selected_row:
            painter.fillRect(rect, theme.ACCENT_TINT)
        inset = max(4, (rect.height() - _DRAWING_HEIGHT) // 2)
        if column:
            super().paint_index(painter, rect.adjusted(0, inset - 1, -2, 1 - inset), row, column)
            return
        if row == self.selected_row:
            painter.fillRect(rect.left(), rect.top(), 3, rect.height(), theme.ACCENT)
        places = self.rows.rows[row].symmetry.places(*self._pairs)
        paint_symmetry(painter, QRectF(rect.adjusted(7, inset, -5, -inset)), places)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        least, most = _ROW_HEIGHTS
        height = min(max(self.viewport().height() // 8, least), most)
        self.verticalHeader().setDefaultSectionSize(height)

    def _words(self, score: SymmetryScore) -> Cell:
        asked = score.symmetry.describe(*self._pairs)
        tip = f"Do the patterns of {score.given.pair} recall “{score.hidden_word}”?"
        return Cell(asked, tip=f"{asked}\n{tip}")

    def _score(self, score: SymmetryScore) -> Cell:
        fill, ink = heat_colours(self._scale, score.value)
        name = score.symmetry.name
        return Cell(name, str(score), ink=ink, detail_ink=ink, fill=fill, bold=True)
