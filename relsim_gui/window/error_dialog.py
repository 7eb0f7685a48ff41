"""Reports unexpected errors, with a log that can be copied."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from relsim_gui import theme
from relsim_gui.widgets.labels import Label, Paragraph, button
from relsim_gui.widgets.layouts import column, row
from relsim_gui.window.lazy_imports import release_version

_ADVICE = (
    "The last action may not have finished. Your question and your deck are still there, and you "
    "can go on working or save them. To report the error, copy this log and say what you did. "
    "Nothing has been sent anywhere."
)


class ErrorDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Error log")
        self._headline = Label("There has been no unexpected error", theme.TITLE, bold=True)
        self._advice = Paragraph()
        self._advice.hide()
        self.log = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.log.setAccessibleName("The log")
        self.log.setFont(theme.font(theme.NOTE))
        self.log.setPlainText(
            f"RelSim Explorer {release_version()}, Python {platform.python_version()}, "
            f"Qt {qVersion()}, {platform.system()} {platform.release()}\n"
        )
        self.copy, close = button("Copy the log"), button("Go on working", "primary")
        buttons = row(self.copy, None, close)
        layout = column(
            self._headline, self._advice, self.log, buttons, gap=theme.GAP, margin=2 * theme.GAP
        )
        self.setLayout(layout)
        self.resize(680, 420)
        close.setDefault(True)
        close.clicked.connect(self.hide)
        self.copy.clicked.connect(self._copy)

    def add(self, log: str) -> None:
        self._headline.setText("Something unexpected went wrong")
        self._advice.say(_ADVICE)
        self.copy.setText("Copy the log")
        self.log.appendPlainText(log)
        self.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.log.toPlainText())
        self.copy.setText("Copied")
