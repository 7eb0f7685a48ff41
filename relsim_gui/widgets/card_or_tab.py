"""Makes room in a narrow window."""

from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_gui.widgets.layouts import Card


class CardOrTab:
    """Keeps a view on a card of its own where there is room, and else in a tab. A tab that
    `leads` comes first and is turned to, so that its view stays in sight."""

    def __init__(
        self,
        view: QWidget,
        title: str,
        card: Card,
        tabs: QTabWidget,
        least_width: int,
        *,
        leads: bool = False,
    ) -> None:
        self._view, self._title, self._card, self._tabs = view, title, card, tabs
        self._least_width, self._leads = least_width, leads
        self._is_tab = False

    def fit(self, width: int) -> None:
        is_tab, layout = width < self._least_width, self._card.layout()
        if is_tab == self._is_tab or not layout:
            return
        self._is_tab = is_tab
        self._card.setVisible(not is_tab)
        if is_tab and self._leads:
            self._tabs.setCurrentIndex(self._tabs.insertTab(0, self._view, self._title))
        elif is_tab:
            self._tabs.addTab(self._view, self._title)
        else:
            self._tabs.removeTab(self._tabs.indexOf(self._view))
            layout.addWidget(self._view)
            self._view.show()
