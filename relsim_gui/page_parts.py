"""The layout, the keys and the picture that pages have in common."""

from collections.abc import Callable

from PySide6.QtGui import QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from relsim_gui import theme
from relsim_gui.page import ViewPage
from relsim_gui.widgets.layouts import ACROSS, Splitter, column
from relsim_gui.widgets.pictures import as_image


def lay_out_page(page: QWidget, name: str, shares: dict[QWidget, int]) -> None:
    """Side by side, with a divider that can be dragged."""
    page.setLayout(column(Splitter(name, ACROSS, shares), margin=theme.GAP))


def on_ctrl_enter(page: QWidget, action: Callable[[], object]) -> None:
    for keys in ("Ctrl+Return", "Ctrl+Enter"):
        QShortcut(QKeySequence(keys), page).activated.connect(action)


def panel_picture(page: ViewPage) -> QImage:
    panel = page.panel
    geometry = panel.geometry()
    panel.resize(page.panel_size.expandedTo(panel.minimumSizeHint()))
    image = as_image(panel)
    panel.setGeometry(geometry)
    return image
