"""A view that, when it has nothing to show, says why and what to do."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph


class EmptyState(QStackedWidget):
    def __init__(self, content: QWidget, message: str = "") -> None:
        super().__init__()
        self._label = Paragraph(message, tone="muted")
        self._label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._label.setMargin(theme.PADDING)
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.addWidget(self._label)
        self.addWidget(content)

    @property
    def message(self) -> str:
        return self._label.text()

    def say(self, message: str) -> None:
        """Shows the message in place of the content; an empty one brings the content back."""
        self._label.setText(message)
        self.setCurrentIndex(0 if message else 1)
