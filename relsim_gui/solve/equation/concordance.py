"""Contexts lined up on the pair, and sorted by any part."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QComboBox

from relsim_core.analogy.explain.concordance import ConcordanceLine
from relsim_gui import theme
from relsim_gui.solve.contexts import ContextSearch, sentence_cell
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.cell_painting import paint_cell
from relsim_gui.widgets.labels import Label, Paragraph
from relsim_gui.widgets.layouts import column, row
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_ALIGN = Qt.AlignmentFlag
_ORDERS: dict[str, Callable[[ConcordanceLine], Any]] = {
    "As found": lambda line: 0,
    "Before": lambda line: line.leftwards,
    "X": lambda line: line.first.lower(),
    "Between": lambda line: line.between.lower(),
    "Y": lambda line: line.second.lower(),
    "After": lambda line: line.after.lower(),
    "Origin": lambda line: (
        -line.occurrence.context.times,
        _natural(line.occurrence.context.origin),
    ),
    "Counted for": lambda line: (str(line.occurrence.pair), line.remark),
}


def _natural(origin: str) -> list[str]:
    """Line 9 comes before line 10."""
    return [part.zfill(12) if part.isdecimal() else part for part in origin.split()]


class _Lines(Table[ConcordanceLine]):
    def paint_index(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        """The left side loses its start, not the words nearest the pair."""
        cell, align = self.rows.cell(row, column), self.rows.columns[column].align
        if align == _ALIGN.AlignRight:
            metrics = QFontMetrics(theme.font(cell.size, cell.bold))
            text = metrics.elidedText(cell.text, Qt.TextElideMode.ElideLeft, rect.width() - 6)
            cell = replace(cell, text=text)
        paint_cell(painter, rect, cell, align)


class Concordance(ContextSearch):
    def __init__(self, tasks: Tasks) -> None:
        self.table = _Lines("Concordance", [Column(_counted_for, "Counted for")], 22)
        super().__init__(tasks, self.table)
        self._lines: list[ConcordanceLine] = []
        self._backwards = False
        self.order = QComboBox()
        self.order.setAccessibleName("Sort the concordance by")
        self.order.addItems(list(_ORDERS))
        top = row(self.caption, Label("Sort", theme.SMALL, tone="muted"), self.order)
        top.setStretch(0, 1)
        self.sentence = Paragraph()
        self.sentence.setTextFormat(Qt.TextFormat.RichText)
        self.sentence.hide()
        self.setLayout(column(top, self.sentence, self.state))
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.table.horizontalHeader().setSectionsClickable(True)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_column)
        self.order.textActivated.connect(self._sort_by)
        self._sorted_by = self.order.currentText()

    def show_lines(self, lines: list[ConcordanceLine]) -> None:
        self._lines = lines
        self.sentence.say(sentence_cell(self.sentences[0]).html if self.sentences else "")
        ordered = sorted(lines, key=_ORDERS[self._sorted_by], reverse=self._backwards)
        self.table.show_rows(ordered, self._columns())

    def say(self, message: str) -> None:
        super().say(message)
        self.sentence.hide()

    def _sort_by_column(self, place: int) -> None:
        self._sort_by(self.table.rows.columns[place].title.rstrip(" ↑↓"))

    def _sort_by(self, title: str) -> None:
        """The same title again turns the order round."""
        self._backwards = title == self._sorted_by and not self._backwards
        self._sorted_by = title
        self.order.setCurrentText(title)
        if self._lines:
            self.show_lines(self._lines)

    def _columns(self) -> list[Column[ConcordanceLine]]:
        columns: list[Column[ConcordanceLine]] = [
            Column(_part("before"), "Before", share=24, align=_ALIGN.AlignRight),
            Column(_part("first", bold=True), "X", share=12, align=_ALIGN.AlignRight),
            Column(_part("between"), "Between", share=12, align=_ALIGN.AlignHCenter),
            Column(_part("second", bold=True), "Y", share=11),
            Column(_part("after"), "After", share=22),
            Column(self._origin, "Origin", share=24 if self._source.has_sentences else 9),
            Column(_counted_for, "Counted for", share=16),
        ]
        if not self._source.has_sentences:
            columns = [each for each in columns if each.title not in ("Before", "After")]
        arrow = " ↑" if self._backwards else " ↓"
        return [
            replace(each, title=each.title + arrow) if each.title == self._sorted_by else each
            for each in columns
        ]

    def _origin(self, line: ConcordanceLine) -> Cell:
        return Cell(self.origin(line), ink=theme.MUTED, size=theme.SMALL)


def _part(name: str, bold: bool = False) -> Callable[[ConcordanceLine], Cell]:
    def cell(line: ConcordanceLine) -> Cell:
        ink = theme.BORROWED if line.occurrence.lender else theme.ACCENT_DARK
        return Cell(
            getattr(line, name),
            tip=line.occurrence.context.text,
            ink=ink if bold else theme.INK,
            bold=bold,
            size=theme.NOTE,
        )

    return cell


def _counted_for(line: ConcordanceLine) -> Cell:
    occurrence = line.occurrence
    if occurrence.by_skipping:
        return Cell("not counted", tip=line.remark, ink=theme.BORROWED, size=theme.SMALL)
    text = f"lent to {occurrence.pair}" if occurrence.lender else str(occurrence.pair)
    ink = theme.BORROWED if occurrence.lender else theme.MUTED
    return Cell(text, tip=line.remark, ink=ink, size=theme.SMALL, about=occurrence.pair)
