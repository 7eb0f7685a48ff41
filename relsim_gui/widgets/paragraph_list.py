"""A list of wrapped paragraphs, from each `Cell`'s `html`."""

from collections.abc import Callable
from typing import Any, Generic

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QTextDocument
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from relsim_gui import theme
from relsim_gui.widgets.rows import Cell, Column, Index, Row, RowsModel

_BATCH = 10


class ParagraphList(QListView, Generic[Row]):
    link_clicked = Signal(str)

    def __init__(self, name: str, cell: Callable[[Row], Cell]) -> None:
        super().__init__()
        self.rows = RowsModel([Column(cell)], self)
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self._delegate = _Delegate(self)
        self.setItemDelegate(self._delegate)
        self.setMouseTracking(True)
        # Measuring a thousand sentences at once would stall the window.
        self.setLayoutMode(self.LayoutMode.Batched)
        self.setBatchSize(_BATCH)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def link_at(self, point: QPoint) -> str:
        if not (index := self.indexAt(point)).isValid():
            return ""
        layout = self._delegate.laid_out(index).documentLayout()
        return layout.anchorAt(point - self.visualRect(index).topLeft())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes, link = Qt.CursorShape, self.link_at(event.position().toPoint())
        self.viewport().setCursor(shapes.PointingHandCursor if link else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if link := self.link_at(event.position().toPoint()):
            self.link_clicked.emit(link)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: ParagraphList[Any]) -> None:
        super().__init__(view)
        self._view = view
        self._document = QTextDocument(self)
        self._document.setDefaultFont(theme.font())
        self._document.setDocumentMargin(theme.GAP // 2)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.laid_out(index).size().toSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.fillRect(0, 0, option.rect.width(), 1, QColor(theme.CANVAS))
        self.laid_out(index).drawContents(painter)
        painter.restore()

    def laid_out(self, index: Index) -> QTextDocument:
        # Room is always left for the scroll bar, so that its coming does not change the wrapping.
        self._document.setTextWidth(self._view.width() - theme.PADDING)
        self._document.setHtml(self._view.rows.cell(index.row()).html)
        return self._document
