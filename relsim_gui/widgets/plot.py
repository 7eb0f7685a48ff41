"""A pyqtgraph plot in the theme's colours. Import it from lazy pages only: pyqtgraph is slow to
load."""

from collections.abc import Callable

from PySide6.QtCore import Qt

# isort: split
# Imported after PySide6, pyqtgraph takes it over any other binding that is installed.
import pyqtgraph as pg

from relsim_gui import theme


class Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, name: str, x_label: str = "", y_label: str = "") -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAntialiasing(True)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self._labels = {"bottom": x_label, "left": y_label}
        self.draw(lambda: None)
        theme.on_change(self, lambda: self.draw(self._add_items))

    def draw(self, add_items: Callable[[], object]) -> None:
        """Empties the plot and calls `add_items`, now and after each change of theme."""
        self._add_items = add_items
        self.clear()
        self.setBackground(theme.SURFACE)
        for side, label in self._labels.items():
            axis = self.getAxis(side)
            axis.setPen(theme.EDGE)
            axis.setTextPen(theme.MUTED)
            axis.setTickFont(theme.font(theme.NOTE))
            if label:
                axis.setLabel(label, color=theme.MUTED)
        add_items()
