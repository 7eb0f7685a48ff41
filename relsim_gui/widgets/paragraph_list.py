"""A list of wrapped paragraphs, from each `Cell`'s `html`."""

import re
from collections.abc import Callable
from typing import Any, Generic

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTextCursor,
    QTextDocument,
    QTextDocumentFragment,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from relsim_gui import theme
from relsim_gui.widgets.definition_tips import defined
from relsim_gui.widgets.labels import tooltip
from relsim_gui.widgets.rows import Cell, Column, Index, Row, RowsModel

_BATCH = 10
_LINK = re.compile('<a href="([^"]*)"')
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}
_OPENERS = Qt.Key.Key_Return, Qt.Key.Key_Enter


class ParagraphList(QListView, Generic[Row]):
    link_clicked = Signal(str)

    def __init__(self, name: str, cell: Callable[[Row], Cell]) -> None:
        super().__init__()
        self.rows = RowsModel([Column(cell)], self)
        self.current_link = -1, ""
        """The row and address that the Left and Right keys have led to."""
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self._delegate = _ParagraphDelegate(self)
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

    def viewportEvent(self, event: QEvent) -> bool:
        """A link that is a word is defined."""
        if isinstance(event, QHelpEvent) and (text := defined(self._link_text_at(event.pos()))):
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def _link_text_at(self, point: QPoint) -> str:
        if not (link := self.link_at(point)):
            return ""
        html = self.rows.cell(self.indexAt(point).row()).html
        inside = html.partition(f'href="{link}"')[2].partition(">")[2].partition("</a>")[0]
        return QTextDocumentFragment.fromHtml(inside).toPlainText()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        links = self._links() if key in _STEPS or key in _OPENERS else []
        if links and key in _STEPS:
            start = -1 if _STEPS[key] > 0 else 0
            place = links.index(self.current_link) if self.current_link in links else start
            self.current_link = links[(place + _STEPS[key]) % len(links)]
            self.scrollTo(self.rows.index(self.current_link[0], 0))
            self.viewport().update()
        elif self.current_link in links:
            self.link_clicked.emit(self.current_link[1])
        else:
            super().keyPressEvent(event)

    def _links(self) -> list[tuple[int, str]]:
        rows = range(len(self.rows.rows))
        found = ((n, link) for n in rows for link in _LINK.findall(self.rows.cell(n).html))
        return list(dict.fromkeys(found))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes, link = Qt.CursorShape, self.link_at(event.position().toPoint())
        self.viewport().setCursor(shapes.PointingHandCursor if link else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if link := self.link_at(event.position().toPoint()):
            self.link_clicked.emit(link)


class _ParagraphDelegate(QStyledItemDelegate):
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
        document, (row, link) = self.laid_out(index), self._view.current_link
        if row == index.row() and self._view.hasFocus():
            _highlight(document, link)
        document.drawContents(painter)
        painter.restore()

    def laid_out(self, index: Index) -> QTextDocument:
        # Room is always left for the scroll bar, so that its coming does not change the wrapping.
        self._document.setTextWidth(self._view.width() - theme.PADDING)
        self._document.setHtml(self._view.rows.cell(index.row()).html)
        return self._document


def _highlight(document: QTextDocument, link: str) -> None:
    cursor = QTextCursor(document)
    while cursor.movePosition(cursor.MoveOperation.NextCharacter, cursor.MoveMode.KeepAnchor):
        if (look := cursor.charFormat()).anchorHref() == link:
            look.setBackground(QColor(theme.ACCENT))
            look.setForeground(QColor(theme.SURFACE))
            cursor.setCharFormat(look)
        cursor.clearSelection()
