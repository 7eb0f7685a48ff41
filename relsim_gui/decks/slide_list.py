"""The deck's slides in order. Dragging one moves it."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent

from relsim_core.documents.decks import Slide
from relsim_gui import theme
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.slide_text import summary
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_Row = tuple[int, Slide, str]
"""A slide's number, the slide, and why it has no evidence."""


class SlideList(Table[_Row]):
    def __init__(self, draft: Draft) -> None:
        number = Column[_Row](_number, align=Qt.AlignmentFlag.AlignRight)
        super().__init__("Slides", [number, Column(_slide, share=8)], theme.TALL_ROW_HEIGHT + 4)
        self._draft = draft
        self.row_selected.connect(draft.select)

    def refresh(self) -> None:
        draft, scrolled = self._draft, self.verticalScrollBar().value()
        rows = [(n, s, draft.problem_of(s)) for n, s in enumerate(draft.deck.slides, 1)]
        with QSignalBlocker(self):
            if rows != self.rows.rows:
                self.show_rows(rows)
                self.verticalScrollBar().setValue(scrolled)
            self.selectRow(draft.place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._draft.move(self.rowAt(round(event.position().y())))


def _number(row: _Row) -> Cell:
    return Cell(str(row[0]), ink=theme.MUTED)


def _slide(row: _Row) -> Cell:
    _, slide, problem = row
    ink = theme.ERROR if problem else theme.MUTED
    return Cell(slide.heading, summary(slide, problem), problem, detail_ink=ink)
