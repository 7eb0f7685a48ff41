"""A message across the window, which stays until it is dismissed."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph, button
from relsim_gui.widgets.layouts import row


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = Paragraph(tone="bad")
        dismiss = button("Dismiss")
        dismiss.clicked.connect(self.hide)
        layout = row(self.message, dismiss)
        layout.setStretch(0, 1)
        layout.setContentsMargins(theme.GAP, theme.GAP, theme.GAP, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def say(self, text: str) -> None:
        self.message.setText(text)
        self.show()
