"""Which screens a lecture may use."""

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


def show_the_same(one: QScreen, other: QScreen) -> bool:
    """Mirrored screens may be listed as two, which cover the same part of the desktop."""
    return one.geometry().intersects(other.geometry())


def screen_apart_from(screen: QScreen) -> QScreen | None:
    apart = (each for each in QGuiApplication.screens() if not show_the_same(each, screen))
    return next(apart, None)


def fill(window: QWidget, screen: QScreen) -> None:
    window.hide()
    window.setScreen(screen)
    window.setGeometry(screen.geometry())
    window.showFullScreen()
