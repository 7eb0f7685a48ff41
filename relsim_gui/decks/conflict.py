"""What to do when another window has saved over the file that this one is about to save."""

from enum import Enum
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


class Remedy(Enum):
    KEEP_BOTH = QMessageBox.StandardButton.Save
    MERGE = QMessageBox.StandardButton.Apply
    CANCEL = QMessageBox.StandardButton.Cancel


def ask_for_remedy(window: QWidget, path: Path, copy: Path) -> Remedy:
    box = QMessageBox(window)
    box.setWindowTitle("The deck has changed on disk")
    box.setIcon(QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(
        f"{path.name} has been changed by another window or program.\n\n"
        f"Keep both leaves that file as it is, and saves yours beside it as {copy.name}.\n\n"
        "Merge brings the file’s changes into this window, for you to check and save."
    )
    box.addButton(Remedy.KEEP_BOTH.value).setText("Keep both")
    box.addButton(Remedy.MERGE.value).setText("Merge")
    box.addButton(Remedy.CANCEL.value)
    box.setDefaultButton(Remedy.KEEP_BOTH.value)
    answer = box.exec()
    box.deleteLater()
    return next((remedy for remedy in Remedy if remedy.value == answer), Remedy.CANCEL)
