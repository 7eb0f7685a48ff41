"""Makes room in a narrow window."""

from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_gui.widgets.layouts import Card


class Folding:
    """Keeps a view on a card of its own where there is room, and else in a tab."""

    def __init__(
        self, view: QWidget, title: str, card: Card, tabs: QTabWidget, least_width: int
    ) -> None:
        self._view, self._title, self._card, self._tabs = view, title, card, tabs
        self._least_width = least_width
        self._is_folded = False

    def fit(self, width: int) -> None:
        is_folded, layout = width < self._least_width, self._card.layout()
        if is_folded == self._is_folded or not layout:
            return
        self._is_folded = is_folded
        self._card.setVisible(not is_folded)
        if is_folded:
            self._tabs.addTab(self._view, self._title)
        else:
            self._tabs.removeTab(self._tabs.indexOf(self._view))
            layout.addWidget(self._view)
            self._view.show()
