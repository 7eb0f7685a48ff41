"""What the shared keys do, which depends on where the focus is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemView, QLabel, QLineEdit, QPlainTextEdit, QWidget

from relsim_gui.widgets.layouts import Card
from relsim_gui.window.exporter import Exporter, in_reading_order, is_table

_BY_KEY = Qt.FocusReason.TabFocusReason


def edit(window: QWidget, method: str) -> None:
    if act := getattr(window.focusWidget(), method, None):
        act()


def copy(window: QWidget, exports: Exporter) -> None:
    focused = window.focusWidget()
    if isinstance(focused, QAbstractItemView) and is_table(focused):
        exports.copy_table(focused)
    elif isinstance(focused, QLabel) and focused.hasSelectedText():
        QGuiApplication.clipboard().setText(focused.selectedText())
    else:
        edit(window, "copy")


def focus_first_field(page: QWidget) -> None:
    for stop in tab_stops_in(page):
        if isinstance(stop, QLineEdit | QPlainTextEdit):
            stop.setFocus(_BY_KEY)
            return


def focus_next_panel(page: QWidget, steps: int) -> None:
    """Focuses the next card's table or field, or else whatever comes first in it."""
    cards = in_reading_order(filter(tab_stops_in, page.findChildren(Card)), page)
    if not cards:
        return
    focused = page.window().focusWidget()
    here = next((n for n, card in enumerate(cards) if focused and card.isAncestorOf(focused)), None)
    stops = tab_stops_in(cards[0 if here is None else (here + steps) % len(cards)])
    main = (each for each in stops if isinstance(each, QAbstractItemView | QLineEdit))
    next(main, stops[0]).setFocus(_BY_KEY)


def tab_stops_in(parent: QWidget) -> list[QWidget]:
    """What Tab stops at, in reading order."""
    stops = [
        widget
        for widget in parent.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    ]
    return in_reading_order(stops, parent)
