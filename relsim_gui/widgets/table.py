"""A table of `Cell`s. It never measures its contents, so its length costs nothing."""

from collections.abc import Sequence
from typing import Any, Generic

from PySide6.QtCore import QItemSelection, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from relsim_core import Pair
from relsim_gui import theme
from relsim_gui.widgets.cell_painting import paint_cell
from relsim_gui.widgets.pair_links import open_pair
from relsim_gui.widgets.rows import Cell, Column, Index, Row, RowsModel

_ALWAYS_IN_VIEW = 5


class Table(QTableView, Generic[Row]):
    row_selected = Signal(int)
    opens_pairs = True
    """Whether a double click on a cell opens the pair that it is about."""

    def __init__(
        self, name: str, columns: Sequence[Column[Row]], row_height: int = theme.ROW_HEIGHT
    ) -> None:
        super().__init__()
        self.rows = RowsModel(columns, self)
        self.selected_row: int | None = None
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Header(self))
        self.setModel(self.rows)
        self.setItemDelegate(_CellDelegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setVisible(any(column.title for column in columns))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)

    def show_rows(self, rows: Sequence[Row], columns: Sequence[Column[Row]] = ()) -> None:
        self.selected_row = None
        self.rows.show(rows, columns)
        self._share_width()
        self.scrollToTop()

    def paint_index(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        if row == self.selected_row:
            painter.fillRect(rect, QColor(theme.ACCENT_TINT))
        paint_cell(painter, rect, self.rows.cell(row, column), self.rows.columns[column].align)

    def pairs_in_row_at(self, place: QPoint) -> list[Pair]:
        """At a place on the screen, or else in the current row."""
        index = self.indexAt(self.viewport().mapFromGlobal(place))
        if (row := (index if index.isValid() else self.currentIndex()).row()) < 0:
            return []
        subjects = (self.rows.cell(row, column).about for column in range(len(self.rows.columns)))
        return list(dict.fromkeys(each for each in subjects if isinstance(each, Pair)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        subject = index.isValid() and self.rows.cell(index.row(), index.column()).about
        if self.opens_pairs and isinstance(subject, Pair):
            open_pair(self, subject)
        else:
            super().mouseDoubleClickEvent(event)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.selected_row = next((index.row() for index in self.selectedIndexes()), None)
        if self.selected_row is not None:
            self.row_selected.emit(self.selected_row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        shares = [column.share for column in self.rows.columns]
        widths = [self.viewport().width() * share // sum(shares) for share in shares]
        widths[0] += self.viewport().width() - sum(widths)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width)


class FillingTable(Table[Row]):
    """Its rows share its height, and it asks for room to show the first few."""

    def __init__(
        self, name: str, columns: Sequence[Column[Row]], row_heights: tuple[int, int]
    ) -> None:
        super().__init__(name, columns)
        self._row_heights = row_heights
        self.verticalHeader().setMinimumSectionSize(row_heights[0])

    def show_rows(self, rows: Sequence[Row], columns: Sequence[Column[Row]] = ()) -> None:
        super().show_rows(rows, columns)
        around = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        self.setMinimumHeight(around + min(len(rows), _ALWAYS_IN_VIEW) * self._row_heights[0])
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_height()

    def _share_height(self) -> None:
        height = self.viewport().height() // max(1, len(self.rows.rows))
        least, most = self._row_heights
        self.verticalHeader().setDefaultSectionSize(min(max(height, least), most))


class _CellDelegate(QStyledItemDelegate):
    """Paints a cell in one call into Python, where Qt's own delegate makes one for each role."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._table.paint_index(painter, option.rect, index.row(), index.column())


class _Header(QHeaderView):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._rows = table.rows
        self.setSectionResizeMode(self.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        is_tall = any(column.subtitle for column in self._rows.columns)
        return QSize(0, theme.TALL_ROW_HEIGHT if is_tall else theme.ROW_HEIGHT)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        column = self._rows.columns[section]
        painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 1, QColor(theme.LINE))
        cell = Cell(column.title, column.subtitle, bold=True, size=theme.SMALL)
        paint_cell(painter, rect, cell, column.align)
