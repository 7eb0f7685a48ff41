"""A titled view that says why when it is empty."""

from PySide6.QtWidgets import QWidget

from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label
from relsim_gui.widgets.layouts import Card, row


class Section(Card):
    def __init__(self, title: str, view: QWidget, remark: str = "") -> None:
        self.title = Label(title, bold=True)
        self.remark = ElidedLabel(remark, theme.SMALL, tone="muted")
        self.state = EmptyState(view)
        self.state.say("")
        heading = row(self.title, self.remark)
        heading.setStretch(1, 1)
        super().__init__(heading, self.state)
