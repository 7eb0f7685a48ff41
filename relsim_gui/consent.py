"""Telling the user that their words will be sent to a server, before any are."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from relsim_core.evidence.remote import privacy_notice
from relsim_core.evidence.source import SourceInfo


class Consent(QObject):
    """An agreement holds for its servers until the window closes."""

    def __init__(self, window: QObject | None) -> None:
        super().__init__(window)
        self._window = window if isinstance(window, QWidget) else None
        self.agreed: set[str] = set()
        self.box: QMessageBox | None = None
        """While the user is being asked."""

    def ask(self, info: SourceInfo, agree: Callable[[], None], decline: Callable[[], None]) -> None:
        if self.agreed.issuperset(info.hosts):
            agree()
            return
        if self.box:
            self.box.finished.connect(lambda: self.ask(info, agree, decline))
            return
        buttons = QMessageBox.StandardButton
        box = self.box = QMessageBox(self._window)
        box.setWindowTitle("Send your words to a server?")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"{privacy_notice(info)}\n\nNothing of yours has been sent yet.")
        box.setStandardButtons(buttons.Yes | buttons.Cancel)
        box.button(buttons.Yes).setText("Send my words")
        box.setDefaultButton(buttons.Cancel)

        def answer() -> None:
            self.box = None
            box.deleteLater()
            if box.clickedButton() is box.button(buttons.Yes):
                self.agreed.update(info.hosts)
                agree()
            else:
                decline()

        box.finished.connect(answer)
        box.open()
