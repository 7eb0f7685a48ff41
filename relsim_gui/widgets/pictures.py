"""Saves a widget as a picture."""

from PySide6.QtWidgets import QWidget


def mark_as_picture(widget: QWidget, name: str) -> None:
    """Gives a hand-painted widget the export menu that plots and tables have by themselves."""
    widget.setAccessibleName(name)
    widget.setProperty("picture", True)
