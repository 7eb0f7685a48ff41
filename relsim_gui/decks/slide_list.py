"""The deck's slides in order. Dragging moves those that are selected."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter

from relsim_core.documents.decks import Slide
from relsim_gui import theme
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.clipboard import SlideClipboard
from relsim_gui.decks.slide_text import summary
from relsim_gui.widgets.cell_painting import paint_cell
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_Row = tuple[int, Slide, str]
"""A slide's number, the slide, and why it has no evidence."""
_Select = QItemSelectionModel.SelectionFlag
_Key = QKeySequence.StandardKey


class SlideList(Table[_Row]):
    def __init__(self, draft: Draft, clipboard: SlideClipboard) -> None:
        self._draft, self._is_refreshing = draft, False
        number = Column[_Row](_number, align=Qt.AlignmentFlag.AlignRight)
        super().__init__("Slides", [number, Column(_slide, share=6)], theme.TALL_ROW_HEIGHT + 4)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        # The Edit menu looks for these names on the widget that has the focus.
        self.cut, self.copy, self.paste = clipboard.cut, clipboard.copy, clipboard.paste
        self._keys: dict[_Key, Callable[[], object]] = {
            _Key.Cut: self.cut,
            _Key.Copy: self.copy,
            _Key.Paste: self.paste,
            _Key.Delete: draft.remove,
        }
        self._dragged_from: int | None = None
        self._has_moved = False

    def refresh(self) -> None:
        draft, scrolled = self._draft, self.verticalScrollBar().value()
        rows = [(n, s, draft.problem_of(s)) for n, s in enumerate(draft.deck.slides, 1)]
        self._is_refreshing = True
        if rows != self.rows.rows:
            self.show_rows(rows)
            self.verticalScrollBar().setValue(scrolled)
        if self._selected_places() != draft.places:
            self.setCurrentIndex(self.rows.index(draft.place, 0))
            self.clearSelection()
            for place in draft.places:
                index = self.rows.index(place, 0)
                self.selectionModel().select(index, _Select.Select | _Select.Rows)
        self._is_refreshing = False
        self.viewport().update()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._is_refreshing:
            self._draft.select(*self._selected_places())

    def paint_index(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        if row in self._draft.places:
            painter.fillRect(rect, QColor(theme.ACCENT_TINT))
        paint_cell(painter, rect, self.rows.cell(row, column), self.rows.columns[column].align)

    def event(self, event: QEvent) -> bool:
        """Takes the keys before the window's menus, for which Ctrl+C copies a table's text."""
        if isinstance(event, QKeyEvent) and (key := next(filter(event.matches, self._keys), None)):
            if event.type() == QEvent.Type.KeyPress:
                self._keys[key]()
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press on a selected slide may begin a drag of them all, so it changes nothing yet."""
        row = self.rowAt(round(event.position().y()))
        is_plain = event.modifiers() == Qt.KeyboardModifier.NoModifier
        if not (is_plain and row in self._draft.places):
            super().mousePressEvent(event)
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._dragged_from = row if is_plain and is_left and row >= 0 else None
        self._has_moved = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row = self.rowAt(round(event.position().y()))
        if self._dragged_from is not None and event.buttons() and row >= 0:
            before = self._draft.place
            self._draft.move(before + row - self._dragged_from)
            self._dragged_from += self._draft.place - before
            self._has_moved |= self._draft.place != before

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged_from is not None and not self._has_moved:
            self._draft.select(self._dragged_from)
        self._dragged_from = None

    def _selected_places(self) -> tuple[int, ...]:
        return tuple(sorted({index.row() for index in self.selectedIndexes()}))


def _number(row: _Row) -> Cell:
    return Cell(str(row[0]), ink=theme.MUTED)


def _slide(row: _Row) -> Cell:
    _, slide, problem = row
    ink = theme.ERROR if problem else theme.MUTED
    return Cell(slide.heading, summary(slide, problem), problem, detail_ink=ink)
