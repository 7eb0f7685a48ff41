"""What the shared keys do, which depends on where the focus is."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemView, QLabel, QLineEdit, QPlainTextEdit, QWidget

from relsim_gui.exports import Exports, is_table
from relsim_gui.widgets.layouts import Card

_BY_KEY = Qt.FocusReason.TabFocusReason


def edit(window: QWidget, method: str) -> None:
    if act := getattr(window.focusWidget(), method, None):
        act()


def copy(window: QWidget, exports: Exports) -> None:
    focused = window.focusWidget()
    if isinstance(focused, QAbstractItemView) and is_table(focused):
        exports.copy_table(focused)
    elif isinstance(focused, QLabel) and focused.hasSelectedText():
        QGuiApplication.clipboard().setText(focused.selectedText())
    else:
        edit(window, "copy")


def to_field(page: QWidget) -> None:
    for stop in stops_in(page):
        if isinstance(stop, QLineEdit | QPlainTextEdit):
            stop.setFocus(_BY_KEY)
            return


def to_panel(page: QWidget, steps: int) -> None:
    """Focuses the next card's table or field, or else whatever comes first in it."""
    cards = sorted(filter(stops_in, page.findChildren(Card)), key=lambda card: _place(card, page))
    if not cards:
        return
    focused = page.window().focusWidget()
    here = next((n for n, card in enumerate(cards) if focused and card.isAncestorOf(focused)), None)
    stops = stops_in(cards[0 if here is None else (here + steps) % len(cards)])
    main = (each for each in stops if isinstance(each, QAbstractItemView | QLineEdit))
    next(main, stops[0]).setFocus(_BY_KEY)


def stops_in(parent: QWidget) -> list[QWidget]:
    """What Tab stops at, in reading order."""
    stops = [
        widget
        for widget in parent.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    ]
    return sorted(stops, key=lambda widget: _place(widget, parent))


def _place(widget: QWidget, parent: QWidget) -> tuple[int, int]:
    corner = widget.mapTo(parent, QPoint())
    return corner.y(), corner.x()
