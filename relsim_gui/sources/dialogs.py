"""The page's small dialogs. Only the system's file dialogs block."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMessageBox, QWidget

from relsim_core.evidence.saved import SavedSource
from relsim_gui.widgets import file_dialogs


def choose_texts(parent: QWidget, *, folder: bool) -> list[Path]:
    if not folder:
        return file_dialogs.files_to_open(parent, "Choose files of text")
    chosen = file_dialogs.folder_to_open(parent, "Choose a folder of text")
    return [chosen] if chosen else []


def ask_name(parent: QWidget, name: str, rename: Callable[[str], None]) -> None:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Name the source")
    dialog.setLabelText("Name")
    dialog.setTextValue(name)
    dialog.textValueSelected.connect(rename)
    dialog.open()


def ask_removal(parent: QWidget, source: SavedSource, remove: Callable[[bool], None]) -> None:
    """`remove` is told whether the index should be deleted too."""
    box, roles = QMessageBox(parent), QMessageBox.ButtonRole
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Remove the source?")
    box.setTextFormat(Qt.TextFormat.PlainText)
    consequence = "No file is deleted."
    if source.is_made_here:
        consequence = "The app made its index, and can delete it. Your own files stay either way."
        box.addButton("Remove, and delete the index", roles.DestructiveRole).clicked.connect(
            lambda: remove(True)
        )
    box.setText(f"Remove “{source.name}” from the list?\n\n{consequence}")
    box.addButton("Remove", roles.AcceptRole).clicked.connect(lambda: remove(False))
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()
